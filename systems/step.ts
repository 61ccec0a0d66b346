/** Runs a world's rulebook, or a program's own list of systems. */
import { SYSTEM_ORDER, type SystemName } from './about.ts';
import { createPlane } from './grid/field.ts';
import { gameSystem, SYSTEMS, type ListedSystem, type System } from './rulebook.ts';
import { backUp } from './world/backup.ts';
import { refreshIndex } from './world/direct-changes.ts';
import { releaseKilled, sortQueryIfShuffled } from './world/entities.ts';
import type { Standing } from './world/journal.ts';
import { beginSystem, isCommitted, NEEDS_COMMIT, placeOf, type Plan } from './world/plan.ts';
import { markRunning } from './world/position-index.ts';
import { OUTSIDE_THE_PLAN } from './world/timing.ts';
import type { World } from './world/world.ts';

/** A mod's system threw. The world is as it was before the Step, and `cause` is what was thrown. */
export class ModError extends Error {
  override readonly name = 'ModError';
  /** Of a mod that runs from its source. */
  readonly line: number | null;

  constructor(
    readonly mod: string,
    readonly system: string,
    cause: unknown,
    part: 'system' | 'measure' = 'system',
  ) {
    const words = cause instanceof Error ? cause.message : String(cause);
    const line =
      cause instanceof Error && 'line' in cause && typeof cause.line === 'number' ? cause.line : null;
    super(`The mod ${mod} failed in its ${part} ${system}${line ? `, at line ${line}` : ''}: ${words}`, {
      cause,
    });
    this.line = line;
  }
}

/** Is called in place of each system, and must call `run` once. */
export type Watch = (system: ListedSystem, run: () => void) => void;

const COMMIT = placeOf('commit');

/**
 * Takes one Step, by the world's rulebook or else by a list, which may hold systems of your own and may leave out
 * infect, life or tick. A wrapper counts as the system that it calls. If anything throws, the world is as it was, but
 * for what was done with `addComponent`, a new size or a new list of mods.
 */
export function step<Of extends World>(world: Of, systems?: readonly System<Of>[]): void {
  takeStep(world, systems === undefined ? world.rulebook.systems : listed(systems));
}

/** A Step by the rulebook, for a tool that looks at the world between the systems. */
export function watchStep(world: World, watch: Watch): void {
  takeStep(world, world.rulebook.systems, watch);
}

/** Runs just these systems of the world's rulebook, by name, so that one can be tested alone. */
export function runSystems(world: World, ...names: string[]): void {
  const { systems } = world.rulebook;
  for (const name of names) {
    if (typeof name !== 'string')
      throw new TypeError("runSystems takes names, as in runSystems(world, 'freeze', 'life').");
    const system = systems.find((each) => each.name === name);
    if (!system)
      throw new Error(
        `There is no system named ${name}; use ${systems.map((each) => each.name).join(', ')}.`,
      );
    const beginsStep = systems.indexOf(system) <= systems.findIndex((each) => each.name === 'freeze');
    if (beginsStep && isCommitted(world.plan) && !world.plan.isOver) endStep(world);
    if (!world.plan.called) world.plan.sourceWork = 0;
    refreshIndex(world);
    run(world, system);
  }
}

/**
 * The plan of the next Step, with its journal. It is kept until an edit or a Step, so this and `finishStep` are for
 * hosts that never write components directly. The game's deciding systems write only the plan, but a mod's may write
 * anything, so under mods the whole Step is taken and taken back.
 */
export function decide(world: World): Plan {
  const { plan, rulebook } = world;
  if (plan.isComplete) return plan;
  if (!hasForeign(rulebook.systems)) {
    plan.sourceWork = 0;
    refreshIndex(world);
    for (const system of rulebook.systems) if (isDeciding(system)) run(world, system);
  } else {
    try {
      takeStep(world, rulebook.systems)?.();
    } catch (error) {
      foretellFailure(world, error);
    }
  }
  plan.isComplete = true;
  return plan;
}

/** A Step that reuses the plan, if `decide` has made it without taking the Step. */
export function finishStep(world: World): void {
  const { plan, rulebook } = world;
  if (plan.isComplete && plan.failure) throw plan.failure;
  if (!plan.isComplete || hasForeign(rulebook.systems)) {
    try {
      return step(world);
    } catch (error) {
      throw foretellFailure(world, error);
    }
  }
  for (const system of rulebook.systems) if (system.isGameSystem && !isDeciding(system)) run(world, system);
  endStep(world);
}

/** Makes a mod's failure the plan, so that an endless loop is waited for only once. Any other error is thrown on. */
function foretellFailure(world: World, error: unknown): ModError {
  if (!(error instanceof ModError)) throw error;
  run(world, gameSystem('freeze'));
  world.plan.isComplete = true;
  return (world.plan.failure = error);
}

/** Returns the way to take the Step back, if it had systems that could have thrown. */
function takeStep(world: World, systems: readonly ListedSystem[], watch?: Watch): (() => void) | undefined {
  const { plan } = world;
  if (plan.called) throw new Error('A system cannot take a Step of the world that it runs in.');
  // The plan is begun anew, so that what an earlier one decided cannot stand in for a system that the list lacks.
  if (isCommitted(plan) && !plan.isOver) world.changes = [];
  plan.ran = [];
  plan.isComplete = plan.isOver = plan.usedRandom = false;
  plan.sourceWork = 0;
  refreshIndex(world);
  const isWhole = systems === world.rulebook.systems;
  const takeBack = isWhole && !hasForeign(systems) ? undefined : backUp(world);
  const start = systems[0]?.isGameSystem === false ? standingOf(world) : null;
  const called: SystemName[] = (plan.called = []);
  try {
    for (const system of systems) {
      if (watch) watch(system, () => run(world, system));
      else run(world, system);
    }
    if (!called.includes('commit')) throw new Error(NEEDS_COMMIT);
  } catch (error) {
    takeBack?.();
    plan.ran = [];
    throw error;
  } finally {
    plan.called = null;
  }
  if (start) plan.journal.start = start;
  endStep(world);
  return takeBack;
}

function run(world: World, system: ListedSystem): void {
  const { name, mod, isGameSystem, isOff } = system;
  if (isOff) return isDeciding(system) ? passTurn(world.plan, name as SystemName) : undefined;
  world.running = system;
  const { ran } = world.plan;
  try {
    system.run(world);
    if (mod !== null && ran.length > 0 && world.plan.ran.length === 0)
      throw new Error(`Removing an organism belongs ${OUTSIDE_THE_PLAN.words}.`);
    // The index is refreshed at once, so that a Position which this system wrote goes into the journal as its doing.
    if (!isGameSystem) refreshIndex(world);
  } catch (error) {
    throw mod === null ? error : new ModError(mod, name, error);
  } finally {
    world.running = null;
  }
}

/** A system that is off still has its place, by which the mods' calls are timed. */
function passTurn(plan: Plan, name: SystemName): void {
  beginSystem(plan, name);
  plan.journal.off.push(name);
}

function endStep(world: World): void {
  world.changes = [];
  world.plan.isOver = true;
  releaseKilled(world);
  sortQueryIfShuffled(world);
}

function hasForeign(systems: readonly ListedSystem[]): boolean {
  return systems.some(({ isGameSystem, isOff }) => !isGameSystem && !isOff);
}

function isDeciding({ name, isGameSystem }: ListedSystem): boolean {
  return isGameSystem && placeOf(name as SystemName) < COMMIT;
}

function standingOf({ field, index, components: { Infection, Clocks } }: World): Standing {
  const [infected, recovering] = [createPlane(field), createPlane(field)];
  markRunning(index, [Infection.left, infected], [Clocks.break, recovering]);
  return { alive: index.occupied.slice(), infected, recovering };
}

/** Checks the list itself. One of the game's systems inside a wrapper can be checked only when it runs. */
function listed(systems: unknown): ListedSystem[] {
  if (!Array.isArray(systems)) throw new Error('step takes a list of systems.');
  const list = systems.map((system: System, at): ListedSystem => {
    if (typeof system !== 'function')
      throw new Error(`Entry ${at} of the list of systems is not a function.`);
    if (SYSTEMS.includes(system)) return gameSystem(SYSTEM_ORDER[SYSTEMS.indexOf(system)]);
    const about = { name: system.name, rule: '', reads: [], writes: [] };
    return { ...about, mod: null, isGameSystem: false, canBeOff: false, isOff: false, run: system };
  });
  const names = list.flatMap(({ name, isGameSystem }) => (isGameSystem ? (name as SystemName) : []));
  const repeated = names.find((name, at) => names.indexOf(name) < at);
  if (repeated) throw new Error(`${repeated} is listed twice.`);
  const late = names.findIndex((name, at) => placeOf(name) < placeOf(names[at - 1]));
  if (late >= 0) throw new Error(`${names[late]} must come before ${names[late - 1]}.`);
  return list;
}
