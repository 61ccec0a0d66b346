/** Everything that the browser stores, as one JSON file with a key for each kind of thing. */
import * as v from 'valibot';
import { InputError } from '../formats/input-error.ts';
import type { DraftStore } from './draft-store.ts';
import { faultOf } from './environment.ts';
import { contentOf, isReadable, newId, readLabel, STORAGE_VERSION, type Label } from './label.ts';
import type { LearnStore } from './learn-store.ts';
import type { RunStore } from './run-store.ts';
import type { StampStore } from './stamp-store.ts';

const TITLE = 'Shared Fever';

const headSchema = v.object({ backup: v.literal(TITLE), version: v.number() });
const contentSchema = v.object({
  runs: v.array(v.object({ label: v.unknown(), save: v.unknown() })),
  learn: v.record(v.string(), v.unknown()),
  drafts: v.optional(v.array(v.unknown()), []),
  stamps: v.optional(v.array(v.unknown()), []),
});

export interface Stores {
  readonly runs: RunStore;
  readonly learn: LearnStore;
  readonly drafts: DraftStore;
  readonly stamps: StampStore;
}

export interface Count {
  readonly runs: number;
  readonly drafts: number;
  readonly stamps: number;
  /** Those that were left out, being damaged or from a newer version. */
  readonly unreadable: number;
}

export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"backup"\s*:/.test(await file.slice(0, 100).text());
}

export async function exportBackup({
  runs,
  learn,
  drafts,
  stamps,
}: Stores): Promise<Count & { readonly text: string }> {
  const listing = await runs.list();
  if (listing.fault) throw new InputError(`Nothing was exported, because ${listing.fault}.`);
  const read = await Promise.allSettled(listing.runs.map(({ id }) => runs.read(id)));
  const whole = read.flatMap((run) =>
    run.status === 'fulfilled' ? [{ label: run.value.label, save: run.value.save }] : [],
  );
  const ofDrafts = drafts.export();
  const ofStamps = await stamps.list();
  const text = JSON.stringify({
    backup: TITLE,
    version: STORAGE_VERSION,
    runs: whole,
    learn: learn.export(),
    drafts: ofDrafts.drafts,
    stamps: ofStamps.stamps,
  });
  const unreadable = read.length - whole.length + ofDrafts.unreadable + ofStamps.unreadable;
  return {
    text,
    runs: whole.length,
    drafts: ofDrafts.drafts.length,
    stamps: ofStamps.stamps.length,
    unreadable,
  };
}

/** Only ever adds. Imported runs get new ids and come after the browser's own, so they displace none. */
export async function importBackup({ runs, learn, drafts, stamps }: Stores, text: string): Promise<Count> {
  const backup = parseBackup(text);
  const present = (await runs.list()).runs;
  const known = new Set(present.filter(isReadable).flatMap((run) => [identityOf(run), run.continues]));
  let order = Math.min(0, present.at(-1)?.order ?? 0);
  const count = { runs: 0, unreadable: learn.import(backup.learn) };
  for (const { label: stored, save } of backup.runs) {
    const label = readLabel(newId(), stored);
    if (!isReadable(label) || typeof save !== 'string') count.unreadable++;
    else if (!known.has(identityOf(label))) {
      await runs.write({ label: { ...label, order: --order }, save }).catch((error: unknown) => {
        throw new InputError(`Not all runs were imported, because ${faultOf(error)}.`);
      });
      count.runs++;
    }
  }
  const ofDrafts = drafts.import(backup.drafts);
  const ofStamps = await stamps.import(backup.stamps);
  const unreadable = count.unreadable + ofDrafts.unreadable + ofStamps.unreadable;
  return { runs: count.runs, drafts: ofDrafts.drafts, stamps: ofStamps.stamps, unreadable };
}

function identityOf(label: Label): string {
  return label.kind === 'named' ? `${contentOf(label)} ${label.savedAt} ${label.name}` : contentOf(label);
}

function parseBackup(text: string): v.InferOutput<typeof contentSchema> {
  try {
    const data: unknown = JSON.parse(text);
    if (v.parse(headSchema, data).version <= STORAGE_VERSION) return v.parse(contentSchema, data);
  } catch {
    throw new InputError('This is not a whole file from Export everything, so nothing was imported.');
  }
  throw new InputError('This file is from a newer version of Shared Fever. Update to import it.');
}
