import { SYSTEM_ORDER, type SystemName } from '../about.ts';
import { createPlane, type Field } from '../grid/field.ts';
import { forEachInGroups, groupAt } from '../grid/groups.ts';
import { has, type Plane, type WordList } from '../grid/planes.ts';
import { createStrips, type Strips } from '../grid/strips.ts';
import { createBodies, type Bodies } from './bodies.ts';
import { releaseKilled } from './entities.ts';
import { stepJournal, type Act, type Cause, type StepJournal } from './journal.ts';
import { createMarks, type Marks } from './marks.ts';
import type { ModError } from '../step.ts';
import type { World } from './world.ts';

/** The next Step, decided but not yet applied. Every Step reuses its buffers. */
export interface Plan {
  /** The systems that have had their turn in this plan, on or off. Empty if there is no plan. */
  ran: SystemName[];
  /** Whether `decide` has finished it. */
  isComplete: boolean;
  /** Whether its Step has ended. It then stays only as the record of that Step. */
  isOver: boolean;
  /** While `step` runs, the game's systems that its list has called, however they were wrapped. */
  called: SystemName[] | null;
  marks: Marks;
  /** The journal of the planned Step. It shares the plan's `marks`. */
  journal: StepJournal;
  /** Those whom a mod keeps out of the fever in this Step. */
  readonly exempt: Plane;
  /** By row, why a mod gave a body another proposal. */
  readonly steered: Map<number, Cause>;
  /** Whether a system called `random` in this Step. */
  usedRandom: boolean;
  /** What a mod threw while `decide` was foretelling the Step, which is then foretold as changing nothing. */
  failure: ModError | null;
  /** The instructions that mods from source have used in the latest Step. They share one limit. */
  sourceWork: number;
  /** The words in which anything can happen. A sparse field is cheap because the rest are never visited. */
  readonly active: WordList;
  readonly bodies: Bodies;
  /** Working space, which means nothing from one system to the next. */
  readonly scratch: Readonly<Record<'bordered' | 'sources' | 'outsiders' | 'patients', Plane>> & {
    readonly lists: readonly [Int32Array, Int32Array];
    readonly strips: Strips;
  };
}

export const NO_BODY = -1;

export function createPlan(field: Field): Plan {
  const [exempt, bordered, sources, outsiders, patients] = Array.from({ length: 5 }, () =>
    createPlane(field),
  );
  const marks = createMarks(field);
  return {
    ran: [],
    isComplete: false,
    isOver: false,
    called: null,
    marks,
    journal: stepJournal(field, marks, []),
    exempt,
    steered: new Map(),
    usedRandom: false,
    failure: null,
    sourceWork: 0,
    active: { count: 0, words: new Int32Array(field.words) },
    bodies: createBodies(field),
    scratch: {
      bordered,
      sources,
      outsiders,
      patients,
      lists: [new Int32Array(field.slots), new Int32Array(field.slots)],
      strips: createStrips(field),
    },
  };
}

/** Blanks every mark and body, so that a system left out of a Step leaves nothing stale behind. */
export function startPlan(world: World): Marks {
  const { field, plan } = world;
  const { bodies, marks } = plan;
  checkTurn(plan, 'freeze');
  // When systems are called by hand nothing ends their Step, so its journal is closed here.
  if (isCommitted(plan) && !plan.isOver) world.changes = [];
  plan.ran = ['freeze'];
  plan.isComplete = plan.isOver = false;
  plan.failure = null;
  const hadRulings = plan.journal.rulings.length > 0;
  plan.journal = stepJournal(field, marks, world.changes);
  bodies.count = bodies.pieces.count = bodies.moverCount = 0;
  marks.all.fill(0);
  if (hadRulings) plan.exempt.fill(0);
  if (plan.steered.size > 0) plan.steered.clear();
  releaseKilled(world);
  return marks;
}

/** Discards the plan, because the world has changed under it. A committed plan stays, as the record of the last Step. */
export function dropPlan(plan: Plan): void {
  if (!isCommitted(plan)) plan.ran = [];
  plan.isComplete = false;
}

export function isCommitted({ ran }: Plan): boolean {
  return ran.length > 0 && ran[ran.length - 1] === 'commit';
}

/** Throws, before anything has changed, unless the plan holds what `system` reads. */
export function beginSystem(plan: Plan, system: SystemName): void {
  checkTurn(plan, system);
  const { ran } = plan;
  const last = ran.at(-1);
  if (!last || last === 'commit') {
    throw new Error(
      `${system} needs freeze to run first. Spawn, kill, move, edit or write Position only before freeze or after commit.`,
    );
  }
  if (placeOf(last) > placeOf(system)) throw new Error(`${system} must come before ${last}.`);
  const needed = system === 'arbitrate' ? 'vote' : system === 'commit' ? 'arbitrate' : null;
  if (needed && ran.includes('infect') && !ran.includes(needed))
    throw new Error(`${system} needs ${needed} to run first, unless infect is left out too.`);
  ran.push(system);
}

/** Within `step`, each of the game's systems runs at most once, in order. By hand, one may be tried again. */
export function checkTurn({ called }: Plan, system: SystemName): void {
  if (!called) return;
  if (called.includes(system)) throw new Error(`${system} is listed twice.`);
  const later = called.find((other) => placeOf(other) > placeOf(system));
  if (later) throw new Error(`${system} must come before ${later}.`);
  if (system === 'tick' && !called.includes('commit')) throw new Error(NEEDS_COMMIT);
  called.push(system);
}
export const NEEDS_COMMIT = 'A Step needs commit, and tick must come after it.';

export function placeOf(system: SystemName): number {
  return SYSTEM_ORDER.indexOf(system);
}

export function bodyAt({ marks, bodies }: Plan, site: number): number {
  return has(marks.members, site) ? groupAt(bodies.pieces, site) : NO_BODY;
}

/** Each steered body's cause with its members' sites, which outlive the body's row. */
export function steeredMembers({ steered, bodies }: Plan): Act[] {
  const acts = new Map(Array.from(steered, ([row, cause]): [number, Act] => [row, { ...cause, sites: [] }]));
  if (acts.size > 0) forEachInGroups(bodies.pieces, (site, row) => acts.get(row)?.sites.push(site));
  return [...acts.values()];
}
