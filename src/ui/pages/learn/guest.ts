import { atom } from 'nanostores';
import * as v from 'valibot';
import type { Scenario } from '../../../formats/scenario.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import { parsePuzzle, readPuzzle } from '../../../puzzles/read.ts';
import type { Level } from './course.ts';
import { keepDraft } from './drafts.ts';
import { updateProgress } from './progress.ts';
import { readRecord, writeRecord } from './storage.ts';

/** The puzzle that was last opened from a file or a link. */
export const guest = atom<Level | null>(
  readRecord('.opened', v.pipe(v.unknown(), v.transform(parsePuzzle), v.transform(levelOf))),
);

/** Throws an InputError, and changes nothing, if the puzzle is at fault. */
export function admitGuest(scenario: Scenario, key: unknown): void {
  const level = levelOf(readPuzzle(scenario, key));
  writeRecord('.opened', { ...scenario, puzzle: key });
  keepDraft(level, []);
  updateProgress({ level: level.id });
  guest.set(level);
}

function levelOf(puzzle: Puzzle): Level {
  return { id: 'opened', kind: 'Guest', label: 'Opened puzzle', puzzle };
}
