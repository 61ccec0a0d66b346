import { dequal } from 'dequal/lite';
import type { Documents } from './documents.ts';
import { mergeProgress, PROGRESS, PROGRESS_ID, type Progress } from './kinds/learn.ts';

const NO_PROGRESS: Progress = { fewest: {}, bests: {} };

/** There is more than one document only where a damaged or newer one has the usual id. */
export function progressIn(documents: Documents): Progress {
  return documents.list(PROGRESS).reduce((all, { value }) => mergeProgress(all, value), NO_PROGRESS);
}

export function addProgress(documents: Documents, added: Progress): void {
  const before = progressIn(documents);
  const after = mergeProgress(before, added);
  if (!dequal(before, after))
    documents.save(PROGRESS, after, { base: documents.list(PROGRESS).at(0), id: PROGRESS_ID });
}
