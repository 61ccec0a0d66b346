/** Sites of interest, read from the plan of the next Step. */
import {
  atStart,
  decide,
  forEachSite,
  isBlocked,
  listSites,
  MOVES,
  obstaclesOf,
  OUTCOMES,
  pointOf,
  type Point,
  type World,
} from '../../systems/index.ts';
import { bodyPlane } from './picture-layers.ts';

/** What stops a body: its occupied or disputed targets, or its own members that face a bounded edge. */
export function blockersOf(world: World, body: number): number[] {
  const { bodies, marks } = decide(world);
  if (!isBlocked(OUTCOMES[bodies.outcome[body]])) return [];
  return [...listSites(obstaclesOf(world, marks, bodyPlane(world, body)))];
}

/** The organism nearest the center among those about to move, or else among the ill, or else among all. */
export function someoneWorthWatching(world: World): Point | null {
  const { journal, marks } = decide(world);
  const planes = [marks.outcomes[MOVES], marks.members].map((sites) => atStart(journal, sites));
  const plane = planes.find((sites) => sites.some(Boolean)) ?? world.index.occupied;
  const center = world.field.size / 2;
  let nearest: Point | null = null;
  let leastDistance = Infinity;
  forEachSite(plane, (site) => {
    const point = pointOf(world.field, site);
    const distance = Math.hypot(point[0] - center, point[1] - center);
    if (distance < leastDistance) [nearest, leastDistance] = [point, distance];
  });
  return nearest;
}
