import type { RunDocument } from '../formats/document.ts';
import { browserEnvironment } from '../storage/browser.ts';
import { DRAFT_PREFIX, DraftStore } from '../storage/draft-store.ts';
import { LearnStore } from '../storage/learn-store.ts';
import { RunStore } from '../storage/run-store.ts';
import { StampStore } from '../storage/stamp-store.ts';
import { BROWSER_CLOCK } from './clock.ts';
import { fileJob } from './file-worker.ts';

export const environment = browserEnvironment(BROWSER_CLOCK);

export const runStore = new RunStore(environment);
export const learnStore = new LearnStore(environment.local);
export const draftStore = new DraftStore(environment);
export const stampStore = new StampStore(environment);

window.addEventListener('storage', ({ key }) => key?.startsWith(DRAFT_PREFIX) && draftStore.noteChange());

export async function readStoredRun(id: string): Promise<RunDocument> {
  const { label, save, checkpoint } = await runStore.read(id);
  return fileJob((files) => files.resume(save, label, checkpoint));
}
