/** The plan as plain data, for tests and tools. It decides nothing itself. */
import type { Heading } from '../grid/compass.ts';
import { pointOf, siteAt, type Point } from '../grid/field.ts';
import { groupAt } from '../grid/groups.ts';
import { listSites, numberAt, type Plane } from '../grid/planes.ts';
import { votesOf } from './bodies.ts';
import { MARKS, type MarkName, type Marks } from './marks.ts';
import { isResting, OUTCOMES, type Outcome } from './outcomes.ts';
import type { World } from './world.ts';

export interface Ballot {
  /** Eight counts, by heading. */
  readonly votes: readonly number[];
  /** `null` when resting. */
  readonly direction: Heading | null;
  /** After `vote` a body `moves` or rests, and `arbitrate` may then stop it. */
  readonly outcome: Outcome;
}

/** The ballot is missing until `vote` has run. */
export interface Body extends Partial<Ballot> {
  readonly sites: Point[];
}

type SiteMark = { [Name in MarkName]: Marks[Name] extends Int32Array ? Name : never }[MarkName];

/** Each yes-or-no mark as its sites. All lists are by y, then x, and bodies by their first sites. */
export interface Decisions extends Readonly<Record<SiteMark, Point[]>> {
  /** Those whom a mod has kept out of the fever. */
  readonly exempt: Point[];
  /** The frozen counts, as `neighbors[y][x]`. */
  readonly neighbors: number[][];
  readonly bodies: Body[];
}

/** What the systems have decided since `freeze`. After `commit` it is the Step just taken. */
export function decisionsOf(world: World): Decisions {
  const { field, plan } = world;
  if (plan.ran.length === 0)
    throw new Error('Nothing has been decided for the world as it stands: run freeze first.');
  const { marks } = plan.journal;
  const points = (plane: Plane): Point[] => Array.from(listSites(plane), (site) => pointOf(field, site));
  const names = (Object.keys(MARKS) as MarkName[]).filter((name): name is SiteMark => MARKS[name] === 1);
  const sites = names.map((name) => [name, points(marks[name])]);
  const lines = Array.from({ length: field.size }, (_, line) => line);
  const hasVoted = plan.ran.includes('vote');
  return {
    ...Object.fromEntries(sites),
    exempt: points(plan.exempt),
    neighbors: lines.map((y) => lines.map((x) => numberAt(marks.neighbors, siteAt(field, x, y)))),
    bodies: Array.from(sitesByBody(world), ([row, members]) => ({
      sites: members,
      ...(hasVoted && ballotOf(world, row)),
    })),
  };
}

/** The bodies of a plan that has been through `vote`, in the order of their first sites. */
export function listBodies(world: World): Required<Body>[] {
  return Array.from(sitesByBody(world), ([row, sites]) => ({ sites, ...ballotOf(world, row) }));
}

/** By the body's row, in the order of their first sites. */
function sitesByBody({ field, plan }: World): Map<number, Point[]> {
  const bodies = new Map<number, Point[]>();
  for (const site of listSites(plan.journal.marks.members)) {
    const [row, point] = [groupAt(plan.bodies.pieces, site), pointOf(field, site)];
    const sites = bodies.get(row);
    if (sites) sites.push(point);
    else bodies.set(row, [point]);
  }
  return bodies;
}

export function ballotOf({ plan: { bodies } }: World, row: number): Ballot {
  const outcome = OUTCOMES[bodies.outcome[row]];
  return {
    votes: votesOf(bodies, row),
    direction: isResting(outcome) ? null : bodies.direction[row],
    outcome,
  };
}
