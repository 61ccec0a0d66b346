import { createPlane, type Edges, type Field } from './field.ts';
import { firstRun, firstSite, oneIfSet, withoutFirst, type Plane } from './planes.ts';
import { createStrips, joinTouching, type Strips } from './strips.ts';

/** Numbered groups of sites, cut into pieces: a piece is some sites of one group within one word. */
export interface Pieces {
  count: number;
  readonly word: Int32Array;
  readonly bits: Int32Array;
  readonly group: Int32Array;
  /** For each word that has pieces, a piece shortly before its first. */
  readonly nearWord: Int32Array;
}

export function createPieces(field: Field): Pieces {
  const capacity = field.slots / 2;
  return {
    count: 0,
    word: new Int32Array(capacity),
    bits: new Int32Array(capacity),
    group: new Int32Array(capacity),
    nearWord: new Int32Array(field.words),
  };
}

/** The groups of touching sites in any plane, in buffers of their own. */
export function groupsOf(field: Field, edges: Edges, plane: Plane): Pieces {
  const pieces = createPieces(field);
  findGroups(field, edges, plane.slice(), plane, createStrips(field), pieces);
  return pieces;
}

/** The site must be in one of the pieces. */
export function groupAt({ word, bits, group, nearWord }: Pieces, site: number): number {
  let piece = nearWord[site >> 5];
  while (word[piece] !== site >> 5 || ((bits[piece] >>> (site & 31)) & 1) === 0) piece++;
  return group[piece];
}

/** Visits each site of each piece, in no set order. */
export function forEachInGroups(
  { count, word, bits, group }: Omit<Pieces, 'nearWord'>,
  visit: (site: number, group: number) => void,
): void {
  for (let piece = 0; piece < count; piece++) {
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest))
      visit(firstSite(word[piece], rest), group[piece]);
  }
}

export function planeOfGroup(field: Field, { count, word, bits, group }: Pieces, wanted: number): Plane {
  const plane = createPlane(field);
  for (let piece = 0; piece < count; piece++) if (group[piece] === wanted) plane[word[piece]] |= bits[piece];
  return plane;
}

/**
 * Numbers the groups of touching sites that hold any of `sources`, as `pieces`, and leaves only their sites in
 * `plane`. Returns how many there are.
 */
export function findGroups(
  field: Field,
  edges: Edges,
  plane: Plane,
  sources: Plane,
  strips: Strips,
  pieces: Pieces,
): number {
  joinTouching(field, edges, plane, strips);
  flagSourcedGroups(field, strips, plane, sources);
  const count = numberFlaggedGroups(strips);
  cutPieces(field, strips, plane, pieces);
  return count;
}

/** Points every strip straight at the first of its group, whose label becomes 1 if the group holds a source. */
function flagSourcedGroups({ rowWords }: Field, strips: Strips, plane: Plane, sources: Plane): void {
  const { words, wordCount, columns, parent, label } = strips;
  label.fill(0, 0, strips.count);
  let strip = 0;
  for (let at = 0; at < wordCount; at++) {
    const word = words[at];
    const sourced = (plane[word] & sources[word]) | (plane[word + rowWords] & sources[word + rowWords]);
    for (let rest = columns[word]; rest !== 0; strip++) {
      const bits = firstRun(rest);
      rest ^= bits;
      // A parent is an earlier strip, whose own parent is by now the first of the group.
      const root = (parent[strip] = parent[parent[strip]]);
      label[root] |= oneIfSet(bits & sourced);
    }
  }
}

/** Replaces each flag by its group's number plus one. */
function numberFlaggedGroups({ count, label }: Strips): number {
  let groups = 0;
  for (let strip = 0; strip < count; strip++) {
    const flag = label[strip];
    groups += flag;
    label[strip] = groups & -flag;
  }
  return groups;
}

/** Strips of one group that follow each other in a word make one piece in each row, unless it would be empty. */
function cutPieces({ rowWords }: Field, strips: Strips, plane: Plane, pieces: Pieces): void {
  const { words, wordCount, columns, parent, label } = strips;
  const { word: pieceWord, bits: pieceBits, group, nearWord } = pieces;
  let strip = 0;
  let count = 0;
  for (let at = 0; at < wordCount; at++) {
    const upper = words[at];
    const lower = upper + rowWords;
    const upperSites = plane[upper];
    const lowerSites = plane[lower];
    let kept = 0;
    nearWord[upper] = nearWord[lower] = count;
    for (let rest = columns[upper]; rest !== 0;) {
      const root = parent[strip];
      const all = rest;
      do rest ^= firstRun(rest);
      while (parent[++strip] === root && rest !== 0);
      const number = label[root] - 1;
      if (number < 0) continue;
      const taken = all ^ rest;
      kept |= taken;
      pieceWord[count] = upper;
      group[count] = number;
      count += oneIfSet((pieceBits[count] = upperSites & taken));
      pieceWord[count] = lower;
      group[count] = number;
      count += oneIfSet((pieceBits[count] = lowerSites & taken));
    }
    plane[upper] = upperSites & kept;
    plane[lower] = lowerSites & kept;
  }
  pieces.count = count;
}
