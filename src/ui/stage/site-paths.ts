/** SVG path data for the stamps on the palette, in units of one site. */
import type { Organism, Point } from '../../../systems/index.ts';
import { unitAlong } from '../../render/motifs.ts';

/** More sites than this would make a path too slow to draw, so only a sample is drawn. */
export const MOST_SITES = 10_000;

export function sampleOf<Item>(items: readonly Item[]): Item[] {
  const length = Math.min(items.length, MOST_SITES);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)]);
}

export function fillPath(sites: readonly Point[]): string {
  return sites.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('');
}

/** An arrow along an organism's heading. */
export function needlePath({ x, y, heading }: Organism): string {
  const [dx, dy] = unitAlong(heading);
  const at = (along: number, across: number): string =>
    `${x + 0.5 + along * dx - across * dy} ${y + 0.5 + along * dy + across * dx}`;
  return `M${at(-0.3, 0)}L${at(0.28, 0)}M${at(0.06, -0.22)}L${at(0.3, 0)}L${at(0.06, 0.22)}`;
}
