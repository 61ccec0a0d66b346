/** All that is asked of the database. */
import { keyOf, type Doc } from './document.ts';
import { faultOf, FAULTS, type Database, type Transaction } from './environment.ts';
import { readingOf } from './kinds/index.ts';
import { idsOf, place, type Landing, type Write } from './write.ts';

export type Shelved = ReadonlyMap<string, Doc>;

export interface Whole<Value = unknown> {
  readonly doc: Doc<Value>;
  readonly body?: unknown;
  readonly checkpoint?: unknown;
}

/** Every document by its key. Only those that differ from the `known` ones are read. */
export function readAll(database: Database, known: Shelved): Promise<Shelved> {
  return database.transact('r', async (transaction) => {
    const all = new Map<string, Doc>();
    const changed: string[] = [];
    for (const [kind, id, revision] of await transaction.revisions()) {
      const key = keyOf({ kind, id });
      const doc = known.get(key);
      if (doc?.revision === revision) all.set(key, doc);
      else changed.push(key);
    }
    if (changed.length === 0 && all.size === known.size) return known;
    for (const doc of (await transaction.get('documents', changed)) as Doc[]) all.set(keyOf(doc), doc);
    return all;
  });
}

export function readWhole(database: Database, key: string): Promise<Whole | null> {
  return database.transact('r', async (transaction) => {
    const [doc] = await transaction.get('documents', [key]);
    const [body] = await transaction.get('bodies', [key]);
    const [checkpoint] = await transaction.get('checkpoints', [key]);
    return doc ? { doc: doc as Doc, body, checkpoint } : null;
  });
}

/** Checkpoints only spare a replay, so on a full disk they make room for work. */
export async function storeWrite(database: Database, write: Write): Promise<Landing & { order?: number }> {
  const attempt = (): Promise<Landing> => database.transact('rw', (transaction) => apply(transaction, write));
  try {
    return await attempt();
  } catch (error) {
    if (faultOf(error) !== FAULTS.full) throw error;
    await database.transact('rw', (transaction) => transaction.clear('checkpoints'));
    return attempt();
  }
}

/** A checkpoint that fails to be written costs a replay, and nothing else. */
export async function writeCheckpoint(database: Database, key: string, checkpoint: unknown): Promise<void> {
  const put = async (transaction: Transaction): Promise<void> => {
    const [doc] = await transaction.get('documents', [key]);
    if (doc) await transaction.put('checkpoints', key, checkpoint);
  };
  await database.transact('rw', put).catch(() => undefined);
}

async function apply(transaction: Transaction, write: Write): Promise<Landing & { order?: number }> {
  const { kind } = write.doc;
  const keys = idsOf(write).map((id) => keyOf({ kind, id }));
  const stored = (await transaction.get('documents', keys)) as (Doc | undefined)[];
  const landing = place(write, stored);
  if (landing.outcome === 'done' || landing.outcome === 'refused') return landing;
  const { id } = landing;
  const key = keyOf({ kind, id });
  if (landing.outcome === 'delete') {
    for (const table of ['documents', 'bodies', 'checkpoints'] as const) await transaction.delete(table, key);
    return landing;
  }
  const order = write.doc.order ?? (await transaction.highestOrder()) + 1;
  const doc = { ...write.doc, id, order, value: landing.value };
  await transaction.put('documents', key, doc);
  // A body that is there already is not written again, so that play costs only the label.
  if (write.body !== undefined && !haveOneBody(doc, stored[keys.indexOf(key)]))
    await transaction.put('bodies', key, write.body);
  return { ...landing, order };
}

function haveOneBody(doc: Doc, before: Doc | undefined): boolean {
  const bodyIdOf = (one: Doc): string | undefined => {
    const reading = readingOf(one);
    return typeof reading === 'string' ? undefined : reading.kind.bodyIdOf?.(reading.value);
  };
  return before !== undefined && bodyIdOf(doc) !== undefined && bodyIdOf(doc) === bodyIdOf(before);
}
