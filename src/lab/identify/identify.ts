import { fillsEmptyField, rulebookOf } from '../../../systems/index.ts';
import { RepeatTracker } from './repeat-tracker.ts';
import { death, unknown, type Conclusion, type Identity } from './identity.ts';
import { OpenPlane } from './open-plane.ts';
import { WHOLE_STATE, WITHOUT_COMPASS } from './pose.ts';
import { Prover } from './prover.ts';
import type { Specimen } from './specimen.ts';

export const DEFAULT_STEP_LIMIT = 100_000;
/** Unless a limit is named, a large pattern gets fewer Steps: about this many organisms stepped in all. */
const DEFAULT_EFFORT = 30_000_000;

/** Says what becomes of a specimen on an open plane, within `stepLimit` Steps. */
export function identify(specimen: Specimen, stepLimit?: number): Identity {
  const identification = new Identification(specimen, stepLimit);
  for (;;) {
    const identity = identification.advance();
    if (identity) return identity;
  }
}

/** `identify`, a Step at a time, for a host that shows progress or gives up early. */
export class Identification {
  private readonly provers: Prover[];
  private readonly repeats = new RepeatTracker();
  private effort = 0;

  constructor(
    private readonly specimen: Specimen,
    private readonly stepLimit?: number,
    readonly plane = new OpenPlane(),
  ) {
    plane.begin(specimen);
    // A cycle is proved in one of two cases: without fever, compasses do nothing, and without births, nothing is
    // random. The first is tried first, since shapes repeat sooner than whole states.
    const provers = [new Prover('fever', WITHOUT_COMPASS), new Prover('births', WHOLE_STATE)];
    this.provers = rulebookOf(specimen).mods.every(({ uniform }) => uniform) ? provers : [];
  }

  /** Gives the answer, or else takes a Step. */
  advance(): Identity | null {
    const finding = this.observe();
    if (finding) return { ...finding, steps: this.plane.generation };
    this.effort += this.plane.effort;
    this.plane.step();
    return null;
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
    if (this.hasStepsLeft() || provers.some((prover) => prover.isOnTrial)) return null;
    return repeats.repeatSoFar(provers.length === 0) ?? unknown('limit');
  }

  private hasStepsLeft(): boolean {
    const { generation } = this.plane;
    if (this.stepLimit !== undefined) return generation < this.stepLimit;
    return generation < DEFAULT_STEP_LIMIT && this.effort < DEFAULT_EFFORT;
  }
}
