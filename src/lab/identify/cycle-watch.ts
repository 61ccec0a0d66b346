import { fillsEmptyField, rulebookOf, type Organism } from '../../../systems/index.ts';
import { RepeatTracker } from './repeat-tracker.ts';
import { death, unknown, type Conclusion, type Verdict } from './identity.ts';
import { OpenPlane } from './open-plane.ts';
import { WHOLE_STATE, WITHOUT_COMPASS } from './pose.ts';
import { Prover } from './prover.ts';
import type { Specimen } from './specimen.ts';

export const DEFAULT_STEP_LIMIT = 100_000;
/** Unless a limit is named, a large pattern gets fewer Steps: about this many organisms stepped in all. */
const DEFAULT_EFFORT = 30_000_000;

/** Watches a specimen as one whole, a Step at a time, for it to die or repeat. */
export class CycleWatch {
  private provers: Prover[];
  readonly repeats = new RepeatTracker();
  effort = 0;

  constructor(
    private readonly specimen: Specimen,
    private readonly stepLimit?: number,
    readonly plane = new OpenPlane(),
  ) {
    plane.begin(specimen);
    this.provers = proversFor(specimen);
  }

  /** The share of the limit that is used up. */
  get spent(): number {
    const { generation } = this.plane;
    if (this.stepLimit !== undefined) return generation / this.stepLimit;
    return Math.max(generation / DEFAULT_STEP_LIMIT, this.effort / DEFAULT_EFFORT);
  }

  /** Gives the answer, or else takes a Step. */
  advance(): Verdict | null {
    const finding = this.observe();
    if (finding) return { ...finding, steps: this.plane.generation };
    this.effort += this.plane.effort;
    this.plane.step();
    return null;
  }

  /** Goes on after `outgrown`, with only these organisms. */
  keepOnly(organisms: readonly Organism[]): void {
    this.plane.moveWindowTo(organisms);
    this.provers = proversFor(this.specimen);
  }

  private observe(): Conclusion | null {
    const { plane, provers, repeats } = this;
    if (fillsEmptyField(this.specimen)) return unknown('b0');
    if (!plane.fits) return unknown('outgrown');
    const facts = plane.nextFacts();
    if (plane.pose.population === 0)
      return death(plane.generation, provers.length === 0 || facts.chance || facts.births);

    for (const prover of provers) {
      const cycle = prover.observe(plane, facts);
      if (cycle) return cycle;
    }
    repeats.observe(plane, facts);
    // A repeat seen within the limit is checked even if that runs past it.
    if (this.spent < 1 || provers.some((prover) => prover.isOnTrial)) return null;
    return repeats.repeatSoFar(provers.length === 0) ?? unknown('limit');
  }
}

/** Advances a watch until it has its answer. */
export function answerOf<Answer>(watch: { advance(): Answer | null }): Answer {
  for (;;) {
    const answer = watch.advance();
    if (answer) return answer;
  }
}

function proversFor(specimen: Specimen): Prover[] {
  // A cycle is proved in one of two cases: without fever, compasses do nothing, and without births, nothing is
  // random. The first is tried first, since shapes repeat sooner than whole states.
  const provers = [new Prover('fever', WITHOUT_COMPASS), new Prover('births', WHOLE_STATE)];
  return rulebookOf(specimen).mods.every(({ uniform }) => uniform) ? provers : [];
}
