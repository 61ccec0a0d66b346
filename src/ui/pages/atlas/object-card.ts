import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { BookmarkPlus, Play } from 'lucide';
import type { Composition, Organism, Point } from '../../../../systems/index.ts';
import { fitOrganisms, writtenComposition } from '../../../formats/scenario.ts';
import { centerOf, spanOf } from '../../../lab/find/geometry.ts';
import type { Thing } from '../../../lab/identify/identity.ts';
import { courseText } from '../../../lab/identify/text.ts';
import { capitalized, numeral } from '../../../text/names.ts';
import { keepStamp } from '../../panels/own-stamps.ts';
import { sampleOf } from '../../stage/site-paths.ts';
import { button } from '../../widgets/controls.ts';
import './object-card.css';

export const CARDS_AT_A_TIME = 24;
const KINDS = {
  still: 'Still',
  oscillates: 'Oscillates',
  orbits: 'Orbits',
  drifts: 'Drifts',
  emits: 'Emits',
  dies: 'Dies out',
};
/** A small object is drawn no larger than one this many sites across. */
const LEAST_SIDE = 6;

export interface ObjectCard {
  readonly thing: Omit<Thing, 'name'>;
  readonly composition: Composition;
  readonly title: string;
  readonly badge: string;
  /** A further line. */
  readonly more?: string;
  /** Of its center through one period. Left out, an arrow shows which way it goes. */
  readonly path?: readonly Point[];
  readonly play: () => void;
}

/** An item of a list: an object's picture and facts, and the ways to play and keep it. */
export function objectCard({
  thing,
  composition,
  title,
  badge,
  more,
  path,
  play,
}: ObjectCard): TemplateResult {
  const { id, kind, period, organisms } = thing;
  const course = courseText(thing);
  const keep = (): void =>
    void keepStamp({
      name: / of [\d,]+$/.test(title) ? `${title} (${id.slice(0, 4)})` : title,
      ...writtenComposition(composition),
      organisms: fitOrganisms(organisms, composition),
    });
  return html`<li class="object card" aria-label=${title}>
    ${pictureOf(thing, path)} ${badge ? html`<span class="object-badge">${badge}</span>` : nothing}
    <strong>${title}</strong>
    <p class="help">${KINDS[kind]}, ${period === null ? 'no period' : `period ${numeral(period)}`}</p>
    ${[course, more].map((line) => (line ? html`<p class="help">${capitalized(line)}</p>` : nothing))}
    <code>${id}</code>
    <div class="choices">
      ${button({ label: 'Play', icon: Play, hint: 'Play it alone in the sandbox', run: play })}
      ${button({ label: 'Keep', icon: BookmarkPlus, hint: 'Keep it as a stamp', run: keep })}
    </div>
  </li>`;
}

function pictureOf({ organisms, dx, dy }: ObjectCard['thing'], path?: readonly Point[]): TemplateResult {
  const sites = organisms.map(({ x, y }): Point => [x, y]);
  const shift: Point = [dx ?? 0, dy ?? 0];
  const line = path ? trailOf(centerOf(organisms), path, shift) : arrowOf(sites, shift);
  const [[left, width], [top, height]] = [0, 1].map((axis) => spanOf([...line, ...sites], axis));
  const [across, down] = [width, height].map((side) => Math.max(side, LEAST_SIDE) * 1.1 + 2);
  const look = (one: Organism): string => (one.infection > 0 ? 'ill' : one.break > 0 ? 'on-break' : '');
  return html`<svg
    class="portrait"
    viewBox="${left + (width - across) / 2} ${top + (height - down) / 2} ${across} ${down}"
    aria-hidden="true"
  >
    <polyline points=${line.join(' ')} />
    ${sampleOf(organisms).map((one) => svg`<rect class=${look(one)} x=${one.x - 0.45} y=${one.y - 0.45} width="0.9" height="0.9" rx="0.15" />`)}
  </svg>`;
}

/** A drifter's is drawn for three periods. */
function trailOf([left, top]: Point, path: readonly Point[], [dx, dy]: Point): Point[] {
  const laps = dx === 0 && dy === 0 ? [0] : [0, 1, 2];
  return laps.flatMap((lap) => path.map(([x, y]): Point => [left + x + lap * dx, top + y + lap * dy]));
}

/** It starts just outside the sites. */
function arrowOf(sites: readonly Point[], [dx, dy]: Point): Point[] {
  const length = Math.hypot(dx, dy);
  if (length === 0) return [];
  const [[left, width], [top, height]] = [spanOf(sites, 0), spanOf(sites, 1)];
  const [clear, unit] = [Math.hypot(width, height) / 2 + 1, Math.max(width, height, LEAST_SIDE) / 12];
  const at = (along: number, across: number): Point => [
    left + width / 2 + ((clear + along * unit) * dx - across * unit * dy) / length,
    top + height / 2 + ((clear + along * unit) * dy + across * unit * dx) / length,
  ];
  return [at(0, 0), at(4, 0), at(2.8, -1), at(4, 0), at(2.8, 1)];
}
