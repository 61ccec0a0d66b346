/**
 * Every document in one JSON file, and back: `{"backup": "Shared Fever", "version": 3, "documents": […]}`. Each has a
 * `kind`, an `id`, a `savedAt` in milliseconds and a `value`, whose schema is in kinds/. A run has its save, and a
 * puzzle its file, as the text `body`. backup-file.ts reads the file.
 */
import { dequal } from 'dequal/lite';
import { newId, standsIn, STORAGE_VERSION, type Doc, type Kind } from './document.ts';
import type { Documents } from './documents.ts';
import type { Environment } from './environment.ts';
import { KINDS, readingOf } from './kinds/index.ts';
import type { Arrival } from './upgrade/old-records.ts';

export const BACKUP_TITLE = 'Shared Fever';
export const CHARACTERS_IN_A_PART = 2_000_000;

export interface Backup {
  /** The latest first. */
  readonly documents: readonly Arrival[];
  /** How many were left out, being damaged, out of reach or from a newer version. */
  readonly unreadable: number;
}

export interface Report extends Backup {
  /** Why the browser's storage could not be read or written, if so. */
  readonly fault: string | null;
}

/** What is on screen, whether or not the browser has stored it. */
export async function exportBackup(documents: Documents): Promise<Report & { readonly file: Blob }> {
  await documents.outbox.refresh();
  // The run on screen is gathered first, so that it is exported even if the database cannot be read.
  documents.gather(true);
  const read: Promise<Arrival | null>[] = [];
  for (const doc of documents.all) {
    read.push(exported(documents, doc).catch(() => null));
    // Bodies are read one at a time, or on a slow disk the last would time out while waiting for their turn.
    if (!documents.outbox.readFault) await read.at(-1);
  }
  const whole = (await Promise.all(read)).filter((one) => one !== null);
  const lines: BlobPart[] = [];
  for (const one of whole)
    lines.push(lines.length > 0 ? ',\n' : '\n', await lineOf(one, documents.environment));
  const head = `{"backup":"${BACKUP_TITLE}","version":${STORAGE_VERSION},"documents":[`;
  return {
    file: new Blob([head, ...lines, '\n]}\n'], { type: 'application/json' }),
    documents: whole,
    unreadable: read.length - whole.length,
    fault: documents.outbox.readFault,
  };
}

/** Only ever adds, and reports what was new. Imports are listed after the browser's own documents, and displace none. */
export async function importBackup(documents: Documents, backup: Backup): Promise<Report> {
  const { outbox, environment } = documents;
  await outbox.refresh();
  documents.gather();
  const added = KINDS.flatMap((kind) => {
    const present = documents.list(kind);
    return backup.documents.filter((one) => one.kind === kind.name && !isAmong(kind, present, one.value));
  });
  let order = Math.min(0, documents.all.at(-1)?.order ?? 0);
  for (const { body, savedAt = environment.date(), ...arrival } of added) {
    const doc = { ...arrival, version: STORAGE_VERSION, revision: `${newId()}.1`, order: --order, savedAt };
    outbox.add({ doc, from: [], body, heldIn: 'backup' });
  }
  await outbox.flush();
  return { documents: added, unreadable: backup.unreadable, fault: outbox.trouble.value?.cause ?? null };
}

/** A huge save is written in parts, and the page goes on between them. */
async function lineOf(arrival: Arrival, { clock }: Environment): Promise<BlobPart> {
  const { body, ...rest } = arrival;
  if (typeof body !== 'string' || body.length <= CHARACTERS_IN_A_PART) return JSON.stringify(arrival);
  const parts: Blob[] = [];
  for (let at = 0; at < body.length; at += CHARACTERS_IN_A_PART) {
    parts.push(new Blob([JSON.stringify(body.slice(at, at + CHARACTERS_IN_A_PART)).slice(1, -1)]));
    await new Promise<void>((resolve) => clock.after(0, resolve));
  }
  return new Blob([`${JSON.stringify(rest).slice(0, -1)},"body":"`, ...parts, '"}']);
}

async function exported(documents: Documents, listed: Doc): Promise<Arrival | null> {
  const reading = readingOf(listed);
  if (typeof reading === 'string') return null;
  const { doc, body } = reading.kind.bodyIdOf
    ? await documents.read(listed)
    : { doc: listed, body: undefined };
  const { kind, id, savedAt, value } = doc;
  return { kind, id, savedAt, value, body };
}

function isAmong(kind: Kind, present: readonly Doc[], value: unknown): boolean {
  return present.some(
    ({ value: kept }) =>
      standsIn(kind, kept, value) ||
      [kind.merge?.(kept, value), kind.merge?.(value, kept)].some((both) => dequal(both, kept)),
  );
}
