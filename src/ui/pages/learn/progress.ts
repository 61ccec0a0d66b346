import { atom } from 'nanostores';
import * as v from 'valibot';
import { readRecord, writeRecord } from './storage.ts';

const progressSchema = v.object({
  /** By level: the fewest edits that have won it. */
  best: v.record(v.string(), v.number()),
  /** The level that was open last. */
  level: v.nullable(v.string()),
  tourOffered: v.boolean(),
});

export type Progress = v.InferOutput<typeof progressSchema>;

export const progress = atom<Progress>(stored() ?? { best: {}, level: null, tourOffered: false });

export function updateProgress(change: Partial<Progress>): void {
  const known = { ...progress.get(), ...change };
  const best = { ...known.best };
  // Another tab may have won something since this one last looked.
  for (const [id, edits] of Object.entries(stored()?.best ?? {}))
    best[id] = Math.min(edits, best[id] ?? edits);
  progress.set({ ...known, best });
  writeRecord('', progress.get());
}

export function recordWin(id: string, edits: number): void {
  const { best } = progress.get();
  if (edits < (best[id] ?? Infinity)) updateProgress({ best: { ...best, [id]: edits } });
}

function stored(): Progress | null {
  return readRecord('', progressSchema);
}
