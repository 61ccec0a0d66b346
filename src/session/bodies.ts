/** Lists of sites by y, then x, read from the plan of the next Step. */
import {
  bodyAt,
  decide,
  forEachSite,
  groupAt,
  groupsOf,
  has,
  isBlocked,
  listSites,
  MOVES,
  NO_BODY,
  OUTCOMES,
  planeOfGroup,
  pointOf,
  type Point,
  type World,
} from '../../systems/index.ts';
import { bodyPlane, obstaclesOf } from './picture-layers.ts';

/** What stops a body: its occupied or disputed targets, or its own members that face a bounded edge. */
export function blockersOf(world: World, body: number): number[] {
  const { bodies, marks } = decide(world);
  if (!isBlocked(OUTCOMES[bodies.outcome[body]])) return [];
  return [...listSites(obstaclesOf(world, marks, bodyPlane(world, body)))];
}

/** An organism's body if it is in one, or else everyone that it touches, however indirectly. */
export function clusterAt(world: World, site: number): number[] {
  const plan = decide(world);
  const { alive } = plan.marks;
  if (!has(alive, site)) return [];
  const body = bodyAt(plan, site);
  if (body !== NO_BODY) return [...listSites(bodyPlane(world, body))];
  const clusters = groupsOf(world.field, world.edges, alive);
  return [...listSites(planeOfGroup(world.field, clusters, groupAt(clusters, site)))];
}

/** The organism nearest the center among those about to move, or else among the ill, or else among all. */
export function someoneWorthWatching(world: World): Point | null {
  const { marks } = decide(world);
  const plane = [marks.outcomes[MOVES], marks.members].find((sites) => sites.some(Boolean)) ?? marks.alive;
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
