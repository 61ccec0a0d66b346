/** What Learn and the maker keep. */
import * as v from 'valibot';
import { checksumOf } from '../../formats/checksum.ts';
import { LONGEST_NAME } from '../../formats/scenario-schema.ts';
import { parseDraft, type Draft } from '../../puzzles/draft.ts';
import type { PuzzleEdit } from '../../puzzles/puzzle.ts';
import { editSchema } from '../../puzzles/schema.ts';
import type { ScoreName } from '../../puzzles/score.ts';
import type { Kind } from '../document.ts';

export const DRAFT: Kind<Draft> = {
  name: 'draft',
  noun: 'puzzle draft',
  parse: parseDraft,
  naming: { longest: LONGEST_NAME, renamed: (draft, name) => ({ ...draft, name }) },
};

/** A puzzle from a file or a link. Its body is the file, which may take seconds to read. */
export interface OpenedPuzzle {
  readonly level: string;
  readonly name: string;
}

export const OPENED = 'opened';

const puzzleSchema = v.object({ level: v.pipe(v.string(), v.startsWith(`${OPENED}/`)), name: v.string() });

export const PUZZLE: Kind<OpenedPuzzle> = {
  name: 'puzzle',
  noun: 'opened puzzle',
  parse: (data) => v.parse(puzzleSchema, data),
  naming: { longest: LONGEST_NAME, renamed: (puzzle, name) => ({ ...puzzle, name }) },
  bodyIdOf: ({ level }) => level,
};

/** The level's id comes from the file's content, so that the edits are still there when the puzzle is opened again. */
export function levelOfFile(file: string): string {
  return `${OPENED}/${checksumOf(file)}`;
}

/** The edits on one level's board. Where a level has several versions, its board shows the latest. */
export interface BoardEdits {
  readonly level: string;
  readonly edits: readonly PuzzleEdit[];
}

/**
 * The suffix of a variation's level. A variation is stored beside the player's own edits, so that neither replaces the
 * other.
 */
export const VARIATION = '.variation';

const boardSchema = v.object({ level: v.string(), edits: v.array(editSchema) });

export const BOARD: Kind<BoardEdits> = {
  name: 'board',
  noun: 'board',
  parse: (data) => v.parse(boardSchema, data),
  isWatched: ({ edits }) => edits.length === 0,
  merge: (stored, written) => (stored.edits.length === 0 ? written : undefined),
};

/** The player's best solution for each score of a challenge. */
export type Bests = Record<ScoreName, { readonly steps: number; readonly solution: readonly PuzzleEdit[] }>;

export interface Progress {
  /** By level: the fewest edits that have won it. */
  readonly fewest: Readonly<Record<string, number>>;
  /** By challenge. */
  readonly bests: Readonly<Record<string, Bests>>;
}

const bestSchema = v.object({
  steps: v.pipe(v.number(), v.integer(), v.minValue(1)),
  solution: v.array(editSchema),
});
const progressSchema = v.object({
  fewest: v.record(v.string(), v.number()),
  bests: v.record(v.string(), v.object({ organisms: bestSchema, steps: bestSchema })),
});

export const PROGRESS_ID = 'learn';

export const PROGRESS: Kind<Progress> = {
  name: 'progress',
  noun: 'progress in Learn',
  parse: (data) => v.parse(progressSchema, data),
  isWatched: ({ fewest, bests }) => Object.keys({ ...fewest, ...bests }).length === 0,
  merge: mergeProgress,
};

/** Wins are only ever added, whether they come from here, from another tab or from a backup. */
export function mergeProgress(kept: Progress, added: Progress): Progress {
  return {
    fewest: mergeBy(kept.fewest, added.fewest, Math.min),
    bests: mergeBy(kept.bests, added.bests, betterOfEach),
  };
}

function mergeBy<Value>(
  kept: Readonly<Record<string, Value>>,
  added: Readonly<Record<string, Value>>,
  pick: (kept: Value, added: Value) => Value,
): Record<string, Value> {
  const merged = { ...kept };
  for (const [level, value] of Object.entries(added))
    merged[level] = Object.hasOwn(kept, level) ? pick(kept[level], value) : value;
  return merged;
}

/** A tie goes by the other score, and then to the one already kept. */
function betterOfEach(kept: Bests, added: Bests): Bests {
  const all = [kept.organisms, kept.steps, added.organisms, added.steps];
  const [organisms] = all.toSorted((a, b) => a.solution.length - b.solution.length || a.steps - b.steps);
  const [steps] = all.toSorted((a, b) => a.steps - b.steps || a.solution.length - b.solution.length);
  return { organisms, steps };
}
