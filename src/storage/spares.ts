/** A write that the database cannot be waited for, or refuses, is put in the synchronous store for any tab to finish. */
import * as v from 'valibot';
import { dateSchema } from './document.ts';
import { readRecord, type SyncStore } from './environment.ts';
import { includes, lineOf, type Write } from './write.ts';

export const SPARE_PREFIX = 'shared-fever/unwritten/';
/** No browser has room for a longer body in the synchronous store, so no spare copy of one is attempted. */
const LONGEST_BODY = 6_000_000;

const writeSchema = v.object({
  doc: v.object({
    version: v.number(),
    kind: v.string(),
    id: v.string(),
    revision: v.string(),
    order: v.optional(v.number()),
    savedAt: dateSchema,
    value: v.unknown(),
  }),
  from: v.array(v.string()),
  body: v.optional(v.unknown()),
  isDeletion: v.optional(v.boolean()),
});

/** Returns whether it was stored. */
export function writeSpare(local: SyncStore, write: Write): boolean {
  if (typeof write.body === 'string' && write.body.length > LONGEST_BODY) return false;
  return local.set(SPARE_PREFIX + lineOf(write.doc.revision), JSON.stringify(write));
}

/** The earliest first. */
export function readSpares(local: SyncStore): Write[] {
  return local
    .keys(SPARE_PREFIX)
    .flatMap((key) => readSpare(local, key) ?? [])
    .sort((a, b) => a.doc.savedAt - b.doc.savedAt);
}

/** Deletes the spare copies that a write to the database has made needless. */
export function deleteSpares(local: SyncStore, landed: Write): void {
  for (const revision of [landed.doc.revision, ...landed.from]) {
    const key = SPARE_PREFIX + lineOf(revision);
    const spare = readSpare(local, key);
    if (spare && includes(landed, spare)) local.set(key, null);
  }
}

function readSpare(local: SyncStore, key: string): Write | null {
  const spare = v.safeParse(writeSchema, readRecord(local, key));
  return spare.success ? spare.output : null;
}
