/** An open challenge has no par. It is scored twice, and lower is better in both. */
import type { Judgment } from './judgment.ts';
import type { PuzzleEdit } from './puzzle.ts';
import type { Challenge } from './schema.ts';

export const SCORE_NAMES = ['organisms', 'steps'] as const;

export type ScoreName = (typeof SCORE_NAMES)[number];
export type Score = Readonly<Record<ScoreName, number>>;

/** The organisms placed and the Steps taken to win; `null` unless the attempt is won. */
export function scoreOf(edits: readonly PuzzleEdit[], { result, steps }: Judgment): Score | null {
  return result === 'won' ? { organisms: organismsIn(edits), steps } : null;
}

/** The lowest known value of each score. As a rule they come from different solutions. */
export function bestKnownScore({ organisms, steps }: Challenge): Score {
  return { organisms: organismsIn(organisms.solution), steps: steps.steps };
}

function organismsIn(edits: readonly PuzzleEdit[]): number {
  return edits.filter(({ tool }) => tool === 'place').length;
}
