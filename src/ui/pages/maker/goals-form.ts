import { html, nothing, type TemplateResult } from 'lit-html';
import { createRef, ref } from 'lit-html/directives/ref.js';
import {
  Ban,
  Flag,
  Grid2x2Check,
  Heart,
  Move,
  ShieldCheck,
  SquareDashed,
  Thermometer,
  Trash2,
  type IconNode,
} from 'lucide';
import { covers, OUTCOMES, type Organism, type Point, type Rectangle } from '../../../../systems/index.ts';
import { isKeepOut } from '../../../puzzles/areas.ts';
import { ANY_NUMBER, goalText, partsOf, WHEN_PHRASES, type Draft } from '../../../puzzles/draft.ts';
import { OUTCOME_PHRASES } from '../../../puzzles/text.ts';
import { PUZZLE_LIMITS, type Goal } from '../../../puzzles/schema.ts';
import { afterRedraw } from '../../../signals.ts';
import { capitalized } from '../../../text/names.ts';
import type { Highlight } from '../../stage/highlights.ts';
import { button } from '../../widgets/controls.ts';
import { listBox, numberBox, textBox } from '../../widgets/inputs.ts';
import { areaName, toggled } from './form-parts.ts';
import type { Area, Marker } from './marker.ts';
import type { OpenDraft } from './open-draft.ts';

type Part = 'who' | 'area';

/** Stands in for each rectangle that a new goal still has to be given. */
const UNMARKED: Area = [0, 0, 1, 1];
const [who, area, text] = [UNMARKED, UNMARKED, ''];

const NEW_GOALS: readonly { label: string; icon: IconNode; goal: Goal }[] = [
  { label: 'Reach an area', icon: Flag, goal: { text, when: 'ever', kind: 'inside', who, area } },
  { label: 'Stay alive', icon: Heart, goal: { text, when: 'always', kind: 'alive', who } },
  { label: 'Catch the fever', icon: Thermometer, goal: { text, when: 'ever', kind: 'fever', who } },
  { label: 'Stay healthy', icon: ShieldCheck, goal: { text, when: 'always', kind: 'healthy', who } },
  {
    label: 'Fill an area',
    icon: Grid2x2Check,
    goal: { text, when: 'end', kind: 'count', area, min: 1, max: ANY_NUMBER },
  },
  { label: 'Keep it empty', icon: Ban, goal: { text, when: 'always', kind: 'count', area, min: 0, max: 0 } },
  { label: 'Move or stop', icon: Move, goal: { text, when: 'ever', kind: 'outcome', who, is: ['moves'] } },
];

const PARTS: Record<Part, { name: string; prompt: string }> = {
  who: { name: 'Organisms', prompt: 'Drag over the organisms that the goal is about.' },
  area: { name: 'Area', prompt: 'Drag out the area.' },
};

export class GoalsForm {
  private readonly list = createRef();

  constructor(
    private readonly open: OpenDraft,
    private readonly marker: Marker,
    private readonly organisms: () => readonly Organism[],
  ) {}

  view(): TemplateResult {
    const { goals } = this.open.draft.terms;
    const isFull = goals.length >= PUZZLE_LIMITS.goals;
    const adders = NEW_GOALS.map(({ goal, ...look }) =>
      button({ ...look, disabled: isFull, run: () => void this.add(goal) }),
    );
    return html`<div ${ref(this.list)} ?hidden=${goals.length === 0}>
        ${goals.map((goal, at) => this.card(goal, at))}
      </div>
      <h3 class="eyebrow">${isFull ? `A puzzle holds at most ${goals.length} goals` : 'Add a goal'}</h3>
      <div class="choices">${adders}</div>`;
  }

  private card(goal: Goal, at: number): TemplateResult {
    const change = (part: Partial<Goal>, gesture?: string): void =>
      this.open.changeTerms(
        ({ goals }) => ({ goals: goals.with(at, { ...goals[at], ...part } as Goal) }),
        gesture,
      );
    const markAgain = async (part: Part): Promise<void> => {
      const rectangle = await this.mark(part);
      if (rectangle) change({ [part]: rectangle });
    };
    const remove = (): void => this.open.changeTerms(({ goals }) => ({ goals: goals.toSpliced(at, 1) }));
    const marks = partsOf(goal).map(([part, rectangle]) =>
      button({
        label: `${PARTS[part].name}: ${areaName(rectangle)}`,
        hint: 'Mark it again',
        icon: SquareDashed,
        run: () => void markAgain(part),
      }),
    );
    return html`<details class="fold goal" name="goal">
      <summary><span class="goal-mark">${at + 1}</span>${goal.text.trim() || goalText(goal)}</summary>
      <div class="stack">
        <div class="row">${marks}</div>
        ${conditionInputs(goal, change)}
        ${listBox({ label: 'It must hold', options: Object.entries(WHEN_PHRASES), value: goal.when, write: (when) => change({ when: when as Goal['when'] }) })}
        ${textBox({ label: 'In your own words', value: goal.text, longest: 200, placeholder: goalText(goal), write: (words) => change({ text: words }, `goal ${at}`) })}
        ${textBox({ label: 'Name on the board', value: goal.label ?? '', longest: 20, write: (label) => change({ label: label || undefined }, `label ${at}`) })}
        <div class="row">
          ${button({ label: 'Remove this goal', icon: Trash2, look: 'quiet', run: remove })}
        </div>
      </div>
    </details>`;
  }

  /** A goal joins the draft only once it is whole. */
  private async add(blank: Goal): Promise<void> {
    let goal = blank;
    for (const [part] of partsOf(blank)) {
      const rectangle = await this.mark(part);
      if (!rectangle) return;
      goal = { ...goal, [part]: rectangle };
    }
    this.open.changeTerms(({ goals }) => ({ goals: [...goals, goal] }));
    // Its terms are the next thing to look at, and the keys carry on from there.
    afterRedraw(() => {
      const card = this.list.value?.lastElementChild;
      card?.setAttribute('open', '');
      card?.querySelector('summary')?.focus({ preventScroll: true });
    });
  }

  private async mark(part: Part, remark = ''): Promise<Area | null> {
    const rectangle = await this.marker.ask(remark + PARTS[part].prompt);
    const missed = rectangle && part === 'who' && sitesIn(rectangle, this.organisms()).length === 0;
    return missed ? this.mark(part, 'Nobody stands there. ') : rectangle;
  }
}

function conditionInputs(goal: Goal, change: (part: Partial<Goal>) => void): TemplateResult | typeof nothing {
  if (goal.kind === 'count') {
    const range = { min: 0, max: ANY_NUMBER };
    // One bound pushes the other along, so that they can be typed in either order.
    return html`${numberBox({ ...range, label: 'Fewest organisms', value: goal.min, write: (min) => change({ min, max: Math.max(min, goal.max) }) })}
    ${numberBox({ ...range, label: 'Most organisms', value: goal.max, blank: ANY_NUMBER, placeholder: 'any', write: (max) => change({ max, min: Math.min(max, goal.min) }) })}`;
  }
  if (goal.kind !== 'outcome') return nothing;
  return html`<div class="row" role="group" aria-label="Outcomes that count">
    ${OUTCOMES.map((outcome) => {
      const is = toggled(OUTCOMES, goal.is, outcome);
      return button({
        label: capitalized(OUTCOME_PHRASES[outcome]),
        pressed: goal.is.includes(outcome),
        hint: is.length === 0 ? 'Choose another first' : undefined,
        run: () => is.length > 0 && change({ is }),
      });
    })}
  </div>`;
}

/** Unlike a player, the author sees every rectangle, even one that covers the field or holds nobody. */
export function highlightsOf({ goals, budget }: Draft['terms'], organisms: readonly Organism[]): Highlight[] {
  const ofGoals = goals.flatMap((goal, at) =>
    partsOf(goal).map(([part, rectangle]): Highlight => {
      const label = part === 'who' && 'area' in goal ? String(at + 1) : (goal.label ?? String(at + 1));
      if (part === 'area') return { rectangle, label, tone: isKeepOut(goal) ? 'bad' : 'good' };
      const sites = sitesIn(rectangle, organisms);
      return sites.length > 0
        ? { sites, label, tone: 'good' }
        : { rectangle, label, tone: 'bad', look: 'dashed' };
    }),
  );
  return [...(budget.areas ?? []).map((rectangle): Highlight => ({ rectangle, look: 'dashed' })), ...ofGoals];
}

function sitesIn(rectangle: Rectangle, organisms: readonly Organism[]): Point[] {
  return organisms.map(({ x, y }): Point => [x, y]).filter((site) => covers(rectangle, site));
}
