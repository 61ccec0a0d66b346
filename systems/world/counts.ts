import type { Field } from './field.ts';
import { eastOf, spreadDigit, westOf, type Digits, type Plane, type WordList } from './planes.ts';
import type { CountSet } from './rules.ts';

const COUNTS = Int32Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8);

/** Adds up the eight neighbors of a word's 32 sites at once, as a circuit of adders would. */
export function countNeighbors({ rowWords }: Field, bordered: Plane, word: number, counts: Digits): void {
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

/** Fills `selected` with the sites, in the active words, whose count is one of `wanted`. */
export function selectByCount(counts: Digits, wanted: CountSet, active: WordList, selected: Plane): void {
  const [ones, twos, fours, eights] = counts;
  const [if0, if1, if2, if3, if4, if5, if6, if7, if8] = COUNTS.map((count) => spreadDigit(wanted, count));
  const { words, count } = active;
  selected.fill(0);
  for (let at = 0; at < count; at++) {
    const word = words[at];
    const one = ones[word];
    const two = twos[word];
    const belowFour = choose(two, choose(one, if3, if2), choose(one, if1, if0));
    const fromFour = choose(two, choose(one, if7, if6), choose(one, if5, if4));
    selected[word] = choose(eights[word], if8, choose(fours[word], fromFour, belowFour));
  }
}

function choose(condition: number, ifSet: number, ifClear: number): number {
  return ifClear ^ (condition & (ifSet ^ ifClear));
}

function carry(a: number, b: number, c: number): number {
  return (a & b) | (c & (a ^ b));
}
