import type { Point } from '../../../systems/index.ts';
import { kindOfCycle, shiftBetween, type Cycle } from './identity.ts';
import type { StepFacts, OpenPlane } from './open-plane.ts';
import { fingerprint, samePose, type Detail, type Pose } from './pose.ts';

interface Trial {
  readonly pose: Pose;
  readonly corner: Point;
  readonly after: number;
  readonly period: number;
  bodiesMove: boolean;
}

/**
 * Proves a cycle in which `absentFact` never happens, by a repeat in the given detail. Fingerprints only suggest
 * the period: the cycle is then run once more and compared exactly.
 */
export class Prover {
  private readonly seenAt = new Map<number, number>();
  private trial: Trial | null = null;

  constructor(
    private readonly absentFact: 'births' | 'fever',
    private readonly detail: Detail,
  ) {}

  get isOnTrial(): boolean {
    return this.trial !== null;
  }

  /** Call it at every generation, with the facts of the Step about to be taken. */
  observe(plane: OpenPlane, facts: StepFacts): Cycle | null {
    if (facts[this.absentFact] || facts.chance) {
      if (this.seenAt.size > 0) this.seenAt.clear();
      this.trial = null;
      return null;
    }
    const { pose, corner, generation } = plane;
    if (!this.trial) {
      const print = fingerprint(pose, this.detail);
      const after = this.seenAt.get(print);
      this.seenAt.set(print, generation);
      if (after === undefined) return null;
      this.trial = { pose, corner, after, period: generation - after, bodiesMove: false };
    }

    const { trial } = this;
    const { after, period } = trial;
    trial.bodiesMove ||= facts.moves;
    if (generation < after + 2 * period) return null;
    this.trial = null;
    if (!samePose(trial.pose, pose, this.detail)) return null;
    const [dx, dy] = shiftBetween(trial.corner, corner);
    return { kind: kindOfCycle(period, [dx, dy], trial.bodiesMove), proved: true, period, dx, dy, after };
  }
}
