/**
 * A paste or a copy can list a million sites or organisms. Cloning, comparing or printing so many objects takes
 * seconds, so such a list is packed into numbers, once, and known by those. A list must not change after that.
 */
import type { Organism, Point } from '../../systems/index.ts';

export type LongList = readonly Point[] | readonly Organism[];

export interface PackedList {
  /** Equal for equal lists. */
  readonly digest: string;
  /** How many numbers make an item. */
  readonly width: number;
  readonly numbers: Int16Array;
  /** The traits of mods, by name. NaN stands for an organism without it. */
  readonly further: Readonly<Record<string, Float64Array>>;
}

export const LONG_FROM = 4096;
const WIDTHS = { point: 2, organism: 7 };
const USUAL_KEYS = new Set(['x', 'y', 'heading', 'sense', 'turn', 'infection', 'break']);

const packedLists = new WeakMap<object, PackedList>();
const byDigest = new Map<string, WeakRef<LongList>>();

/** `value`, with what `replace` gives in place of each long list. Whatever holds none stays the same object. */
export function replaceLongLists(
  value: unknown,
  replace: (packed: PackedList, list: LongList) => unknown,
): unknown {
  const packed = Array.isArray(value) && value.length >= LONG_FROM && packedOf(value);
  if (packed) return replace(packed, value);
  return mapChildren(value, (child) => replaceLongLists(child, replace));
}

/** Whether two values would be written alike as JSON. */
export function isSameData(one: unknown, other: unknown): boolean {
  const textOf = (value: unknown): string => JSON.stringify(replaceLongLists(value, ({ digest }) => digest));
  return one === other || textOf(one) === textOf(other);
}

/** Undoes `replaceLongLists`, if that has put the `packed` lists in. */
export function unpackLongLists(value: unknown, packed: ReadonlySet<unknown>): unknown {
  if (packed.has(value)) return unpack(value as PackedList);
  return mapChildren(value, (child) => unpackLongLists(child, packed));
}

/** Gives the very list that was unpacked before, if this thread still has an equal one. */
function unpack(packed: PackedList): LongList {
  const known = byDigest.get(packed.digest)?.deref();
  if (known && areEqual(packedLists.get(known)!, packed)) return known;
  const list = packed.width === WIDTHS.point ? unpackPoints(packed) : unpackOrganisms(packed);
  remember(list, packed);
  return list;
}

/** Maps the children of a list or a plain object, which is copied only if one of them changes. */
function mapChildren(value: unknown, change: (child: unknown) => unknown): unknown {
  const isList = Array.isArray(value);
  if (!isList && (!value || Object.getPrototypeOf(value) !== Object.prototype)) return value;
  // A list of numbers, sites or organisms holds no long list, and thousands of them would be slow to walk.
  if (isList && (typeof value[0] === 'number' || isPoint(value[0]) || isOrganism(value[0]))) return value;
  const parent = value as Record<string | number, unknown>;
  let result = parent;
  for (const key of isList ? value.keys() : Object.keys(parent)) {
    const changed = typeof parent[key] === 'object' ? change(parent[key]) : parent[key];
    if (Object.is(changed, parent[key])) continue;
    if (result === parent) result = isList ? ([...value] as never) : { ...parent };
    result[key] = changed;
  }
  return result;
}

function isPoint(item: unknown): item is Point {
  return Array.isArray(item) && item.length === 2 && isShort(item[0]) && isShort(item[1]);
}

function isOrganism(item: unknown): item is Organism {
  const one = item as Partial<Organism> | null | undefined;
  return one?.break !== undefined && isShort(one.x) && isShort(one.y);
}

/** Any coordinate of a field is. */
function isShort(value: unknown): boolean {
  return typeof value === 'number' && value === (value << 16) >> 16;
}

function packedOf(list: readonly unknown[]): PackedList | null {
  if (!packedLists.has(list)) {
    if (list.every(isPoint)) remember(list, packPoints(list));
    else if (list.every(isOrganism)) remember(list, packOrganisms(list));
    else return null;
  }
  return packedLists.get(list)!;
}

function remember(list: LongList, packed: PackedList): void {
  for (const [digest, known] of byDigest) if (!known.deref()) byDigest.delete(digest);
  packedLists.set(list, packed);
  byDigest.set(packed.digest, new WeakRef(list));
}

function packPoints(points: readonly Point[]): PackedList {
  const numbers = new Int16Array(points.length * WIDTHS.point);
  for (let at = 0; at < points.length; at++) {
    numbers[2 * at] = points[at][0];
    numbers[2 * at + 1] = points[at][1];
  }
  return digested(WIDTHS.point, numbers, {});
}

function unpackPoints({ numbers }: PackedList): Point[] {
  const points: Point[] = [];
  for (let at = 0; at < numbers.length; at += 2) points.push([numbers[at], numbers[at + 1]]);
  return points;
}

/** The usual keys are spelled out, here and below, since reaching them by a variable is five times slower. */
function packOrganisms(organisms: readonly Organism[]): PackedList {
  const numbers = new Int16Array(organisms.length * WIDTHS.organism);
  const further: Record<string, Float64Array> = {};
  organisms.forEach((one, place) => {
    let at = place * WIDTHS.organism;
    numbers[at++] = one.x;
    numbers[at++] = one.y;
    numbers[at++] = one.heading;
    numbers[at++] = one.sense;
    numbers[at++] = one.turn;
    numbers[at++] = one.infection;
    numbers[at] = one.break;
    let keys = 0;
    for (const _ in one) keys++;
    if (keys === WIDTHS.organism) return;
    for (const name in one) {
      if (USUAL_KEYS.has(name)) continue;
      if (!Object.hasOwn(further, name)) further[name] = new Float64Array(organisms.length).fill(NaN);
      further[name][place] = one[name];
    }
  });
  return digested(WIDTHS.organism, numbers, further);
}

function unpackOrganisms({ numbers, further }: PackedList): Organism[] {
  const organisms: Record<string, number>[] = [];
  for (let at = 0; at < numbers.length;)
    organisms.push({
      x: numbers[at++],
      y: numbers[at++],
      heading: numbers[at++],
      sense: numbers[at++],
      turn: numbers[at++],
      infection: numbers[at++],
      break: numbers[at++],
    });
  for (const [name, values] of Object.entries(further))
    values.forEach((value, place) => Number.isNaN(value) || (organisms[place][name] = value));
  return organisms as Organism[];
}

/** Two multiplicative hashes side by side, since a CRC of so many bytes would take as long as all the rest. */
function digested(width: number, numbers: Int16Array, further: PackedList['further']): PackedList {
  let [first, second] = [1, 1];
  for (const column of wordsOf({ numbers, further })) {
    for (let at = 0; at < column.length; at++) {
      first = Math.imul(first ^ (first >>> 15) ^ column[at], 0x85ebca6b);
      second = Math.imul(second ^ (second >>> 13), 0xc2b2ae35) + column[at];
    }
  }
  const digest = [width, numbers.length, first >>> 0, second >>> 0, ...Object.keys(further).sort()].join(' ');
  return { digest, width, numbers, further };
}

/** Of two with one digest, which gives them the same shape. */
function areEqual(one: PackedList, other: PackedList): boolean {
  const others = wordsOf(other);
  return wordsOf(one).every((column, place) => {
    const twin = others[place];
    for (let at = 0; at < column.length; at++) if (column[at] !== twin[at]) return false;
    return true;
  });
}

function wordsOf({ numbers, further }: Pick<PackedList, 'numbers' | 'further'>): Int16Array[] {
  const names = Object.keys(further).sort();
  return [numbers, ...names.map((name) => new Int16Array(further[name].buffer))];
}
