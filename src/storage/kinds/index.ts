import { STORAGE_VERSION, type Doc, type Kind } from '../document.ts';
import { MAP, SEARCH } from './atlas.ts';
import { FINDS } from './finds.ts';
import { BOARD, DRAFT, PROGRESS, PUZZLE } from './learn.ts';
import { MOD } from './mod.ts';
import { RUN } from './run.ts';
import { STAMP } from './stamp.ts';

/** A kind that is listed here is stored, merged, exported and imported like the others. */
export const KINDS: readonly Kind[] = [RUN, DRAFT, STAMP, MOD, PUZZLE, BOARD, MAP, SEARCH, FINDS, PROGRESS];

type Readable = Pick<Doc, 'version' | 'kind' | 'value'>;

export type Reading = { readonly kind: Kind; readonly value: unknown } | 'newer' | 'damaged';

const readings = new WeakMap<object, Reading>();

/** Checks a stored value against its kind's schema, once. */
export function readingOf(doc: Readable): Reading {
  const kind = KINDS.find(({ name }) => name === doc.kind);
  if (!kind || doc.version > STORAGE_VERSION) return 'newer';
  const { value } = doc;
  if (typeof value !== 'object' || value === null) return 'damaged';
  const reading = readings.get(value) ?? parse(kind, value);
  readings.set(value, reading);
  return reading;
}

/** Whether losing it would lose somebody's work. */
export function isWork(doc: Readable): boolean {
  const reading = readingOf(doc);
  return typeof reading === 'string' || !reading.kind.isWatched?.(reading.value);
}

function parse(kind: Kind, data: unknown): Reading {
  try {
    return { kind, value: kind.parse(data) };
  } catch {
    return 'damaged';
  }
}
