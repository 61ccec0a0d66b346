import { add, firstSite, withoutFirst } from './planes.ts';

/**
 * The entities of the dead, kept for newborns: reusing one costs a few hundredths of making one. The lowest is
 * always taken first. Births come in the order of their sites, so neighbors on the field stay neighbors in
 * memory however long a run lasts.
 */
export interface Spares {
  count: number;
  /** One bit for each entity, laid out like a plane. */
  readonly bits: Int32Array;
  /** No word before this one holds a spare. */
  firstWord: number;
}

export function createSpares(highestEntity: number): Spares {
  return { count: 0, bits: new Int32Array((highestEntity >> 5) + 1), firstWord: 0 };
}

export function keepSpare(spares: Spares, entity: number): void {
  add(spares.bits, entity);
  spares.count++;
  if (entity >> 5 < spares.firstWord) spares.firstWord = entity >> 5;
}

/** There must be one. */
export function takeLowestSpare(spares: Spares): number {
  const { bits } = spares;
  let word = spares.firstWord;
  while (bits[word] === 0) word++;
  const entity = firstSite(word, bits[word]);
  bits[word] = withoutFirst(bits[word]);
  spares.firstWord = word;
  spares.count--;
  return entity;
}

/** There must be that many. */
export function takeHighestSpares(spares: Spares, wanted: number): number[] {
  const { bits } = spares;
  const taken: number[] = [];
  for (let word = bits.length - 1; taken.length < wanted; word--) {
    while (bits[word] !== 0 && taken.length < wanted) {
      const place = 31 - Math.clz32(bits[word]);
      bits[word] ^= 1 << place;
      taken.push((word << 5) + place);
    }
  }
  spares.count -= wanted;
  return taken;
}
