/** An open challenge has no par. It is scored twice, and lower is better in both. */
import type { PuzzleEdit } from './puzzle.ts';

export const SCORE_NAMES = ['organisms', 'steps'] as const;

export type ScoreName = (typeof SCORE_NAMES)[number];
export type Score = Readonly<Record<ScoreName, number>>;

interface Solved {
  readonly solution: readonly PuzzleEdit[];
  readonly steps: number;
}

/** Every edit in a challenge places one organism. */
export function scoreOf({ solution, steps }: Solved): Score {
  return { organisms: solution.length, steps };
}

/** The lowest value of each score, a player's or the best known. As a rule they come from different solutions. */
export function lowestScores(bests: Readonly<Record<ScoreName, Solved>>): Score {
  return { organisms: scoreOf(bests.organisms).organisms, steps: bests.steps.steps };
}
