/** The runs that this browser keeps. Each has a label, a save and perhaps a checkpoint, under keys of their own. */
import { createStore, delMany, get, getMany, keys, set, setMany } from 'idb-keyval';
import { InputError } from '../../../formats/input-error.ts';
import { isReadable, readLabel, type Label, type Listed } from './label.ts';
import { forgetRescued, readRescued, rescuedIds } from './rescue.ts';

export interface StoredRun {
  readonly label: Label;
  readonly save: string;
  readonly checkpoint?: string;
}

type Part = keyof StoredRun;

const PARTS: readonly Part[] = ['label', 'save', 'checkpoint'];
const store = createStore('shared-fever', 'runs');

/** Latest first. Where storage is forbidden there is simply nothing; writing is what reports it. */
export async function listRuns(): Promise<Listed[]> {
  const ids = await idsWith('label').catch(() => []);
  const listed = await Promise.all(
    [...new Set([...ids, ...rescuedIds()])].map(async (id) => (await latest(id)).label),
  );
  return listed.sort((a, b) => b.savedAt - a.savedAt);
}

export async function readRun(id: string): Promise<StoredRun> {
  const { label, rescuedSave } = await latest(id);
  if (label.kind === 'newer')
    throw new InputError('That run was stored by a newer version of Shared Fever. Update to open it.');
  const [stored, checkpoint] = await readParts(id, ['save', 'checkpoint']);
  const save = rescuedSave ?? stored;
  if (!isReadable(label) || typeof save !== 'string') throw new InputError('That stored run is damaged.');
  return { label, save, ...(typeof checkpoint === 'string' && { checkpoint }) };
}

/** All or nothing. A save that is already there is not written again, so that play costs only the label. */
export async function writeRun({ label, save }: StoredRun): Promise<void> {
  const { id } = label;
  const before = readLabel(id, await get(keyOf('label', id), store));
  const parts: [string, unknown][] = [[keyOf('label', id), label]];
  if (!isReadable(before) || before.fingerprint !== label.fingerprint) parts.push([keyOf('save', id), save]);
  try {
    await setMany(parts, store);
  } catch (error) {
    if (!isFull(error)) throw error;
    const checkpoints = (await idsWith('checkpoint')).map((other) => keyOf('checkpoint', other));
    await delMany(checkpoints, store);
    await setMany(parts, store);
  }
  if (readLabel(id, readRescued(id)?.label).savedAt <= label.savedAt) forgetRescued(id);
}

export async function writeCheckpoint(id: string, checkpoint: string): Promise<void> {
  await set(keyOf('checkpoint', id), checkpoint, store);
}

/** Returns the way to put it back exactly as it was, even if this release cannot read it. */
export async function deleteRun(id: string): Promise<() => Promise<void>> {
  const { label, rescuedSave } = await latest(id);
  const parts = rescuedSave === undefined ? await readParts(id, PARTS) : [label, rescuedSave];
  await delMany(
    PARTS.map((part) => keyOf(part, id)),
    store,
  );
  forgetRescued(id);
  const entries = parts.map((value, at): [string, unknown] => [keyOf(PARTS[at], id), value]);
  return () =>
    setMany(
      entries.filter(([, value]) => value !== undefined),
      store,
    );
}

/** Finishes "… because". */
export function storageFault(error: unknown): string {
  return isFull(error) ? "this browser's storage is full" : 'this browser does not allow storage';
}

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

async function latest(id: string): Promise<{ label: Listed; rescuedSave?: string }> {
  const label = readLabel(id, (await readParts(id, ['label']))[0]);
  const rescued = readRescued(id);
  const rescuedLabel = readLabel(id, rescued?.label);
  return rescued && rescuedLabel.savedAt >= label.savedAt
    ? { label: rescuedLabel, rescuedSave: rescued.save }
    : { label };
}

async function readParts(id: string, parts: readonly Part[]): Promise<unknown[]> {
  try {
    return await getMany<unknown>(
      parts.map((part) => keyOf(part, id)),
      store,
    );
  } catch {
    return [];
  }
}

async function idsWith(part: Part): Promise<string[]> {
  const prefix = keyOf(part, '');
  const all = await keys(store);
  return all.flatMap((key) =>
    typeof key === 'string' && key.startsWith(prefix) ? [key.slice(prefix.length)] : [],
  );
}

function keyOf(part: Part, id: string): string {
  return `${part}/${id}`;
}
