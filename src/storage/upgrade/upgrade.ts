/**
 * Moves what versions 1 and 2 stored into the database, one document at a time. An old record is deleted only when
 * its document has landed, and until then it is shown from where it is. Its revision comes from its content, so a
 * move that a crash cut short, or that two tabs make at once, lands once.
 */
import { checksumOf } from '../../formats/checksum.ts';
import { keyOf, STORAGE_VERSION, type Doc } from '../document.ts';
import type { Documents } from '../documents.ts';
import { FAULTS, inTime, readRecord, type SyncStore } from '../environment.ts';
import { BOARD, DRAFT } from '../kinds/learn.ts';
import { RUN } from '../kinds/run.ts';
import { noteShown } from '../last-shown.ts';
import { PREFERENCES } from '../preferences.ts';
import { writeCheckpoint } from '../transactions.ts';
import { numberOf } from '../write.ts';
import { findLeftovers, LEARN, orderOf, type Leftover } from './leftovers.ts';
import { fieldsOf } from './old-records.ts';

const OLD_LINE = 'old-';
/** The revisions that each page has moved. Their records may be seen once more before they are deleted. */
const moved = new WeakMap<Documents, Set<string>>();

/** Learns of all that is stored, wherever it is. It is repeated, since a tab of an older release may still be writing. */
export async function takeStock(documents: Documents): Promise<void> {
  const { outbox, environment } = documents;
  await outbox.refresh();
  // Taken before the old records are read, so that none of these can be later than its record.
  const known = outbox.all;
  const moveAll = (entries = new Map<string, unknown>()): void => {
    movePreferences(environment.local);
    for (const leftover of findLeftovers(environment, entries).sort(earliestFirst))
      move(documents, leftover, known.get(keyOf(leftover)));
  };
  // What cannot be read stays where it is until the next time, and what is slow is moved when it comes.
  const moving = environment.oldDatabase.entries().then(moveAll, () => moveAll());
  if (outbox.readFault === FAULTS.silent) moveAll();
  else await inTime(environment.clock, moving).catch(() => moveAll());
  documents.takeSpares();
}

function move(documents: Documents, leftover: Leftover, known: Doc | undefined): void {
  const { outbox, environment } = documents;
  const { kind, id, savedAt = environment.date(), value, body, checkpoint } = leftover;
  const revision = `${OLD_LINE}${checksumOf(JSON.stringify([kind, id, value]))}.${orderOf(leftover)}`;
  const seen = moved.get(documents) ?? new Set();
  if (seen.has(revision)) return;
  moved.set(documents, seen.add(revision));
  const doc = { version: STORAGE_VERSION, kind, id, revision, savedAt, value };
  const onLanded = (landedAs = id): void => {
    if (checkpoint) void writeCheckpoint(environment.database, keyOf({ kind, id: landedAs }), checkpoint);
    Promise.resolve(leftover.remove()).catch(() => undefined);
  };
  const from = known && carriesOn(leftover, known) ? [known.revision] : [];
  outbox.add({ doc, from, body, checkpoint, heldIn: 'old storage', onLanded });
  if (!leftover.wasShown) return;
  noteShown(environment.tab, doc);
  if (kind === RUN.name) environment.tab.set('shared-fever/tab', null);
}

/** Whether an older tab has gone on with a document that nobody has changed since it was moved. */
function carriesOn(leftover: Leftover, { kind, revision }: Doc): boolean {
  if (!revision.startsWith(OLD_LINE)) return false;
  return kind === DRAFT.name || (kind === RUN.name && orderOf(leftover) > numberOf(revision));
}

/** Boards go first, since an opened puzzle waits for its edits. */
function earliestFirst(a: Leftover, b: Leftover): number {
  const isBoard = ({ kind }: Leftover): number => Number(kind === BOARD.name);
  return isBoard(b) - isBoard(a) || orderOf(a) - orderOf(b) || (a.savedAt ?? 0) - (b.savedAt ?? 0);
}

function movePreferences(local: SyncStore): void {
  local.set('shared-fever/order', null);
  const { level, tourOffered } = fieldsOf(readRecord(local, LEARN));
  if (typeof level === 'string') local.set(PREFERENCES.level, level);
  if (tourOffered === true) local.set(PREFERENCES.tourOffered, 'yes');
}
