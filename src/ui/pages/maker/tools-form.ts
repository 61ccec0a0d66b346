/** What the player may do, and for how long. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { SquareDashed, X } from 'lucide';
import { DEFAULT_TRAITS, RULE_NAMES, RULES, type RuleName } from '../../../../systems/index.ts';
import { PUZZLE_LIMITS, SITE_TOOLS, type SiteTool, type Terms } from '../../../puzzles/schema.ts';
import { capitalized, senseName } from '../../../text/names.ts';
import { button } from '../../widgets/controls.ts';
import { headingPad, senseIcon } from '../../widgets/headings.ts';
import { numberBox, switchBox } from '../../widgets/inputs.ts';
import { areaName, toggled } from './form-parts.ts';
import type { Marker } from './marker.ts';
import type { OpenDraft } from './open-draft.ts';

type Budget = Terms['budget'];
type Change = (part: Partial<Budget>) => void;

const TOOL_LABELS: Record<SiteTool, string> = {
  place: 'Place an organism',
  turn: 'Turn a compass',
  flip: 'Flip a sense',
  break: 'Send on a break',
  remove: 'Remove one',
};

export function toolsForm(open: OpenDraft, marker: Marker): TemplateResult {
  const { budget, steps } = open.draft.terms;
  const change: Change = (part) => open.changeTerms((terms) => ({ budget: { ...terms.budget, ...part } }));
  const tools = SITE_TOOLS.map((tool) =>
    button({
      label: TOOL_LABELS[tool],
      pressed: budget.tools.includes(tool),
      run: () => change({ tools: toggled(SITE_TOOLS, budget.tools, tool) }),
    }),
  );
  return html`<h3 class="eyebrow">The player may</h3>
    <div class="choices" role="group" aria-label="Allowed tools">${tools}</div>
    ${numberBox({ label: 'Edits allowed', value: budget.edits, min: 1, max: PUZZLE_LIMITS.edits, write: (edits) => change({ edits }) })}
    ${numberBox({ label: 'Step limit', value: steps, min: 1, max: PUZZLE_LIMITS.steps, write: (limit) => open.changeTerms(() => ({ steps: limit })) })}
    ${areaList(budget, marker, change)}
    <div>
      ${budget.tools.includes('place') ? placedCompass(budget, change) : nothing}
      <details class="fold">
        <summary>Rules that the player may change</summary>
        ${RULE_NAMES.map((rule) => ruleRange(budget, rule, change))}
      </details>
    </div>`;
}

function areaList({ areas = [] }: Budget, marker: Marker, change: Change): TemplateResult {
  const add = async (): Promise<void> => {
    const area = await marker.ask('Drag out an area in which the tools work.');
    if (area) change({ areas: [...areas, area] });
  };
  const remove = (at: number): void =>
    change({ areas: areas.length > 1 ? areas.toSpliced(at, 1) : undefined });
  return html`<h3 class="eyebrow">
      ${areas.length > 0 ? 'The tools work only in' : 'The tools work everywhere'}
    </h3>
    <div class="row">
      ${areas.map(
        (area, at) =>
          html`<span class="chip"
            >${areaName(area)}${button({ label: `Remove the area ${areaName(area)}`, icon: X, look: 'quiet icon-only', run: () => remove(at) })}</span
          >`,
      )}
      ${button({
        label: areas.length > 0 ? 'Add an area' : 'Limit to an area',
        icon: SquareDashed,
        disabled: areas.length >= PUZZLE_LIMITS.areas,
        run: () => void add(),
      })}
    </div>`;
}

function placedCompass({ placed }: Budget, change: Change): TemplateResult {
  const { heading, sense } = { ...DEFAULT_TRAITS, ...placed };
  const flip = button({
    label: `Turns ${senseName(sense)}`,
    icon: senseIcon(sense),
    look: 'icon-only',
    run: () => change({ placed: { heading, sense: sense === 1 ? -1 : 1 } }),
  });
  return html`<details class="fold">
    <summary>Compass of a placed organism</summary>
    <div class="pad">
      ${headingPad('Placed heading', heading, (chosen) => change({ placed: { heading: chosen, sense } }), flip)}
    </div>
  </details>`;
}

function ruleRange({ rules }: Budget, rule: RuleName, change: Change): TemplateResult {
  const [declared, range] = [RULES[rule], rules[rule]];
  const set = (next: [number, number] | undefined): void => change({ rules: { ...rules, [rule]: next } });
  const limits = { min: declared.min, max: declared.max, called: declared.label };
  const bounds = ([lowest, highest]: [number, number]): TemplateResult =>
    html`<div class="bounds" role="group" aria-label=${capitalized(rule)}>
      ${numberBox({ ...limits, label: 'From', value: lowest, write: (value) => set([value, Math.max(value, highest)]) })}
      ${numberBox({ ...limits, label: 'To', value: highest, write: (value) => set([Math.min(value, lowest), value]) })}
    </div>`;
  const allow = switchBox({
    label: declared.label,
    value: range !== undefined,
    write: (on) => set(on ? [declared.min, declared.usualMax] : undefined),
  });
  return html`${allow} ${range ? bounds(range) : nothing}`;
}
