/** The plan's bodies as lists. */
import {
  ballotOf,
  decide,
  HEADINGS,
  sitesByBody,
  type Ballot,
  type Point,
  type World,
} from '../../systems/index.ts';

export interface Body extends Ballot {
  /** By y, then x. */
  readonly sites: Point[];
}

/** Those of the next Step, in the order of their first sites. */
export function listBodies(world: World): Body[] {
  const bodies = sitesByBody(world, decide(world).marks.members);
  return Array.from(bodies, ([row, sites]) => ({ sites, ...ballotOf(world, row) }));
}

/** By row, for the Step that was last decided or taken. Every member casts one vote. */
export function bodySizes({ plan: { bodies } }: World): number[] {
  const sizes: number[] = [];
  for (let body = 0; body < bodies.count; body++) {
    let size = 0;
    for (let heading = 0; heading < HEADINGS; heading++) size += bodies.votes[body * HEADINGS + heading];
    sizes.push(size);
  }
  return sizes;
}
