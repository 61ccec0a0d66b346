import { countBits, mix, MOVES, type World } from '../../systems/index.ts';

/** The organisms that began a Step, by the part they took in it. */
export interface StepStatistics {
  readonly ordinary: number;
  /** In a body during the Step. */
  readonly infected: number;
  readonly recovering: number;
  /** Those of the infected that moved. */
  readonly moved: number;
  /** A hash of which sites were alive, for noticing repeats. */
  readonly shape: number;
}

/** Measures the Step just taken. Call it straight after `step`, while the plan still lists that Step's words. */
export function measureStep({ evidence, plan: { active } }: World): StepStatistics {
  const moving = evidence.outcomes[MOVES];
  let [alive, infected, recovering, moved, shape] = [0, 0, 0, 0, 0];
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    if (evidence.alive[word] === 0) continue;
    alive += countBits(evidence.alive[word]);
    infected += countBits(evidence.members[word]);
    recovering += countBits(evidence.recovering[word]);
    moved += countBits(moving[word]);
    shape = (shape + mix(evidence.alive[word] ^ mix(word))) | 0;
  }
  return { ordinary: alive - infected - recovering, infected, recovering, moved, shape };
}

export function populationOf({ ordinary, infected, recovering }: StepStatistics): number {
  return ordinary + infected + recovering;
}
