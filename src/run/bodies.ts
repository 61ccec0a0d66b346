/** Lists of sites, read from the plan of the next Step. */
import { decide } from '../../systems/step.ts';
import { createPlane, neighborOf, NOWHERE, pointOf, type Point } from '../../systems/world/field.ts';
import { groupAt, groupsOf, type Pieces } from '../../systems/world/groups.ts';
import { CONTESTED, EDGE, MOVES, OCCUPIED } from '../../systems/world/outcomes.ts';
import { bodyAt, NO_BODY } from '../../systems/world/plan.ts';
import { forEachSite, has } from '../../systems/world/planes.ts';
import type { World } from '../../systems/world/world.ts';

/** By y, then x. */
export function membersOf(world: World, body: number): number[] {
  return sitesOfGroup(world, decide(world).bodies.pieces, body);
}

/** What stops a body: its occupied or disputed targets, or its own members that face a bounded edge. */
export function blockersOf(world: World, body: number): number[] {
  const { bodies, marks } = decide(world);
  const outcome = bodies.outcome[body];
  const ahead = (site: number): number => neighborOf(world.field, world.edges, site, bodies.direction[body]);
  if (outcome === EDGE) return membersOf(world, body).filter((site) => ahead(site) === NOWHERE);
  if (outcome !== OCCUPIED && outcome !== CONTESTED) return [];
  const obstacles = outcome === OCCUPIED ? marks.recovering : marks.disputed;
  return membersOf(world, body)
    .map(ahead)
    .filter((target) => has(obstacles, target));
}

/** An organism's body if it is in one, or else everyone that it touches, however indirectly. */
export function clusterAt(world: World, site: number): number[] {
  const plan = decide(world);
  const { alive } = plan.marks;
  if (!has(alive, site)) return [];
  const body = bodyAt(plan, site);
  if (body !== NO_BODY) return membersOf(world, body);
  const clusters = groupsOf(world.field, world.edges, alive);
  return sitesOfGroup(world, clusters, groupAt(clusters, site));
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

function sitesOfGroup({ field }: World, { count, word, bits, group }: Pieces, wanted: number): number[] {
  const plane = createPlane(field);
  for (let piece = 0; piece < count; piece++) if (group[piece] === wanted) plane[word[piece]] |= bits[piece];
  const sites: number[] = [];
  forEachSite(plane, (site) => sites.push(site));
  return sites;
}
