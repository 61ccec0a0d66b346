import { keepCounts, type CountSet } from './counts.ts';
import type { Field } from './field.ts';
import { countBits, firstSite, withoutFirst, type Digits, type Plane, type WordList } from './planes.ts';

/**
 * Changes `plane` by set algebra: `rewrite(deaths, active).from(alive).except(members)`.
 * It works 32 sites at a time, and only within the `active` words.
 */
export function rewrite(plane: Plane, active: WordList): SiteSet {
  return new SiteSet(active, plane);
}

/** Reads the `active` words of `plane`, and changes nothing. */
export function sitesOf(plane: Plane, active: WordList): Pick<SiteSet, 'isEmpty' | 'listInto'> {
  return new SiteSet(active, plane);
}

class SiteSet {
  readonly words: Int32Array;
  readonly count: number;

  constructor(
    { words, count }: WordList,
    private readonly plane: Plane,
  ) {
    this.words = words;
    this.count = count;
  }

  /** `other` must hold no site outside the active words. */
  from(other: Plane): this {
    this.plane.set(other);
    return this;
  }

  /** Every site of the field that is in neither of the two. */
  allBut({ inside }: Field, other: Plane, another: Plane): this {
    const { plane, words, count } = this;
    for (let at = 0; at < count; at++) {
      const word = words[at];
      plane[word] = inside[word] & ~(other[word] | another[word]);
    }
    return this;
  }

  plus(other: Plane): this {
    const { plane, words, count } = this;
    for (let at = 0; at < count; at++) {
      const word = words[at];
      plane[word] |= other[word];
    }
    return this;
  }

  except(other: Plane): this {
    const { plane, words, count } = this;
    for (let at = 0; at < count; at++) {
      const word = words[at];
      plane[word] &= ~other[word];
    }
    return this;
  }

  withCount(counts: Digits, wanted: CountSet): this {
    if (wanted === 0) this.plane.fill(0);
    else keepCounts(this.plane, counts, wanted, this);
    return this;
  }

  withoutCount(counts: Digits, unwanted: CountSet): this {
    return this.withCount(counts, ~unwanted);
  }

  isEmpty(): boolean {
    const { plane, words, count } = this;
    for (let at = 0; at < count; at++) if (plane[words[at]] !== 0) return false;
    return true;
  }

  /** By y, then x, written at the start of `list`, which must be as long as the field has slots. */
  listInto(list: Int32Array): Int32Array {
    const { plane, words, count } = this;
    let length = 0;
    for (let at = 0; at < count; at++) {
      const word = words[at];
      let bits = plane[word];
      if (bits === 0) continue;
      let next = length;
      length += countBits(bits);
      // Four at a time, since how many a word holds cannot be predicted. The next word overwrites any too many.
      do {
        list[next++] = firstSite(word, bits);
        list[next++] = firstSite(word, (bits = withoutFirst(bits)));
        list[next++] = firstSite(word, (bits = withoutFirst(bits)));
        list[next++] = firstSite(word, (bits = withoutFirst(bits)));
        bits = withoutFirst(bits);
      } while (bits !== 0);
    }
    return list.subarray(0, length);
  }
}
