/** The edits that stand on each board. Each has a record of its own, so that tabs do not overwrite each other's. */
import * as v from 'valibot';
import { allowedAmong } from '../../../puzzles/budget.ts';
import type { PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { editSchema } from '../../../puzzles/schema.ts';
import type { Level } from './course.ts';
import { readRecord, writeRecord } from './storage.ts';

const drafts = new WeakMap<Level, readonly PuzzleEdit[]>();

export function draftOf(level: Level): readonly PuzzleEdit[] {
  // The puzzle may have changed since they were stored.
  return (
    drafts.get(level) ??
    allowedAmong(level.puzzle, readRecord(`.edits.${level.id}`, v.array(editSchema)) ?? [])
  );
}

export function keepDraft(level: Level, edits: readonly PuzzleEdit[]): void {
  drafts.set(level, edits);
  writeRecord(`.edits.${level.id}`, edits);
}
