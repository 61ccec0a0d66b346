import type { Organism } from '../../../systems/index.ts';
import { kindOfCycle, type Cycle } from './identity.ts';
import type { StepFacts, OpenPlane } from './open-plane.ts';
import { fingerprint, poseOfOrganisms, WITHOUT_COMPASS } from './pose.ts';

/** A repeat has to hold this many times over the second half of the run. */
const FEWEST_PERIODS = 2;

/** What each generation looked like, for the cycles that cannot be proved because newborns draw their compasses. */
export class RepeatTracker {
  private readonly prints: number[] = [];
  private readonly xs: number[] = [];
  private readonly ys: number[] = [];
  private readonly lastSeen = { births: -1, fever: -1, moves: -1, chance: -1 };

  observe({ pose, corner, generation }: OpenPlane, facts: StepFacts): void {
    this.prints.push(fingerprint(pose, WITHOUT_COMPASS));
    this.xs.push(corner[0]);
    this.ys.push(corner[1]);
    if (facts.births) this.lastSeen.births = generation;
    if (facts.fever) this.lastSeen.fever = generation;
    if (facts.moves) this.lastSeen.moves = generation;
    if (facts.chance) this.lastSeen.chance = generation;
  }

  /** The last generation that was observed. */
  get last(): number {
    return this.prints.length - 1;
  }

  /** Whether a generation looked like these organisms, compasses aside. */
  saw(generation: number, organisms: readonly Organism[]): boolean {
    const pose = poseOfOrganisms(organisms);
    const isThere = pose.left === this.xs[generation] && pose.top === this.ys[generation];
    return isThere && fingerprint(pose, WITHOUT_COMPASS) === this.prints[generation];
  }

  /** The cycle that has held over the second half of the run, if there is one and it is of a kind that has no proof. */
  repeatSoFar(modsForbidProof: boolean): Cycle | null {
    const { xs, ys, lastSeen } = this;
    const end = this.last;
    const half = Math.floor(end / 2);
    const period = this.shortestPeriod(half, end);
    if (period === 0 || period * FEWEST_PERIODS > end - half) return null;
    const isInCycle = (generation: number): boolean => generation > end - period;
    const dependsOnMod = modsForbidProof || isInCycle(lastSeen.chance);
    if (!dependsOnMod && !(isInCycle(lastSeen.births) && isInCycle(lastSeen.fever))) return null;

    let after = half;
    while (after > 0 && this.sameStep(after - 1, after - 1 + period)) after--;
    const [dx, dy] = [xs[end] - xs[end - period], ys[end] - ys[end - period]];
    return {
      kind: kindOfCycle(period, [dx, dy], isInCycle(lastSeen.moves)),
      proved: false,
      period,
      dx,
      dy,
      after,
      ...(dependsOnMod && { dependsOnMod }),
    };
  }

  /** By the prefix function of Knuth, Morris and Pratt, over the Steps from `first` to `end`. */
  private shortestPeriod(first: number, end: number): number {
    const borders = new Int32Array(end - first);
    let border = 0;
    for (let at = 1; at < borders.length; at++) {
      while (border > 0 && !this.sameStep(first + at, first + border)) border = borders[border - 1];
      if (this.sameStep(first + at, first + border)) border++;
      borders[at] = border;
    }
    return borders.length - border;
  }

  /** Whether the Steps taken from two generations began alike and shifted alike. */
  private sameStep(a: number, b: number): boolean {
    const { prints, xs, ys } = this;
    return (
      prints[a] === prints[b] &&
      xs[a + 1] - xs[a] === xs[b + 1] - xs[b] &&
      ys[a + 1] - ys[a] === ys[b + 1] - ys[b]
    );
  }
}
