/** The records of versions 1 and 2, in storage and in backups alike, as documents. None is checked here. */
import * as v from 'valibot';
import { checksumOf } from '../../formats/checksum.ts';
import { dateSchema } from '../document.ts';
import { BOARD, DRAFT, levelOfFile, OPENED, PROGRESS, PROGRESS_ID, PUZZLE } from '../kinds/learn.ts';
import { RUN } from '../kinds/run.ts';
import { STAMP } from '../kinds/stamp.ts';

/** A document from outside the database. */
export interface Arrival {
  readonly kind: string;
  readonly id: string;
  /** Left out if it had no date. */
  readonly savedAt?: number;
  readonly value: unknown;
  readonly body?: unknown;
}

export const LEARN_RECORDS = { progress: '', opened: '.opened', edits: '.edits.', bests: '.bests.' };

export function fieldsOf(record: unknown): Record<string, unknown> {
  return Object(record) as Record<string, unknown>;
}

export function oldRun(id: string, record: unknown): Arrival {
  const { label, save } = fieldsOf(record);
  return { kind: RUN.name, id, savedAt: dateIn(label), value: label ?? record, body: save };
}

export function oldDraft(id: string, record: unknown): Arrival {
  return { kind: DRAFT.name, id, savedAt: dateIn(record), value: fieldsOf(record).draft ?? record };
}

export function oldStamp(record: unknown): Arrival {
  return { kind: STAMP.name, id: checksumOf(JSON.stringify(record)), value: record };
}

/** `file` is the text of the record `.opened`. */
export function oldLearnRecord(name: string, record: unknown, file: string): Arrival {
  const { opened, edits, bests } = LEARN_RECORDS;
  if (name === opened) {
    const [level, title] = [levelOfFile(file), fieldsOf(record).name];
    const value = { level, name: typeof title === 'string' ? title : 'Untitled' };
    return { kind: PUZZLE.name, id: level, value, body: file };
  }
  if (name.startsWith(edits)) {
    // Version 1 had one record for the edits of whichever puzzle was opened last.
    const level = name === edits + OPENED ? levelOfFile(file) : name.slice(edits.length);
    return { kind: BOARD.name, id: level, value: { level, edits: record } };
  }
  const value = name.startsWith(bests)
    ? { fewest: {}, bests: { [name.slice(bests.length)]: record } }
    : { fewest: fieldsOf(record).best ?? record, bests: {} };
  return { kind: PROGRESS.name, id: PROGRESS_ID, value };
}

function dateIn(record: unknown): number | undefined {
  const { savedAt } = fieldsOf(record);
  return v.is(dateSchema, savedAt) ? savedAt : undefined;
}
