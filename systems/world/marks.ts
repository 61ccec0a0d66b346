import type { Field } from './field.ts';
import { OUTCOMES } from './outcomes.ts';
import type { Digits, Plane } from './planes.ts';

/**
 * What one Step decides about each site, and why. The deciding systems fill it in as part of the plan, and
 * `commit` keeps the very same marks as the evidence, so the two cannot disagree.
 */
export interface Marks {
  // From freeze.
  readonly alive: Plane;
  readonly infected: Plane;
  readonly recovering: Plane;
  readonly neighbors: Digits;
  // From infect.
  readonly members: Plane;
  // From arbitrate.
  /** For each outcome, the members of the bodies that have it. */
  readonly outcomes: readonly Plane[];
  /** The direction that each member's body proposed; 0 in a resting body. */
  readonly directions: Digits;
  readonly arrivals: Plane;
  /** Targets that more than one body claimed. */
  readonly disputed: Plane;
  // From life.
  readonly deaths: Plane;
  readonly births: Plane;
  /** All the planes above, end to end in that order, for copying or clearing in one call. */
  readonly all: Int32Array;
}

const COUNT_DIGITS = 4;
const DIRECTION_DIGITS = 3;
const SINGLE_PLANES = 8;
export const MARK_PLANES = SINGLE_PLANES + COUNT_DIGITS + OUTCOMES.length + DIRECTION_DIGITS;

export function createMarks({ words }: Field): Marks {
  const all = new Int32Array(MARK_PLANES * words);
  let taken = 0;
  const plane = (): Plane => all.subarray(taken * words, ++taken * words);
  const planes = (length: number): Plane[] => Array.from({ length }, plane);
  return {
    alive: plane(),
    infected: plane(),
    recovering: plane(),
    neighbors: planes(COUNT_DIGITS),
    members: plane(),
    outcomes: planes(OUTCOMES.length),
    directions: planes(DIRECTION_DIGITS),
    arrivals: plane(),
    disputed: plane(),
    deaths: plane(),
    births: plane(),
    all,
  };
}

export function clearPlanes(...planes: Plane[]): void {
  for (const plane of planes) plane.fill(0);
}
