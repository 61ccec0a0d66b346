/** Finds all that versions 1 and 2 have stored. */
import { checksumOf } from '../../formats/checksum.ts';
import { readRecord, type Environment, type SyncStore } from '../environment.ts';
import { MAP, SEARCH } from '../kinds/atlas.ts';
import { OPENED } from '../kinds/learn.ts';
import {
  fieldsOf,
  LEARN_RECORDS,
  oldDraft,
  oldLearnRecord,
  oldRun,
  oldStamp,
  type Arrival,
} from './old-records.ts';

export const LEARN = 'shared-fever.learn.1';
const DRAFTS = 'shared-fever.drafts.1.';
const SPARES = 'shared-fever/spare/';
/** Version 1's spare copies have no `order` to compare, so each is a run of its own. */
const FIRST_SPARES = 'shared-fever/run/';

export interface Leftover extends Arrival {
  readonly checkpoint?: unknown;
  /** Whether it is what this tab was showing. */
  readonly wasShown?: boolean;
  /** Deletes the old record, unless an older tab has written to it since it was read. */
  remove(): void | Promise<void>;
}

/** `entries` are those of the old database. */
export function findLeftovers(environment: Environment, entries: Map<string, unknown>): Leftover[] {
  const { local, tab, oldDatabase } = environment;
  const file = local.get(LEARN + LEARN_RECORDS.opened) ?? '';
  const ofAtlas = (store: SyncStore): Leftover[] =>
    [MAP, SEARCH].flatMap(({ name: kind }) =>
      recordsIn(store, `shared-fever.atlas.${kind}`, (_, value) => ({
        kind,
        id: checksumOf(JSON.stringify(value)),
        value,
        wasShown: store === tab,
      })),
    );
  return [
    ...runsIn(environment, entries, recordsIn(local, SPARES, oldRun)),
    ...recordsIn(local, FIRST_SPARES, (id, record) => oldRun(`${id}-spare`, record)),
    ...[...entries]
      .filter(([key]) => key.startsWith('stamp/'))
      .map(([key, record]) => ({
        ...oldStamp(record),
        remove: () => oldDatabase.deleteUnlessChanged([key], record),
      })),
    ...recordsIn(local, DRAFTS, oldDraft),
    ...recordsIn(local, LEARN, (name, record) => oldLearnRecord(name, record, file)).map((leftover) =>
      leftover.body === undefined ? leftover : untilItsEditsHaveGone(local, leftover),
    ),
    ...ofAtlas(tab),
    ...ofAtlas(local),
  ];
}

/** Version 2 numbered its writes of runs. */
export function orderOf({ value }: Arrival): number {
  const { order } = fieldsOf(value);
  return typeof order === 'number' && Number.isSafeInteger(order) ? order : 0;
}

function recordsIn(
  store: SyncStore,
  prefix: string,
  read: (name: string, record: unknown) => Arrival,
): Leftover[] {
  return store.keys(prefix).map((key) => {
    const text = store.get(key);
    const remove = (): void => {
      if (store.get(key) === text) store.set(key, null);
    };
    return { ...read(key.slice(prefix.length), readRecord(store, key)), remove };
  });
}

/**
 * Version 2 may hold two copies of a run. The later counts, and the earlier is removed first, so that a crash cannot
 * leave only that.
 */
function runsIn(
  { oldDatabase, tab }: Environment,
  entries: Map<string, unknown>,
  spares: Leftover[],
): Leftover[] {
  const stored = [...entries]
    .filter(([key]) => key.startsWith('label/'))
    .map(([key, label]): Leftover => {
      const id = key.slice('label/'.length);
      const remove = (): Promise<void> =>
        oldDatabase.deleteUnlessChanged([key, `save/${id}`, `checkpoint/${id}`], label);
      return { ...oldRun(id, { label, save: entries.get(`save/${id}`) }), remove };
    });
  const all = [...spares, ...stored].sort((a, b) => orderOf(a) - orderOf(b));
  return [...new Set(all.map(({ id }) => id))].map((id) => {
    const copies = all.filter((copy) => copy.id === id);
    const remove = async (): Promise<void> => {
      for (const copy of copies) await copy.remove();
    };
    const wasShown = id === tab.get('shared-fever/tab');
    return { ...copies[copies.length - 1], checkpoint: entries.get(`checkpoint/${id}`), wasShown, remove };
  });
}

/** Keeps version 1's opened puzzle until its edits have been moved, since only the puzzle says whose edits they are. */
function untilItsEditsHaveGone(local: SyncStore, puzzle: Leftover): Leftover {
  const edits = LEARN + LEARN_RECORDS.edits + OPENED;
  return { ...puzzle, remove: () => (local.get(edits) === null ? puzzle.remove() : undefined) };
}
