/** What becomes of a body in a Step, by number. A body MOVES from `vote` on, unless `arbitrate` stops it. */
export const MOVES = 0;
export const ZERO = 1;
export const TIE = 2;
export const EDGE = 3;
export const OCCUPIED = 4;
export const CONTESTED = 5;

export const OUTCOMES = ['moves', 'zero', 'tie', 'edge', 'occupied', 'contested'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function isResting(outcome: Outcome): boolean {
  return outcome === 'zero' || outcome === 'tie';
}

export function isBlocked(outcome: Outcome): boolean {
  return outcome !== 'moves' && !isResting(outcome);
}
