/** SVG path data for the stamps on the palette, in units of one site. */
import type { Organism, Point } from '../../../systems/index.ts';
import { unitAlong } from '../../render/figures.ts';

/** More sites than this would make a path too slow to draw, so only a sample is drawn. */
const MOST_SITES = 20_000;

export function fillPath(sites: readonly Point[]): string {
  const stride = Math.ceil(sites.length / MOST_SITES);
  return sites.map(([x, y], at) => (at % stride ? '' : `M${x} ${y}h1v1h-1z`)).join('');
}

/** An arrow along an organism's heading. */
export function needlePath({ x, y, heading }: Organism): string {
  const [dx, dy] = unitAlong(heading);
  const at = (along: number, across: number): string =>
    `${x + 0.5 + along * dx - across * dy} ${y + 0.5 + along * dy + across * dx}`;
  return `M${at(-0.3, 0)}L${at(0.28, 0)}M${at(0.06, -0.22)}L${at(0.3, 0)}L${at(0.06, 0.22)}`;
}
