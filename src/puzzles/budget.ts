/** Which edits a puzzle allows, and what they come to in the engine's own terms. */
import {
  contains,
  covers,
  DEFAULT_TRAITS,
  samePoint,
  type Edit,
  type Organism,
  type Point,
  type Rules,
} from '../../systems/index.ts';
import type { Scenario } from '../formats/scenario.ts';
import type { Compass, Puzzle, PuzzleEdit } from './puzzle.ts';

type Edits = readonly PuzzleEdit[];

/** Why `edit` cannot follow those already `made`, in a sentence; `null` if it can. */
export function refusalOf(puzzle: Puzzle, made: Edits, edit: PuzzleEdit): string | null {
  if (made.some((other) => sameTarget(other, edit))) return 'That edit is already made.';
  return (
    objectionTo(puzzle, made, edit) ??
    (made.length < puzzle.budget.edits ? null : 'No edits are left: take one back first.')
  );
}

/** Why `edit` is not allowed, however much of the budget is left. */
export function objectionTo(puzzle: Puzzle, made: Edits, edit: PuzzleEdit): string | null {
  const { budget, tracked, scenario } = puzzle;
  if (edit.tool === 'rule') {
    const range = budget.rules[edit.rule];
    if (!range) return `The ${edit.rule} is fixed in this puzzle.`;
    const [lowest, highest] = range;
    return edit.value >= lowest && edit.value <= highest
      ? null
      : `The ${edit.rule} runs from ${lowest} to ${highest}.`;
  }
  const { tool, site } = edit;
  if (!budget.tools.includes(tool)) return `This puzzle has no ${tool} tool.`;
  if (!contains(scenario.size, ...site)) return 'That site is off the field.';
  if (budget.areas?.some((area) => covers(area, site)) === false)
    return 'You can edit only inside the dashed lines.';
  if (tool === 'place' && edit.compass && !puzzle.challenge)
    return 'Only a challenge lets you choose the compass of a new organism.';
  if (tool === 'place') return organismAt(puzzle, [], site) ? 'An organism stands there already.' : null;
  if (!organismAt(puzzle, tool === 'remove' ? [] : made, site)) return 'No organism stands there.';
  if (tool === 'remove' && tracked.some((member) => samePoint(member, site)))
    return 'The goal needs this organism.';
  return null;
}

/** Whether two edits set the same thing, so that one takes the other's place at no cost. */
export function sameTarget(a: PuzzleEdit, b: PuzzleEdit): boolean {
  if (a.tool === 'rule') return b.tool === 'rule' && a.rule === b.rule;
  return b.tool === a.tool && samePoint(a.site, b.site);
}

/** Whether an edit sets a heading or a rule to what it was at first. */
export function changesNothing(puzzle: Puzzle, made: Edits, edit: PuzzleEdit): boolean {
  if (edit.tool === 'rule') return puzzle.rules[edit.rule] === edit.value;
  return edit.tool === 'turn' && organismAt(puzzle, made, edit.site)?.heading === edit.heading;
}

/** Takes an edit back, and with it any that depended on it, such as the turn of a placed organism. */
export function without(puzzle: Puzzle, made: Edits, edit: PuzzleEdit): PuzzleEdit[] {
  return allowedAmong(
    puzzle,
    made.filter((other) => !sameTarget(other, edit)),
  );
}

/** Those of `edits` that are allowed, taken in order. */
export function allowedAmong(puzzle: Puzzle, edits: Edits): PuzzleEdit[] {
  const kept: PuzzleEdit[] = [];
  for (const edit of edits) if (!refusalOf(puzzle, kept, edit)) kept.push(edit);
  return kept;
}

/** Who stands on a site once organisms are placed and removed, with compass and clocks as yet unedited. */
export function organismAt(puzzle: Puzzle, made: Edits, site: Point): Organism | undefined {
  const madeWith = (tool: 'place' | 'remove'): PuzzleEdit | undefined =>
    made.find((edit) => sameTarget(edit, { tool, site }));
  const placing = madeWith('place');
  if (placing?.tool === 'place') return placedOrganism(puzzle, site, placing.compass);
  return madeWith('remove') ? undefined : puzzle.board.find(({ x, y }) => x === site[0] && y === site[1]);
}

function placedOrganism({ budget }: Puzzle, [x, y]: Point, compass?: Compass): Organism {
  return { x, y, ...DEFAULT_TRAITS, ...budget.placed, ...compass };
}

export function rulesWith(puzzle: Puzzle, made: Edits): Rules {
  const rules = { ...puzzle.rules };
  for (const edit of made) if (edit.tool === 'rule') rules[edit.rule] = edit.value;
  return rules;
}

/** The scenario of an attempt. It stands at generation 0, and does not depend on the order of the edits. */
export function scenarioWith(puzzle: Puzzle, made: Edits): Scenario {
  const { scenario } = puzzle;
  return { ...scenario, script: [...scenario.script, ...made.map((edit) => engineEdit(puzzle, made, edit))] };
}

function engineEdit(puzzle: Puzzle, made: Edits, edit: PuzzleEdit): Edit {
  if (edit.tool === 'rule') return { rules: { [edit.rule]: edit.value } };
  const [x, y] = edit.site;
  switch (edit.tool) {
    case 'place':
      return { place: [placedOrganism(puzzle, edit.site, edit.compass)] };
    case 'remove':
      return { erase: edit.site };
    case 'turn':
      return { set: { x, y, heading: edit.heading } };
    case 'flip':
      return { set: { x, y, sense: organismAt(puzzle, made, edit.site)?.sense === 1 ? -1 : 1 } };
    case 'break':
      return { set: { x, y, break: rulesWith(puzzle, made).break } };
  }
}
