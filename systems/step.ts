/** The order of a Step, written once. */
import type { About } from './about.ts';
import { arbitrate } from './arbitrate.ts';
import { commit } from './commit.ts';
import { freeze } from './freeze.ts';
import { infect } from './infect.ts';
import { life } from './life.ts';
import { tick } from './tick.ts';
import { vote } from './vote.ts';
import { isCommitted, type Plan } from './world/plan.ts';
import type { World } from './world/world.ts';

export type System<Of extends World = World> = (world: Of) => void;
type GameSystem = System & { readonly about: About };

/** These write only the plan, so the inspector can run them ahead of time. */
const DECIDING: readonly GameSystem[] = [freeze, infect, vote, arbitrate, life];
/** These change the world. */
const APPLYING: readonly GameSystem[] = [commit, tick];

export const GAME_SYSTEMS: readonly GameSystem[] = Object.freeze([...DECIDING, ...APPLYING]);
/** The same list, with a type that lets a program splice in plain functions. */
export const SYSTEMS: readonly System[] = GAME_SYSTEMS;

/** Runs the systems in turn. The list may hold systems of your own, and may leave out infect, life or tick. */
export function step<Of extends World>(world: Of, systems: readonly System<Of>[] = SYSTEMS): void {
  if (systems !== SYSTEMS) checkList(systems);
  // No earlier plan may stand in for a system that the list lacks.
  world.plan.ran = [];
  world.plan.isComplete = false;
  let committed = false;
  for (const system of systems) {
    if (system === tick && !committed) break;
    system(world);
    committed ||= isCommitted(world.plan);
  }
  if (!committed) throw new Error('A Step needs commit, and tick must come after it.');
}

/**
 * The plan of the next Step. It is kept until an edit or a Step, so this and `finishStep` are for hosts that
 * never write components directly.
 */
export function decide(world: World): Plan {
  if (!world.plan.isComplete) for (const system of DECIDING) system(world);
  world.plan.isComplete = true;
  return world.plan;
}

/** A Step that reuses the plan, if the inspector has already had it decided. */
export function finishStep(world: World): void {
  decide(world);
  for (const system of APPLYING) system(world);
}

/** Refuses a list before it changes anything. A system that is missing is noticed by the one that needs it. */
function checkList(systems: unknown): void {
  if (!Array.isArray(systems)) throw new Error('step takes a list of systems.');
  const stray = systems.findIndex((system) => typeof system !== 'function');
  if (stray >= 0) throw new Error(`Entry ${stray} of the list of systems is not a function.`);
  const known = (systems as System[]).filter((system) => SYSTEMS.includes(system));
  const repeated = known.find((system, at) => known.indexOf(system) < at);
  if (repeated) throw new Error(`${repeated.name} is listed twice.`);
  const late = known.findIndex((system, at) => SYSTEMS.indexOf(system) < SYSTEMS.indexOf(known[at - 1]));
  if (late >= 0) throw new Error(`${known[late].name} must come before ${known[late - 1].name}.`);
}
