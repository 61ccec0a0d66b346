import { HEADINGS, type Census, type World } from '../../../systems/index.ts';
import {
  averageShares,
  hasDiedOut,
  isJammed,
  isLively,
  STATUS_STEPS,
  type Shares,
} from '../../session/status.ts';
import { Run } from '../../history/run.ts';
import { measureStep } from '../../history/statistics.ts';
import { scenarioOfRun, type Sweep } from './sweep.ts';

/** `quiet` is alive, but neither lively nor jammed. */
export const ENDINGS = ['dead', 'quiet', 'lively', 'jammed'] as const;
export type Ending = (typeof ENDINGS)[number];

/** The shares and the largest body are over the last STATUS_STEPS Steps, or the whole of a shorter run. */
export interface Measures extends Shares {
  readonly ending: Ending;
  readonly population: number;
  readonly largestBody: number;
  /** The generation from which it has been dead or jammed; `null` if it is neither. */
  readonly endedAt: number | null;
}

/** Plays one run of a sweep to its end. */
export function playRun(sweep: Sweep, index: number): { world: World; measures: Measures } {
  const goal = sweep.start + sweep.steps;
  const run = new Run({ scenario: scenarioOfRun(sweep, index), generation: goal }, 0);
  const { world } = run;
  const recent: Census[] = [];
  const shares = (): Shares => averageShares(recent, world.field.size);
  let largestBody = 0;
  let deadSince = hasDiedOut(world) ? 0 : null;
  let jammedSince: number | null = null;

  const afterStep = (): void => {
    if (recent.push(measureStep(world)) > STATUS_STEPS) recent.shift();
    if (goal - world.generation < STATUS_STEPS) largestBody = Math.max(largestBody, largestBodyOf(world));
  };
  while (run.isSeeking) {
    run.advance(afterStep);
    const jammed = recent.length >= Math.min(goal, STATUS_STEPS) && isJammed(shares());
    jammedSince = jammed ? (jammedSince ?? world.generation) : null;
    deadSince = hasDiedOut(world) ? (deadSince ?? world.generation) : null;
  }

  const goingOn = isLively(shares()) ? 'lively' : 'quiet';
  const ending = deadSince !== null ? 'dead' : jammedSince !== null ? 'jammed' : goingOn;
  const { population } = world.index;
  return {
    world,
    measures: { ending, population, ...shares(), largestBody, endedAt: deadSince ?? jammedSince },
  };
}

/** Straight after a Step, while the plan still holds its bodies. Every member casts one vote. */
function largestBodyOf({ plan: { bodies } }: World): number {
  let largest = 0;
  for (let body = 0; body < bodies.count; body++) {
    let size = 0;
    for (let heading = 0; heading < HEADINGS; heading++) size += bodies.votes[body * HEADINGS + heading];
    largest = Math.max(largest, size);
  }
  return largest;
}
