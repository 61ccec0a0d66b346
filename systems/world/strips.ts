/**
 * Finds which sites of a plane touch, corners included, by union-find over strips.
 *
 * Rows are taken in pairs, as bands. A strip is an unbroken stretch of a band's columns, within one word, that
 * each hold a site. The sites of a strip always touch, so there are about a quarter as many things to join.
 */
import { siteAt, type Edges, type Field } from './field.ts';
import {
  countBits,
  eastOf,
  firstSite,
  lesser,
  upToFirst,
  firstInEachRun,
  has,
  runStarts,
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
  /** For the first strip of each group, working space for `collectGroups`. */
  readonly label: Int32Array;
}

export function createStrips({ words }: Field): Strips {
  return {
    count: 0,
    words: new Int32Array(words),
    wordCount: 0,
    columns: new Int32Array(words),
    first: new Int32Array(words),
    parent: new Int32Array(words * 8),
    label: new Int32Array(words * 8),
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

function joinToEarlierStrips({ rowWords }: Field, plane: Plane, strips: Strips, word: number): void {
  const { columns, first, parent } = strips;
  const above = word - 2 * rowWords;
  const held = columns[word];
  const heldAbove = columns[above];
  if (held & westOf(columns, word) & 1) join(parent, first[word], first[word] - 1);

  // The two rows that meet where this band lies under the last.
  const lower = plane[word];
  const upper = plane[word - rowWords];
  const northWest = lower & westOf(plane, word - rowWords);
  const northEast = lower & eastOf(plane, word - rowWords);

  // Two strips that share columns are joined once, however many of their sites touch.
  const touching = (lower & upper) | northWest | northEast | (northWest >>> 1) | (northEast << 1);
  const starts = runStarts(held);
  const startsAbove = runStarts(heldAbove);
  const before = first[word] - 1;
  const beforeAbove = first[above] - 1;
  for (let bits = firstInEachRun(held & heldAbove, touching); bits !== 0; bits = withoutFirst(bits)) {
    const reach = upToFirst(bits);
    join(parent, before + countBits(starts & reach), beforeAbove + countBits(startsAbove & reach));
  }

  // That leaves the strips that meet only at a corner, as any two in different words do.
  const westward = northWest & ~((heldAbove & ~1) | (held << 1));
  const eastward = northEast & ~(((heldAbove << 1) >>> 1) | (held >>> 1));
  joinCorners(strips, word, westward, -64 * rowWords - 1);
  joinCorners(strips, word, eastward, -64 * rowWords + 1);
}

function joinCorners(strips: Strips, word: number, sites: number, offset: number): void {
  for (let bits = sites; bits !== 0; bits = withoutFirst(bits)) {
    const site = firstSite(word, bits);
    join(strips.parent, stripAt(strips, site), stripAt(strips, site + offset));
  }
}

function joinAcrossSeams(field: Field, plane: Plane, strips: Strips): void {
  const { size } = field;
  const joinSites = (x: number, y: number, otherX: number, otherY: number): void => {
    if (!has(plane, siteAt(field, otherX, otherY))) return;
    join(
      strips.parent,
      stripAt(strips, siteAt(field, x, y & ~1)),
      stripAt(strips, siteAt(field, otherX, otherY & ~1)),
    );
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

/** Nearly every root is within two hops, and taking both unasked spares a branch that cannot be predicted. */
function rootOf(parent: Int32Array, strip: number): number {
  let at = parent[parent[strip]];
  while (parent[at] !== at) at = parent[at] = parent[parent[at]];
  return at;
}
