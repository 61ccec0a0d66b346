import { atom } from 'nanostores';
import type { Scenario } from '../../../formats/scenario.ts';
import type { Level } from '../../../puzzles/course.ts';
import { idOfOpened } from '../../../storage/learn-store.ts';
import { learnStore } from '../../panels/runs/stores.ts';
import { cancelableJob } from '../../panels/share/file-worker.ts';
import { whileReading } from '../../panels/share/open.ts';
import { notify } from '../../widgets/notices.ts';

/** The puzzle from a file or a link, once it has been read. A stored one is read only when it is wanted. */
export const openedLevel = atom<Level | null>(null);

/** Resolves to false if the player gave up waiting. Changes nothing if the puzzle is at fault. */
export async function openPuzzle(scenario: Scenario, key: unknown): Promise<boolean> {
  const file = JSON.stringify({ ...scenario, puzzle: key });
  const level = await readOpenedPuzzle(file);
  if (!level) return false;
  learnStore.updateProgress({ level: level.id });
  if (!learnStore.setOpenedPuzzle(file))
    notify('This browser could not store the puzzle, so keep its file or link.');
  return true;
}

/** In a worker of its own, since a long script takes seconds to lay out. */
export async function readOpenedPuzzle(file = learnStore.openedPuzzle ?? ''): Promise<Level | null> {
  const stop = new AbortController();
  const puzzle = await whileReading(
    cancelableJob(stop.signal, (files) => files.readPuzzleFile(file)),
    { label: 'Stop', run: () => stop.abort() },
  );
  const level: Level | null = puzzle && {
    id: idOfOpened(file),
    kind: 'Opened',
    label: 'Opened puzzle',
    puzzle,
  };
  if (level) openedLevel.set(level);
  return level;
}
