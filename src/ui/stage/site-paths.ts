/** SVG path data for sets of sites, in units of one site. */
import type { Organism, Point, Rectangle } from '../../../systems/index.ts';
import { unitAlong } from '../../render/shapes.ts';

/** More sites than this would make a path too slow to move about, so only a sample is drawn. */
const MOST_SITES = 20_000;

const fills = new WeakMap<readonly Point[], string>();

export function fillPath(sites: readonly Point[]): string {
  const stride = Math.ceil(sites.length / MOST_SITES);
  const path =
    fills.get(sites) ?? sites.map(([x, y], at) => (at % stride ? '' : `M${x} ${y}h1v1h-1z`)).join('');
  fills.set(sites, path);
  return path;
}

export function contourPath(sites: readonly Point[]): string {
  const inside = new Set(sites.map(String));
  const side = (x: number, y: number, path: string): string => (inside.has(`${x},${y}`) ? '' : path);
  return sites
    .flatMap(([x, y]) => [
      side(x, y - 1, `M${x} ${y}h1`),
      side(x, y + 1, `M${x} ${y + 1}h1`),
      side(x - 1, y, `M${x} ${y}v1`),
      side(x + 1, y, `M${x + 1} ${y}v1`),
    ])
    .join('');
}

export function rectanglePath([x, y, width, height]: Rectangle): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** An arrow along an organism's heading. */
export function needlePath({ x, y, heading }: Organism): string {
  const [dx, dy] = unitAlong(heading);
  const at = (along: number, across: number): string =>
    `${x + 0.5 + along * dx - across * dy} ${y + 0.5 + along * dy + across * dx}`;
  return `M${at(-0.3, 0)}L${at(0.28, 0)}M${at(0.06, -0.22)}L${at(0.3, 0)}L${at(0.06, 0.22)}`;
}
