/**
 * The arithmetic of a vote. Scaled by √2, each part of a sum of unit vectors is p·√2 + q for integers p and q,
 * whose sign follows from integers alone. Even on the largest field they stay far below 2⁵³.
 */
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST } from '../grid/compass.ts';

export const ZERO_SUM = -1;
export const EXACT_TIE = -2;

/** By the signs of south and east, each plus one. */
const HEADING_BY_SIGNS = [NORTH_WEST, NORTH, NORTH_EAST, WEST, ZERO_SUM, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST];

/** The heading nearest to the sum of the eight counts from `votes[at]` on, or else ZERO_SUM or EXACT_TIE. */
export function nearestDirection(votes: ArrayLike<number>, at = 0): number {
  const northEastward = votes[at + NORTH_EAST] - votes[at + SOUTH_WEST];
  const southEastward = votes[at + SOUTH_EAST] - votes[at + NORTH_WEST];
  const eastP = votes[at + EAST] - votes[at + WEST];
  const eastQ = southEastward + northEastward;
  const southP = votes[at + SOUTH] - votes[at + NORTH];
  const southQ = southEastward - northEastward;

  const east = sign(eastP, eastQ);
  const south = sign(southP, southQ);
  if (east === 0 && south === 0) return ZERO_SUM;

  const wideP = east * eastP;
  const wideQ = east * eastQ;
  const tallP = south * southP;
  const tallQ = south * southQ;
  const eastCounts = outweighs(wideP, wideQ, tallP, tallQ);
  const southCounts = outweighs(tallP, tallQ, wideP, wideQ);
  if (eastCounts === 0 || southCounts === 0) return EXACT_TIE;
  return HEADING_BY_SIGNS[(southCounts > 0 ? south + 1 : 1) * 3 + (eastCounts > 0 ? east + 1 : 1)];
}

/** The sign of length − other·tan 22.5°, where tan 22.5° = √2 − 1 marks the line halfway between two headings. */
function outweighs(p: number, q: number, otherP: number, otherQ: number): number {
  return sign(p - (otherQ - otherP), q - (2 * otherP - otherQ));
}

/** The sign of p·√2 + q. Squaring each term while keeping its sign does not change which is larger. */
function sign(p: number, q: number): number {
  return Math.sign(2 * p * Math.abs(p) + q * Math.abs(q)) | 0;
}
