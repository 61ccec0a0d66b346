import { createPlane, type Field } from '../grid/field.ts';
import { groupAt } from '../grid/groups.ts';
import { has, type Plane, type WordList } from '../grid/planes.ts';
import { createStrips, type Strips } from '../grid/strips.ts';
import { createBodies, type Bodies } from './bodies.ts';
import { createMarks, type Marks } from './marks.ts';

/** The systems that work on the plan, in the order in which they must. */
const ORDER = ['freeze', 'infect', 'vote', 'arbitrate', 'life', 'commit'] as const;
type PlanSystem = (typeof ORDER)[number];

/** The next Step, decided but not yet applied. Every Step reuses its buffers. */
export interface Plan {
  /** The systems that have worked on it. Empty if there is no plan. */
  ran: PlanSystem[];
  /** Whether `decide` has finished it. */
  isComplete: boolean;
  marks: Marks;
  /** The words in which anything can happen. A sparse field is cheap because the rest are never visited. */
  readonly active: WordList;
  readonly bodies: Bodies;
  /** Working space, which means nothing from one system to the next. */
  readonly scratch: Readonly<Record<'bordered' | 'sources' | 'patients', Plane>> & {
    readonly lists: readonly [Int32Array, Int32Array];
    readonly strips: Strips;
  };
}

export const NO_BODY = -1;

export function createPlan(field: Field): Plan {
  const [bordered, sources, patients] = Array.from({ length: 3 }, () => createPlane(field));
  return {
    ran: [],
    isComplete: false,
    marks: createMarks(field),
    active: { count: 0, words: new Int32Array(field.words) },
    bodies: createBodies(field),
    scratch: {
      bordered,
      sources,
      patients,
      lists: [new Int32Array(field.slots), new Int32Array(field.slots)],
      strips: createStrips(field),
    },
  };
}

/** Blanks every mark and body, so that a system left out of a Step leaves nothing stale behind. */
export function startPlan(plan: Plan): Marks {
  const { bodies, marks } = plan;
  plan.ran = ['freeze'];
  plan.isComplete = false;
  bodies.count = bodies.pieces.count = bodies.moverCount = 0;
  marks.all.fill(0);
  return marks;
}

/** For when the world has changed under it. One that is committed stays, as the record of the last Step. */
export function dropPlan(plan: Plan): void {
  if (!isCommitted(plan)) plan.ran = [];
  plan.isComplete = false;
}

export function isCommitted({ ran }: Plan): boolean {
  return ran.at(-1) === 'commit';
}

/** Throws, before anything has changed, unless the plan holds what `system` reads. */
export function beginSystem({ ran }: Plan, system: PlanSystem): void {
  const last = ran.at(-1);
  if (!last || last === 'commit') {
    throw new Error(
      `${system} needs freeze to run first. Spawn, kill, move, edit or write Position only before freeze or after commit.`,
    );
  }
  if (ORDER.indexOf(last) > ORDER.indexOf(system)) throw new Error(`${system} must come before ${last}.`);
  const needed = system === 'arbitrate' ? 'vote' : system === 'commit' ? 'arbitrate' : null;
  if (needed && ran.includes('infect') && !ran.includes(needed))
    throw new Error(`${system} needs ${needed} to run first, unless infect is left out too.`);
  ran.push(system);
}

export function bodyAt({ marks, bodies }: Plan, site: number): number {
  return has(marks.members, site) ? groupAt(bodies.pieces, site) : NO_BODY;
}
