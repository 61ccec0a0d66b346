/** Plays attempts on the real engine: one, every one of a size, or a seeded sample. */
import { draw, RULE_NAMES } from '../../systems/index.ts';
import { changesNothing, refusalOf } from '../../src/puzzles/budget.ts';
import { play } from '../../src/puzzles/play.ts';
import type { Puzzle, PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { SITE_TOOLS } from '../../src/puzzles/schema.ts';

export function wins(puzzle: Puzzle, edits: readonly PuzzleEdit[]) {
  return play(puzzle, edits).result === 'won';
}

/** Every set of exactly `count` allowed edits, once each. */
export function* attemptsOf(
  puzzle: Puzzle,
  count: number,
  made: PuzzleEdit[] = [],
  candidates = candidatesOf(puzzle),
): Generator<PuzzleEdit[]> {
  if (count === 0) return yield made;
  for (const [at, edit] of candidates.entries()) {
    if (allowed(puzzle, made, edit))
      yield* attemptsOf(puzzle, count - 1, [...made, edit], candidates.slice(at + 1));
  }
}

export function solutionsOf(puzzle: Puzzle, count: number) {
  return [...attemptsOf(puzzle, count)].filter((edits) => wins(puzzle, edits));
}

/** The share of wins when each of `count` edits is drawn evenly from those allowed at that point. */
export function randomWinRate(puzzle: Puzzle, count: number, trials: number) {
  const candidates = candidatesOf(puzzle);
  let won = 0;
  for (let trial = 0; trial < trials; trial++) {
    const made: PuzzleEdit[] = [];
    for (let draws = 0; made.length < count && draws < 100 * candidates.length; draws++) {
      const edit = candidates[draw(trial, count, 0, 0, draws) % candidates.length];
      if (allowed(puzzle, made, edit)) made.push(edit);
    }
    if (wins(puzzle, made)) won++;
  }
  return won / trials;
}

function allowed(puzzle: Puzzle, made: PuzzleEdit[], edit: PuzzleEdit) {
  return !refusalOf(puzzle, made, edit) && !changesNothing(puzzle, made, edit);
}

/** Placements come first, so that the edits of a placed organism can follow them. */
function candidatesOf(puzzle: Puzzle): PuzzleEdit[] {
  const { size } = puzzle.scenario;
  const sites = range(0, size * size - 1).map((at) => [at % size, Math.floor(at / size)] as const);
  const onSites = SITE_TOOLS.flatMap((tool) =>
    sites.flatMap((site): PuzzleEdit[] =>
      tool === 'turn' ? range(0, 7).map((heading) => ({ tool, site, heading })) : [{ tool, site }],
    ),
  );
  const onRules = RULE_NAMES.flatMap((rule) =>
    range(...(puzzle.budget.rules[rule] ?? [1, 0])).map((value): PuzzleEdit => ({
      tool: 'rule',
      rule,
      value,
    })),
  );
  const couldFollowPlacing = (edit: PuzzleEdit) => {
    const placing = 'site' in edit && ({ tool: 'place', site: edit.site } as const);
    return placing && allowed(puzzle, [], placing) && allowed(puzzle, [placing], edit);
  };
  return [...onSites, ...onRules].filter((edit) => allowed(puzzle, [], edit) || couldFollowPlacing(edit));
}

function range(lowest: number, highest: number) {
  return Array.from({ length: highest - lowest + 1 }, (_, at) => lowest + at);
}
