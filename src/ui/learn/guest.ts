import { atom } from 'nanostores';
import type { Scenario } from '../../formats/scenario.ts';
import { readPuzzle } from '../../puzzles/read.ts';
import type { Level } from './course.ts';

/** The puzzle that was last opened from a file or a link. */
export const guest = atom<Level | null>(null);

/** Throws an InputError, and changes nothing, if the puzzle is at fault. */
export function admitGuest(scenario: Scenario, key: unknown): void {
  guest.set({ id: null, kind: 'Puzzle', label: 'Opened puzzle', puzzle: readPuzzle(scenario, key) });
}
