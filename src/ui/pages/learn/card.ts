/** A level's picture and name, as one button. */
import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { Check, Star } from 'lucide';
import type { Organism, Rectangle } from '../../../../systems/index.ts';
import { coversField, isKeepOut } from '../../../puzzles/areas.ts';
import type { Level } from '../../../puzzles/course.ts';
import type { Goal } from '../../../puzzles/schema.ts';
import { PUZZLE } from '../../../storage/kinds/learn.ts';
import { documents } from '../../browser-storage.ts';
import { needlePath } from '../../stage/site-paths.ts';
import { icon } from '../../widgets/icon.ts';
import { goTo } from '../route.ts';
import './card.css';
import { markOf, type Mark } from './awards.ts';

/** On a wider field a compass would be under a pixel thick. */
const WIDEST_WITH_COMPASSES = 16;

export interface CardOptions {
  readonly name: string;
  /** A small line over the name. */
  readonly note?: string;
  readonly picture: TemplateResult;
  readonly run: () => void;
  readonly mark?: Mark;
  /** What a screen reader says in place of the name and the note. */
  readonly label?: string;
  readonly current?: boolean;
}

export interface Pictured {
  readonly size: number;
  readonly board: readonly Organism[];
  readonly goals: readonly Goal[];
  /** Where the player may edit. */
  readonly areas?: readonly Rectangle[];
}

export function card({ name, note, picture, run, mark, label, current }: CardOptions): TemplateResult {
  return html`<button
    type="button"
    class="level-card"
    aria-label=${label ?? nothing}
    aria-current=${current ? 'true' : nothing}
    @click=${run}
  >
    <span class="level-picture">${picture}${mark ? badge(mark) : nothing}</span>
    ${note ? html`<small>${note}</small>` : nothing} <b>${name}</b>
  </button>`;
}

/** An opened puzzle may have been renamed in My runs. */
export function titleOf({ id, puzzle }: Level): string {
  const opened = documents.list(PUZZLE).find(({ value }) => value.level === id);
  return opened?.value.name ?? puzzle.scenario.name ?? 'Untitled';
}

export function levelCard(level: Level, current = false): TemplateResult {
  const { scenario, board, goals, budget, challenge } = level.puzzle;
  const [name, size] = [titleOf(level), scenario.size];
  const mark = markOf(level);
  const starred = challenge ? ', solved at the best known' : ', solved at par';
  return card({
    name,
    note: level.label,
    picture: thumbnail({ size, board, goals, areas: budget.areas }),
    run: () => goTo('learn', level.id),
    mark,
    label: `${level.label}: ${name}${mark === 'star' ? starred : mark ? ', solved' : ''}`,
    current,
  });
}

export function badge(mark: Mark): TemplateResult {
  return html`<span class="badge ${mark}">${icon(mark === 'star' ? Star : Check)}</span>`;
}

/** The board before any edit. */
export function thumbnail({ size, board, goals, areas = [] }: Pictured): TemplateResult {
  const box = (look: string, [x, y, width, height]: Rectangle): TemplateResult =>
    svg`<rect class=${look} x=${x} y=${y} width=${width} height=${height} rx="0.25" />`;
  const zones = goals.map((goal) =>
    'area' in goal && !coversField(goal.area, size)
      ? box(isKeepOut(goal) ? 'keep-out' : 'goal', goal.area)
      : nothing,
  );
  const tiles = (['life', 'ill', 'resting'] as const).map((look) => {
    const squares = board
      .filter((organism) => lookOf(organism) === look)
      .map(({ x, y }) => `M${x + 0.22} ${y + 0.22}h.56v.56h-.56z`);
    return svg`<path class="tiles ${look}" d=${squares.join('')} />`;
  });
  const needles = size > WIDEST_WITH_COMPASSES ? [] : board.map(needlePath);
  return html`<svg class="thumbnail" viewBox="-0.5 -0.5 ${size + 1} ${size + 1}" aria-hidden="true">
    ${areas.map((area) => box('reach', area))} ${zones} ${tiles}
    <path class="needles" d=${needles.join('')} />
  </svg>`;
}

function lookOf(organism: Organism): string {
  return organism.infection > 0 ? 'ill' : organism.break > 0 ? 'resting' : 'life';
}
