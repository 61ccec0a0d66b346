/** Reads a file from Export everything, of any version. */
import * as v from 'valibot';
import { checkFileSize, readText } from '../formats/bytes.ts';
import { InputError } from '../formats/input-error.ts';
import { jsonIn } from '../formats/json-in-text.ts';
import { readJson } from '../formats/json.ts';
import { LIMITS } from '../formats/limits.ts';
import { parseWith } from '../formats/schema.ts';
import { BACKUP_TITLE, type Backup } from './backup.ts';
import { dateSchema, newId, STORAGE_VERSION } from './document.ts';
import { readingOf } from './kinds/index.ts';
import {
  LEARN_RECORDS,
  oldDraft,
  oldLearnRecord,
  oldRun,
  oldStamp,
  type Arrival,
} from './upgrade/old-records.ts';

/** Inside a JSON text the quotes would be escaped, so only a key of the file itself can match. */
const SIGNATURE = new RegExp(`"backup"\\s*:\\s*"${BACKUP_TITLE}"`);
/** How much of each end of a very large file is searched for the signature. */
const END_BYTES = 4096;

const list = v.array(v.unknown());
const headSchema = v.object({ backup: v.literal(BACKUP_TITLE), version: v.number() });
const documentsSchema = v.object({ documents: list });
const arrivalSchema = v.object({
  kind: v.string(),
  id: v.pipe(v.string(), v.nonEmpty()),
  savedAt: v.optional(dateSchema),
  value: v.unknown(),
  body: v.optional(v.unknown()),
});
const secondVersionSchema = v.object({
  runs: list,
  learn: v.record(v.string(), v.unknown()),
  drafts: v.optional(list, []),
  stamps: v.optional(list, []),
});

/** The text of any file that people bring. A backup holds many saves, so it alone may be past the limit for one. */
export async function textOfFile(file: Blob): Promise<string> {
  if (file.size <= LIMITS.fileBytes) return readText(new Uint8Array(await file.arrayBuffer()));
  if (!isBackup(await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).text()))
    checkFileSize(file.size);
  return file.text();
}

export function isBackup(text: string): boolean {
  return SIGNATURE.test(text);
}

export function readBackup(text: string): Backup {
  const all = recordsIn(text);
  const documents = all.flatMap((record) => sound(record) ?? []);
  return { documents, unreadable: all.length - documents.length };
}

function recordsIn(text: string): unknown[] {
  try {
    const data = parsed(jsonIn(text.replace(/^\uFEFF/, '')) ?? text);
    const { version } = parseWith(headSchema, data);
    if (version === STORAGE_VERSION) return parseWith(documentsSchema, data).documents;
    if (version < STORAGE_VERSION) return fromSecondVersion(parseWith(secondVersionSchema, data));
  } catch (error) {
    const cause = isBackup(text) ? ` ${(error as Error).message}` : '';
    throw new InputError(`This is not a whole file from Export everything, so nothing was imported.${cause}`);
  }
  throw new InputError('This file is from a newer version of Shared Fever. Update to import it.');
}

/** A backup may exceed the limits of `readJson`, so that is called only to say where a fault is. */
function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return readJson(json);
  }
}

function fromSecondVersion({
  runs,
  learn,
  drafts,
  stamps,
}: v.InferOutput<typeof secondVersionSchema>): Arrival[] {
  const file = JSON.stringify(learn[LEARN_RECORDS.opened] ?? '');
  return [
    ...runs.map((run) => oldRun(newId(), run)),
    ...drafts.map((draft) => oldDraft(newId(), draft)),
    ...stamps.map(oldStamp),
    ...Object.entries(learn).map(([name, record]) => oldLearnRecord(name, record, file)),
  ];
}

function sound(record: unknown): Arrival | null {
  const { success, output } = v.safeParse(arrivalSchema, record);
  if (!success) return null;
  const reading = readingOf({ ...output, version: STORAGE_VERSION });
  if (typeof reading === 'string') return null;
  const { body, ...rest } = { ...output, value: reading.value };
  if (!reading.kind.bodyIdOf) return rest;
  return typeof body === 'string' ? { ...rest, body } : null;
}
