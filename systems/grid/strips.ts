/**
 * Finds which sites of a plane touch, corners included, by union-find over strips.
 *
 * Rows are taken in pairs, as bands. A strip is an unbroken stretch of a band's columns, within one word, that
 * each hold a site. The sites of a strip always touch, so there are about a quarter as many things to join.
 *
 *     sites    # . # . . # # . #
 *              . # . . . . # . .
 *     strips   a a a . . b b . c
 */
import { siteAt, type Edges, type Field } from './field.ts';
import {
  countBits,
  eastOf,
  firstInEachRun,
  firstSite,
  has,
  lesser,
  runStarts,
  upToFirst,
  westOf,
  withoutFirst,
  type Plane,
} from './planes.ts';

export interface Strips {
  count: number;
  /** The words in the upper rows of the bands, where the band holds any site. Strips are numbered in this order. */
  readonly words: Int32Array;
  wordCount: number;
  /** At each of those words, the columns that hold a site. */
  readonly columns: Plane;
  /** At each of those words, the number of its first strip. */
  readonly first: Int32Array;
  /** For each strip, an earlier strip of its group, or itself if it is the group's first. */
  readonly parent: Int32Array;
  /** For the first strip of each group, working space for `findGroups`. */
  readonly label: Int32Array;
}

const WEST_END = 1;
const EAST_END = 1 << 31;

export function createStrips({ words, slots }: Field): Strips {
  // Every other column of every other row.
  const mostStrips = slots / 4;
  return {
    count: 0,
    words: new Int32Array(words),
    wordCount: 0,
    columns: new Int32Array(words),
    first: new Int32Array(words),
    parent: new Int32Array(mostStrips),
    label: new Int32Array(mostStrips),
  };
}

export function joinTouching(field: Field, edges: Edges, plane: Plane, strips: Strips): void {
  cutStrips(field, plane, strips);
  for (let at = 0; at < strips.wordCount; at++) joinToEarlierStrips(field, plane, strips, strips.words[at]);
  if (edges === 'torus') joinAcrossSeams(field, plane, strips);
}

function cutStrips({ rowWords, words: length }: Field, plane: Plane, strips: Strips): void {
  const { words, columns, first, parent } = strips;
  let count = 0;
  let wordCount = 0;
  for (let band = 0; band + rowWords < length; band += 2 * rowWords) {
    for (let word = band; word < band + rowWords; word++) {
      const held = plane[word] | plane[word + rowWords];
      columns[word] = held;
      if (held === 0) continue;
      words[wordCount++] = word;
      first[word] = count;
      count += countBits(runStarts(held));
    }
  }
  for (let strip = 0; strip < count; strip++) parent[strip] = strip;
  strips.count = count;
  strips.wordCount = wordCount;
}

function joinToEarlierStrips(field: Field, plane: Plane, strips: Strips, word: number): void {
  const { rowWords, stride } = field;
  const { columns, first, parent } = strips;
  if (columns[word] & westOf(columns, word) & WEST_END) join(parent, first[word], first[word] - 1);

  // The sites of this band's upper row that touch the band above, by where they touch it.
  const north = plane[word] & plane[word - rowWords];
  const northWest = plane[word] & westOf(plane, word - rowWords);
  const northEast = plane[word] & eastOf(plane, word - rowWords);
  const above = word - 2 * rowWords;
  joinOverlapping(strips, word, above, north | northWest | northEast | (northWest >>> 1) | (northEast << 1));

  // That leaves the contacts where neither strip reaches into the other's column, or the columns are in two words.
  const overlapsWest = (columns[above] & ~WEST_END) | (columns[word] << 1);
  const overlapsEast = (columns[above] & ~EAST_END) | (columns[word] >>> 1);
  joinCorners(strips, word, northWest & ~overlapsWest, -2 * stride - 1);
  joinCorners(strips, word, northEast & ~overlapsEast, -2 * stride + 1);
}

/** Two strips with columns in common are joined if a contact involves any of those, and then only once. */
function joinOverlapping(
  { columns, first, parent }: Strips,
  word: number,
  above: number,
  contacts: number,
): void {
  const starts = runStarts(columns[word]);
  const startsAbove = runStarts(columns[above]);
  const before = first[word] - 1;
  const beforeAbove = first[above] - 1;
  const joints = firstInEachRun(columns[word] & columns[above], contacts);
  for (let rest = joints; rest !== 0; rest = withoutFirst(rest)) {
    const reach = upToFirst(rest);
    join(parent, before + countBits(starts & reach), beforeAbove + countBits(startsAbove & reach));
  }
}

function joinCorners(strips: Strips, word: number, sites: number, offset: number): void {
  for (let bits = sites; bits !== 0; bits = withoutFirst(bits)) {
    const site = firstSite(word, bits);
    join(strips.parent, stripAt(strips, site), stripAt(strips, site + offset));
  }
}

function joinAcrossSeams(field: Field, plane: Plane, strips: Strips): void {
  const { size } = field;
  const stripOf = (x: number, y: number): number => stripAt(strips, siteAt(field, x, y - (y % 2)));
  const joinSites = (x: number, y: number, otherX: number, otherY: number): void => {
    if (has(plane, siteAt(field, otherX, otherY)))
      join(strips.parent, stripOf(x, y), stripOf(otherX, otherY));
  };
  for (let along = 0; along < size; along++) {
    for (let aside = size - 1; aside <= size + 1; aside++) {
      if (has(plane, siteAt(field, along, 0))) joinSites(along, 0, (along + aside) % size, size - 1);
      if (has(plane, siteAt(field, 0, along))) joinSites(0, along, size - 1, (along + aside) % size);
    }
  }
}

/** The strip that holds the column of a site in a band's upper row. */
function stripAt({ columns, first }: Strips, site: number): number {
  const word = site >> 5;
  return first[word] + countBits(runStarts(columns[word]) << (31 - (site & 31))) - 1;
}

function join(parent: Int32Array, a: number, b: number): void {
  const rootA = rootOf(parent, a);
  const rootB = rootOf(parent, b);
  const earlier = lesser(rootA, rootB);
  parent[rootA] = parent[rootB] = parent[a] = parent[b] = earlier;
}

/**
 * Nearly every root is within two hops, so both are always taken, which spares a branch that the processor cannot
 * predict.
 */
function rootOf(parent: Int32Array, strip: number): number {
  let at = parent[parent[strip]];
  while (parent[at] !== at) at = parent[at] = parent[parent[at]];
  return at;
}
