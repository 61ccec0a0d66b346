import type { Stores } from '../../src/storage/backup.ts';
import { DraftStore } from '../../src/storage/draft-store.ts';
import { LearnStore } from '../../src/storage/learn-store.ts';
import { StampStore } from '../../src/storage/stamp-store.ts';
import type { FakeBrowser } from './fake-browser.ts';

/** All that a backup covers, as a new tab of this browser would find it. */
export function storesOf(browser: FakeBrowser): Stores {
  const { local } = browser;
  let date = 0;
  const runs = browser.runStore();
  return {
    runs,
    learn: new LearnStore(local),
    drafts: new DraftStore({ local, date: () => ++date }),
    stamps: new StampStore(runs.environment),
  };
}
