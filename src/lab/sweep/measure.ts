import { bodySizes, type World } from '../../../systems/index.ts';
import {
  averageShares,
  hasDiedOut,
  isJammed,
  isLively,
  STATUS_STEPS,
  type Shares,
} from '../../session/status.ts';
import { Run } from '../../history/run.ts';
import { scenarioOfRun, type Sweep } from './sweep.ts';

/** `quiet` is alive, but neither lively nor jammed. */
export const ENDINGS = ['dead', 'quiet', 'lively', 'jammed'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The shares and the largest body are over the sweep's window, or the whole of a shorter run. */
export interface Measures extends Shares {
  readonly ending: Ending;
  readonly population: number;
  readonly largestBody: number;
  /** The generation from which it has been dead or jammed; `null` if it is neither. */
  readonly endedAt: number | null;
}

/** Plays one run of a sweep to its end. */
export function playRun(sweep: Sweep, index: number): { run: Run; world: World; measures: Measures } {
  const { window = STATUS_STEPS } = sweep;
  const goal = sweep.start + sweep.steps;
  const run = new Run({ scenario: scenarioOfRun(sweep, index), generation: goal }, 0);
  const { world } = run;
  // Running totals over the window, so that a long one costs no more than a short one.
  const total = { population: 0, infected: 0, recovering: 0, members: 0, moving: 0, shape: 0 };
  const count = (generation: number, sign: number): void => {
    const census = run.branch.statistics.at(generation)!;
    for (const name of ['population', 'members', 'moving'] as const) total[name] += sign * census[name];
  };
  const shares = (): Shares => ({
    ...averageShares([total], world.field.size),
    alive: total.population / (Math.min(world.generation, window) * world.field.size ** 2),
  });
  let largestBody = 0;
  let deadSince = hasDiedOut(world) ? 0 : null;
  let jammedSince: number | null = null;

  const afterStep = (): void => {
    count(world.generation - 1, 1);
    if (world.generation > window) count(world.generation - 1 - window, -1);
    if (goal - world.generation < window)
      for (const size of bodySizes(world.plan.bodies)) largestBody = Math.max(largestBody, size);
  };
  while (run.isSeeking) {
    run.advance(afterStep);
    const jammed = world.generation >= Math.min(goal, window) && isJammed(shares());
    jammedSince = jammed ? (jammedSince ?? world.generation) : null;
    deadSince = hasDiedOut(world) ? (deadSince ?? world.generation) : null;
  }

  const goingOn = isLively(shares()) ? 'lively' : 'quiet';
  const ending = deadSince !== null ? 'dead' : jammedSince !== null ? 'jammed' : goingOn;
  const { population } = world.index;
  return {
    run,
    world,
    measures: { ending, population, ...shares(), largestBody, endedAt: deadSince ?? jammedSince },
  };
}
