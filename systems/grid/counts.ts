import type { Field } from './field.ts';
import { eastOf, spreadDigit, westOf, type Digits, type Plane, type WordList } from './planes.ts';

export const MAX_NEIGHBORS = 8;

/** A set of neighbor counts: bit n stands for n neighbors. */
export type CountSet = number;
export const ALL_COUNTS: CountSet = (1 << (MAX_NEIGHBORS + 1)) - 1;

export function hasCount(counts: CountSet, count: number): boolean {
  return ((counts >> count) & 1) === 1;
}

export function listCounts(counts: CountSet): number[] {
  return Array.from({ length: MAX_NEIGHBORS + 1 }, (_, count) => count).filter((count) =>
    hasCount(counts, count),
  );
}

/** Lists the words that hold a site of `bordered`, or a neighbor of one. */
export function listWordsNear({ rowWords, inside }: Field, bordered: Plane, near: WordList): void {
  const { words } = near;
  let [count, before, here] = [0, 0, 0];
  for (let word = rowWords; word < bordered.length - rowWords - 1; word++) {
    const after = bordered[word + 1 - rowWords] | bordered[word + 1] | bordered[word + 1 + rowWords];
    if (((before >>> 31) | here | (after & 1)) !== 0 && inside[word] !== 0) words[count++] = word;
    before = here;
    here = after;
  }
  near.count = count;
}

export function countNeighbors(field: Field, bordered: Plane, active: WordList, counts: Digits): void {
  for (let at = 0; at < active.count; at++) countInWord(field, bordered, active.words[at], counts);
}

/** Adds up the eight neighbors of a word's 32 sites at once, as a circuit of adders would. */
function countInWord({ rowWords }: Field, bordered: Plane, word: number, counts: Digits): void {
  const northWest = westOf(bordered, word - rowWords);
  const north = bordered[word - rowWords];
  const northEast = eastOf(bordered, word - rowWords);
  const west = westOf(bordered, word);
  const east = eastOf(bordered, word);
  const southWest = westOf(bordered, word + rowWords);
  const south = bordered[word + rowWords];
  const southEast = eastOf(bordered, word + rowWords);

  const onesAbove = northWest ^ north ^ northEast;
  const twosAbove = carry(northWest, north, northEast);
  const onesBelow = southWest ^ south ^ southEast;
  const twosBelow = carry(southWest, south, southEast);
  const onesBeside = west ^ east;
  const twosBeside = west & east;

  const twosCarried = carry(onesAbove, onesBeside, onesBelow);
  const twos = twosAbove ^ twosBeside ^ twosBelow;
  const fours = carry(twosAbove, twosBeside, twosBelow);
  const foursCarried = twos & twosCarried;

  counts[0][word] = onesAbove ^ onesBeside ^ onesBelow;
  counts[1][word] = twos ^ twosCarried;
  counts[2][word] = fours ^ foursCarried;
  counts[3][word] = fours & foursCarried;
}

/** Leaves in `plane` only the sites whose count is one of `wanted`. */
export function keepCounts(plane: Plane, counts: Digits, wanted: CountSet, active: WordList): void {
  const [ones, twos, fours, eights] = counts;
  const if0 = spreadDigit(wanted, 0);
  const if1 = spreadDigit(wanted, 1);
  const if2 = spreadDigit(wanted, 2);
  const if3 = spreadDigit(wanted, 3);
  const if4 = spreadDigit(wanted, 4);
  const if5 = spreadDigit(wanted, 5);
  const if6 = spreadDigit(wanted, 6);
  const if7 = spreadDigit(wanted, 7);
  const if8 = spreadDigit(wanted, 8);
  const { words, count } = active;
  for (let at = 0; at < count; at++) {
    const word = words[at];
    const one = ones[word];
    const two = twos[word];
    const belowFour = choose(two, choose(one, if3, if2), choose(one, if1, if0));
    const fromFour = choose(two, choose(one, if7, if6), choose(one, if5, if4));
    plane[word] &= choose(eights[word], if8, choose(fours[word], fromFour, belowFour));
  }
}

function choose(condition: number, ifSet: number, ifClear: number): number {
  return ifClear ^ (condition & (ifSet ^ ifClear));
}

function carry(a: number, b: number, c: number): number {
  return (a & b) | (c & (a ^ b));
}
