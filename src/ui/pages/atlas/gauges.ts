/** The measures that a map can be colored by. */
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Ending, Measures } from '../../../lab/sweep/measures.ts';
import { numeral } from '../../../text/names.ts';
import { typicalRun, type SweepMap, type PlayedRun } from './sweep-map.ts';

export interface Gauge {
  readonly label: string;
  /** `null` where it does not apply. */
  readonly read: (measures: Measures) => number | null;
  readonly format: (value: number) => string;
}

/** How tiles are colored and captioned, and the legend that says so. */
export interface Paint {
  readonly of: (runs: readonly PlayedRun[]) => { color: string; caption: string };
  /** `null` where each tile's caption already names its color. */
  readonly legend: TemplateResult | null;
}

export const ENDINGS: Readonly<Record<Ending, { name: string; color: string; meaning: string }>> = {
  dead: { name: 'Dies', color: '#56646f', meaning: 'Nothing is left' },
  quiet: { name: 'Quiet', color: '#8f8ae8', meaning: 'Alive, but sparse or hardly moving' },
  lively: { name: 'Lively', color: 'var(--lime)', meaning: 'At least 1% alive, and 15% of that moves' },
  jammed: { name: 'Jams', color: 'var(--coral)', meaning: 'Over 35% alive, mostly ill, and under 10% moves' },
};

const percent = (share: number): string => `${(share * 100).toFixed(share > 0 && share < 0.0095 ? 1 : 0)}%`;
const whole = (value: number): string => numeral(Math.round(value));

export const GAUGES: readonly Gauge[] = [
  { label: 'Share that moves', read: ({ moving }) => moving, format: percent },
  { label: 'Density', read: ({ alive }) => alive, format: percent },
  { label: 'Largest body', read: ({ largestBody }) => largestBody, format: whole },
  { label: 'Steps until it dies or jams', read: ({ endedAt }) => endedAt, format: whole },
];

/** Dark to light, so that the order holds without color vision. */
const RAMP = ['#3b3672', '#2a8fa8', '#f4e45c'];
const OUTLASTS = { name: 'lasts', color: 'var(--text)' };

/** Without a gauge, by how runs end. */
export function paintOf(map: SweepMap, gauge: Gauge | null): Paint {
  if (!gauge) {
    return {
      of: (runs) => {
        const { color, name } = ENDINGS[typicalRun(runs).measures.ending];
        return { color, caption: name };
      },
      legend: null,
    };
  }
  const means = map.tiles.value.filter((runs) => runs.length > 0).map((runs) => meanOf(runs, gauge, map));
  const most = Math.max(0, ...means.map((mean) => mean ?? 0));
  const ramp = html`<span>${gauge.format(0)}</span>
    <span class="ramp" style="background: linear-gradient(to right in oklab, ${RAMP.join()})"></span>
    <span>${gauge.format(most)}</span>`;
  return {
    of: (runs) => {
      const mean = meanOf(runs, gauge, map);
      if (mean === null) return { color: OUTLASTS.color, caption: OUTLASTS.name };
      return { color: rampAt(most > 0 ? mean / most : 0), caption: gauge.format(mean) };
    },
    legend: html`${means.every((mean) => mean === null) ? nothing : ramp}
    ${means.includes(null) ? key(OUTLASTS.color, OUTLASTS.name, 'Neither dead nor jammed at the end') : nothing}`,
  };
}

/** The least and the most across seeds, such as "12% to 30%", or "118 to over 200" if some outlast the Steps. */
export function spreadText(runs: readonly PlayedRun[], { read, format }: Gauge, steps: number): string {
  const values = runs.map(({ measures }) => read(measures) ?? Infinity);
  const ends = [Math.min(...values), Math.max(...values)].map((end) =>
    end === Infinity ? `over ${format(steps)}` : format(end),
  );
  return ends[0] === ends[1] ? ends[0] : ends.join(' to ');
}

/** Among runs that end, one that lasts counts as all its Steps. */
function meanOf(runs: readonly PlayedRun[], { read }: Gauge, { sweep }: SweepMap): number | null {
  const values = runs.map(({ measures }) => read(measures));
  if (values.every((value) => value === null)) return null;
  return values.reduce<number>((sum, value) => sum + (value ?? sweep.steps), 0) / values.length;
}

function rampAt(share: number): string {
  const from = share < 0.5 ? 0 : 1;
  return `color-mix(in oklab, ${RAMP[from]}, ${RAMP[from + 1]} ${Math.round((share * 2 - from) * 100)}%)`;
}

function key(color: string, name: string, meaning: string): TemplateResult {
  return html`<span class="key" title=${meaning} style="--tone: ${color}">${name}</span>`;
}
