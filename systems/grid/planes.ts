/**
 * A plane is one yes-or-no fact about every site, 32 sites to a word, so that a system can decide a whole
 * word at once. Site s is bit `s & 31` of word `s >> 5`. This file names the bit tricks.
 */
export type Plane = Int32Array;

/** Some of the words of a plane, in order. */
export interface WordList {
  count: number;
  readonly words: Int32Array;
}

/** A small number for every site, as one plane for each binary digit, lowest first. */
export type Digits = readonly Plane[];

export function has(plane: Plane, site: number): boolean {
  return (plane[site >> 5] & (1 << (site & 31))) !== 0;
}

export function add(plane: Plane, site: number): void {
  plane[site >> 5] |= 1 << (site & 31);
}

export function remove(plane: Plane, site: number): void {
  plane[site >> 5] &= ~(1 << (site & 31));
}

/** The lowest of `bits` alone. */
export function firstBit(bits: number): number {
  return bits & -bits;
}

/** The site of the lowest of `bits` in `word`. With `withoutFirst`, it walks a word's sites from west to east. */
export function firstSite(word: number, bits: number): number {
  return (word << 5) | (31 - Math.clz32(bits & -bits));
}

export function withoutFirst(bits: number): number {
  return bits & (bits - 1);
}

/** The lowest of `bits`, and every place below it. */
export function upToFirst(bits: number): number {
  return bits ^ (bits - 1);
}

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The first unbroken run of `bits`: adding the lowest bit carries through exactly that run. */
export function firstRun(bits: number): number {
  return bits & ~(bits + (bits & -bits));
}

/** The west end of every unbroken run of `bits`. */
export function runStarts(bits: number): number {
  return bits & ~(bits << 1);
}

/** In each unbroken run of `bits`, the first of `wanted`: a carry from the run's start stops just there. */
export function firstInEachRun(bits: number, wanted: number): number {
  return ((bits & ~wanted) + runStarts(bits)) & bits & wanted;
}

/** The smaller of two numbers, without a branch. */
export function lesser(a: number, b: number): number {
  return (b + ((a - b) & ((a - b) >> 31))) | 0;
}

/** 1 for any number but 0, without a branch. */
export function oneIfSet(value: number): number {
  return (value | -value) >>> 31;
}

/** A word of ones if `clock` is above 0, else of zeros. */
export function spreadRunning(clock: number): number {
  return -clock >> 31;
}

/** A word of ones if binary digit `place` of `value` is set, else of zeros. */
export function spreadDigit(value: number, place: number): number {
  return (value << (31 - place)) >> 31;
}

/** For each site of `word`, whether `plane` holds at the site west of it. */
export function westOf(plane: Plane, word: number): number {
  return (plane[word] << 1) | (plane[word - 1] >>> 31);
}

/** For each site of `word`, whether `plane` holds at the site east of it. */
export function eastOf(plane: Plane, word: number): number {
  return (plane[word] >>> 1) | (plane[word + 1] << 31);
}

/** For each site of `word`, whether `plane` holds `offset` sites further on. */
export function aheadOf(plane: Plane, word: number, offset: number): number {
  const from = word + (offset >> 5);
  const shift = offset & 31;
  // Two shifts, because a shift by 32 would be a shift by 0.
  return (plane[from] >>> shift) | ((plane[from + 1] << 1) << (31 - shift));
}

export function numberAt(digits: Digits, site: number): number {
  let value = 0;
  for (let place = 0; place < digits.length; place++)
    value |= ((digits[place][site >> 5] >>> (site & 31)) & 1) << place;
  return value;
}

export function countSites(plane: Plane): number {
  let count = 0;
  for (let word = 0; word < plane.length; word++) count += countBits(plane[word]);
  return count;
}

/** By y, then x. */
export function listSites(plane: Plane): Int32Array {
  const sites = new Int32Array(countSites(plane));
  for (let word = 0, filled = 0; filled < sites.length; word++) {
    for (let bits = plane[word]; bits !== 0; bits = withoutFirst(bits))
      sites[filled++] = firstSite(word, bits);
  }
  return sites;
}

/** By y, then x. */
export function forEachSite(plane: Plane, visit: (site: number) => void): void {
  for (let word = 0; word < plane.length; word++) {
    for (let bits = plane[word]; bits !== 0; bits = withoutFirst(bits)) visit(firstSite(word, bits));
  }
}

/** Adds to `sites` those of the plane from `first` to `last`, passing over empty words whole. */
export function collectBetween(plane: Plane, first: number, last: number, sites: number[]): void {
  for (let word = first >> 5; word <= last >> 5; word++) {
    for (let bits = plane[word]; bits !== 0; bits = withoutFirst(bits)) {
      const site = firstSite(word, bits);
      if (site >= first && site <= last) sites.push(site);
    }
  }
}

/** This and the next three each make a new plane. Systems use `rewrite`, which makes none. */
export function union(first: Plane, ...others: Plane[]): Plane {
  const result = first.slice();
  for (const other of others) for (let word = 0; word < result.length; word++) result[word] |= other[word];
  return result;
}

export function within(plane: Plane, other: Plane): Plane {
  const result = plane.slice();
  for (let word = 0; word < result.length; word++) result[word] &= other[word];
  return result;
}

export function without(plane: Plane, other: Plane): Plane {
  const result = plane.slice();
  for (let word = 0; word < result.length; word++) result[word] &= ~other[word];
  return result;
}

export function sitesWhere(plane: Plane, holds: (site: number) => boolean): Plane {
  const sites = new Int32Array(plane.length);
  forEachSite(plane, (site) => holds(site) && add(sites, site));
  return sites;
}
