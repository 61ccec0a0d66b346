import { atom } from 'nanostores';
import * as v from 'valibot';

/** A later format takes a new key and reads this one, so that no release can spoil another's record. */
export const PROGRESS_KEY = 'shared-fever.learn.1';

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
  try {
    localStorage.setItem(PROGRESS_KEY, JSON.stringify(progress.get()));
  } catch {
    // Where storage is forbidden or full, progress lasts for the visit.
  }
}

export function recordWin(id: string, edits: number): void {
  const { best } = progress.get();
  if (edits < (best[id] ?? Infinity)) updateProgress({ best: { ...best, [id]: edits } });
}

function stored(): Progress | null {
  try {
    return v.parse(progressSchema, JSON.parse(localStorage.getItem(PROGRESS_KEY) ?? ''));
  } catch {
    return null;
  }
}
