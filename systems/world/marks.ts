/** What one Step decides about each site. `commit` keeps the same marks as the evidence, so the two cannot disagree. */
import type { Field } from '../grid/field.ts';
import type { Plane } from '../grid/planes.ts';
import { OUTCOMES } from './outcomes.ts';

/** How many planes each mark takes: one for a yes or no, and one for each binary digit of a number. */
export const MARKS = {
  // From freeze.
  alive: 1,
  infected: 1,
  recovering: 1,
  neighbors: 4,
  // From infect.
  members: 1,
  // From arbitrate.
  /** For each outcome, the members of the bodies that have it. */
  outcomes: OUTCOMES.length,
  /** The direction that each member's body proposed; 0 in a resting body. */
  directions: 3,
  arrivals: 1,
  /** Targets that more than one body claimed. */
  disputed: 1,
  // From life.
  deaths: 1,
  births: 1,
} as const;

export type MarkName = keyof typeof MARKS;

export type Marks = {
  readonly [Name in MarkName]: (typeof MARKS)[Name] extends 1 ? Plane : readonly Plane[];
} & {
  /** All the planes end to end, for copying or clearing in one call. */
  readonly all: Int32Array;
};

export function createMarks({ words }: Field): Marks {
  const all = new Int32Array(Object.values<number>(MARKS).reduce((sum, planes) => sum + planes) * words);
  let taken = 0;
  const plane = (): Plane => all.subarray(taken * words, ++taken * words);
  const marks = Object.entries(MARKS).map(([name, length]) => [
    name,
    length === 1 ? plane() : Array.from({ length }, plane),
  ]);
  return { ...Object.fromEntries(marks), all };
}
