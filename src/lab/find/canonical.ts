import type { Organism, Rules } from '../../../systems/index.ts';
import { formOf } from '../identify/form.ts';
import { piecesOf } from '../identify/kinship.ts';
import type { OpenPlane } from '../identify/open-plane.ts';
import { recordPeriod } from '../identify/track.ts';

/**
 * The one phase and orientation that stands for the proved cycle that the plane is in. It is `null` for
 * parts that never come near each other, since each of those is a find by itself.
 */
export function canonicalForm(plane: OpenPlane, period: number, rules: Rules): Organism[] | null {
  const { phases, hasFever } = recordPeriod(plane, period);
  return phases.some((phase) => piecesOf(phase).length === 1) ? formOf(phases, hasFever, rules) : null;
}
