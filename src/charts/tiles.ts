/** What each tile of a map says, for the page and the SVG alike. */
import { BODY_COLORS, COLORS } from '../render/palette.ts';
import type { Cells, Result } from './curves.ts';
import { measureText, type Ending, type Measure } from '../lab/sweep/measures.ts';
import { spreadOf } from '../lab/sweep/summary.ts';
import type { Sweep } from '../lab/sweep/sweep.ts';

export const ENDING_LOOKS: Readonly<Record<Ending, { name: string; color: string; meaning: string }>> = {
  dead: { name: 'Dies', color: COLORS.gray, meaning: 'Nothing is left' },
  quiet: { name: 'Quiet', color: BODY_COLORS[3], meaning: 'Alive, but sparse or hardly moving' },
  lively: { name: 'Lively', color: COLORS.lime, meaning: 'At least 1% alive, and 15% of that moves' },
  jammed: { name: 'Jams', color: COLORS.coral, meaning: 'Over 35% alive, mostly ill, and under 10% moves' },
};

export interface Tile {
  readonly caption: string;
  /** A color, or else a place from 0 to 1 on the ramp. */
  readonly shade: string | number;
}

export interface Shading {
  /** `null` for one that has no runs yet. */
  readonly tiles: readonly (Tile | null)[];
  /** The values at the ramp's two ends; `null` if no tile is on it. */
  readonly ends: readonly string[] | null;
  /** Stands for a tile in which no run has a value; `null` if there is none such. */
  readonly blank: Tile | null;
}

/** Without a measure, by how runs end. */
export function shadingOf(sweep: Sweep, measure: Measure | null, cells: Cells): Shading {
  if (!measure) {
    const tiles = cells.map((runs) => {
      const look = runs.length > 0 && ENDING_LOOKS[commonestEnding(runs)];
      return look ? { caption: look.name, shade: look.color } : null;
    });
    return { tiles, ends: null, blank: null };
  }
  const blank = { caption: measure.name === 'endedAt' ? 'lasts' : 'none', shade: COLORS.pale };
  const means = cells.map((runs) => {
    const all = runs.map(({ measures }) => measures);
    return all.some((one) => measure.of(one) !== null) ? spreadOf(sweep, measure, all)!.mean : null;
  });
  const known = means.filter((mean) => mean !== null);
  const [low, high] = [Math.min(0, ...known), Math.max(0, ...known)];
  const tiles = means.map((mean, at) => {
    if (mean === null) return cells[at].length > 0 ? blank : null;
    return { caption: measureText(measure, mean), shade: (mean - low) / (high - low || 1) };
  });
  return {
    tiles,
    ends: known.length > 0 ? [low, high].map((end) => measureText(measure, end)) : null,
    blank: tiles.includes(blank) ? blank : null,
  };
}

/** Of endings that are as common, the earliest seed's. */
export function commonestEnding(runs: readonly Result[]): Ending {
  const byEnding = new Map<Ending, number>();
  for (const { measures } of runs) byEnding.set(measures.ending, (byEnding.get(measures.ending) ?? 0) + 1);
  return [...byEnding].reduce((best, other) => (other[1] > best[1] ? other : best))[0];
}
