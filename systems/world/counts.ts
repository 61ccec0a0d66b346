import type { Field } from './field.ts';
import { eastOf, spreadDigit, westOf, type Digits, type Plane, type WordList } from './planes.ts';
import type { CountSet } from './rules.ts';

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
  selected.fill(0);
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    const belowFour = selectAmongFour(wanted, ones[word], twos[word]);
    const fromFour = selectAmongFour(wanted >> 4, ones[word], twos[word]);
    selected[word] = choose(eights[word], spreadDigit(wanted, 8), choose(fours[word], fromFour, belowFour));
  }
}

function selectAmongFour(wanted: CountSet, ones: number, twos: number): number {
  const zeroOrOne = choose(ones, spreadDigit(wanted, 1), spreadDigit(wanted, 0));
  const twoOrThree = choose(ones, spreadDigit(wanted, 3), spreadDigit(wanted, 2));
  return choose(twos, twoOrThree, zeroOrOne);
}

function choose(condition: number, ifSet: number, ifClear: number): number {
  return (condition & ifSet) | (~condition & ifClear);
}

function carry(a: number, b: number, c: number): number {
  return (a & b) | (c & (a ^ b));
}
