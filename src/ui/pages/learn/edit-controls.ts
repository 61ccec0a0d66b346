/** The controls that spend the budget: those for the selected site, and those for the rules. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Check, Coffee, Eraser, FlipHorizontal2, Minus, Plus, type IconNode } from 'lucide';
import { RULE_NAMES, turned, type Heading, type Point, type RuleName } from '../../../../systems/index.ts';
import { objectionTo, organismAt, rulesWith, sameTarget } from '../../../puzzles/budget.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { SITE_TOOLS, type SiteTool } from '../../../puzzles/schema.ts';
import { clamp } from '../../../render/camera.ts';
import { capitalized, HEADING_NAMES, senseName, siteName } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { HEADING_ICONS } from '../../widgets/headings.ts';
import type { Attempt } from './attempt.ts';

type Switch = Exclude<SiteTool, 'turn'>;

const SWITCHES: Record<Switch, { label: string; icon: IconNode }> = {
  place: { label: 'Place', icon: Plus },
  flip: { label: 'Flip its sense', icon: FlipHorizontal2 },
  break: { label: 'Send on its break', icon: Coffee },
  remove: { label: 'Remove', icon: Eraser },
};

const USES: Record<Exclude<SiteTool, 'place'>, string> = {
  turn: 'turn its compass',
  flip: 'flip its sense',
  break: 'send it on its break',
  remove: 'remove it',
};
/** Further rows scroll, or there would be no board left. */
const MOST_ROWS = 3;
const EITHER = new Intl.ListFormat('en-US', { type: 'disjunction' });

export function editControls(attempt: Attempt): TemplateResult {
  const { level, selected } = attempt.state.value;
  const tools = selected ? toolsAt(attempt, selected) : [];
  const rules = RULE_NAMES.filter((rule) => level.puzzle.budget.rules[rule]);
  return html`${promptLine(attempt, prompt(attempt, tools))}
    <div class="row edit-controls">
      ${selected ? tools.map((tool) => (tool === 'turn' ? nothing : toolButton(attempt, tool, selected))) : nothing}
      ${selected && tools.includes('turn') ? compass(attempt, selected) : nothing}
      ${rules.map((rule) => stepper(attempt, rule))}
    </div>`;
}

/** The most rows that these controls take on a phone, where a compass fills one, and any two others fill one. */
export function controlRows({ budget: { tools, rules } }: Puzzle): number {
  const compasses = Number(tools.includes('turn'));
  const others = tools.length - compasses + Object.keys(rules).length;
  return clamp(compasses + Math.ceil(others / 2), 1, MOST_ROWS);
}

/** What to do next, or why the last edit was not made. */
export function promptLine(attempt: Attempt, text: string): TemplateResult {
  const { refusal } = attempt.state.value;
  return html`<p class=${refusal ? 'refusal' : 'muted'} aria-live="polite">${refusal ?? text}</p>`;
}

/** What pressing a selected site does: it turns the compass one place, or else switches the first tool. */
export function quickEdit(attempt: Attempt, site: Point): void {
  const tools = toolsAt(attempt, site);
  const [first] = tools.filter((tool) => tool !== 'turn');
  if (tools.includes('turn'))
    attempt.make({ tool: 'turn', site, heading: turned(headingAt(attempt, site), 1) });
  else if (first) switchEdit(attempt, { tool: first, site });
}

function toolsAt(attempt: Attempt, site: Point): SiteTool[] {
  const { level, edits } = attempt.state.value;
  return SITE_TOOLS.filter((tool) => !objectionTo(level.puzzle, edits, { tool, site, heading: 0 }));
}

function prompt(attempt: Attempt, tools: readonly SiteTool[]): string {
  const { level, edits, selected } = attempt.state.value;
  const { budget } = level.puzzle;
  if (budget.tools.length === 0) return 'Change the rules, then press Play.';
  const invitation = invitationTo(budget.tools);
  if (!selected) return invitation;
  const organism = organismAt(level.puzzle, edits, selected);
  const site = siteName(selected);
  if (tools.length === 0) {
    const tool = budget.tools.find((offered) => (offered === 'place') === !organism);
    return (tool && objectionTo(level.puzzle, edits, { tool, site: selected, heading: 0 })) ?? invitation;
  }
  if (!organism && !tools.includes('place')) return `${site} is empty now.`;
  if (!organism) return `A new organism at ${site} heads ${HEADING_NAMES[budget.placed.heading ?? 1]}.`;
  const heads = `${site} heads ${HEADING_NAMES[headingAt(attempt, selected)]}`;
  if (!tools.includes('flip')) return `${heads}.`;
  const clockwise = (organism.sense === 1) !== isMade(attempt, { tool: 'flip', site: selected });
  return `${heads} and turns ${senseName(clockwise ? 1 : -1)}.`;
}

function invitationTo(tools: readonly SiteTool[]): string {
  const uses = tools.flatMap((tool) => (tool === 'place' ? [] : USES[tool]));
  const choices = uses.length > 0 ? [`an organism to ${EITHER.format(uses)}`] : [];
  if (tools.includes('place')) choices.unshift('an empty site to place an organism');
  return `Select ${choices.join(', or ')}.`;
}

function compass(attempt: Attempt, site: Point): TemplateResult {
  return compassRow(headingAt(attempt, site), (heading) => attempt.make({ tool: 'turn', site, heading }));
}

export function compassRow(current: number, choose: (heading: Heading) => void): TemplateResult {
  return html`<div class="compass-row line" role="group" aria-label="Heading">
    ${HEADING_ICONS.map((icon, heading) =>
      button({
        label: `Turn ${HEADING_NAMES[heading]}`,
        icon,
        look: 'icon-only',
        pressed: heading === current,
        run: () => choose(heading as Heading),
      }),
    )}
  </div>`;
}

/** It only ever does what its label says, since a press on the site may have made the edit already. */
function toolButton(attempt: Attempt, tool: Switch, site: Point): TemplateResult {
  const edit = { tool, site };
  const made = isMade(attempt, edit);
  const { label, icon } = SWITCHES[tool];
  return button({ label, icon: made ? Check : icon, pressed: made, run: () => made || attempt.make(edit) });
}

function stepper(attempt: Attempt, rule: RuleName): TemplateResult {
  const { level, edits } = attempt.state.value;
  const [lowest, highest] = level.puzzle.budget.rules[rule] ?? [0, 0];
  const value = rulesWith(level.puzzle, edits)[rule];
  const nudge = (verb: string, icon: IconNode, by: number): TemplateResult => {
    const next = clamp((value ?? Infinity) + by, lowest, highest);
    return button({
      label: `${verb} the ${rule}`,
      icon,
      look: 'icon-only',
      disabled: next === value,
      repeats: true,
      run: () => attempt.make({ tool: 'rule', rule, value: next }),
    });
  };
  return html`<div class="stepper line">
    ${nudge('Lower', Minus, -1)}
    <span aria-live="polite">${capitalized(rule)} <b>${value ?? 'off'}</b></span>
    ${nudge('Raise', Plus, 1)}
  </div>`;
}

function headingAt(attempt: Attempt, site: Point): number {
  const { level, edits } = attempt.state.value;
  const turn = edits.find((edit) => sameTarget(edit, { tool: 'turn', site, heading: 0 }));
  return turn?.tool === 'turn' ? turn.heading : (organismAt(level.puzzle, edits, site)?.heading ?? 0);
}

function isMade(attempt: Attempt, edit: PuzzleEdit): boolean {
  return attempt.state.value.edits.some((made) => sameTarget(made, edit));
}

function switchEdit(attempt: Attempt, edit: PuzzleEdit): void {
  if (isMade(attempt, edit)) attempt.takeBack(edit);
  else attempt.make(edit);
}
