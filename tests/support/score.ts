import { play } from '../../src/puzzles/play.ts';
import type { Puzzle, PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { scoreOf } from '../../src/puzzles/score.ts';

/** `null` unless the edits win. */
export function playedScore(puzzle: Puzzle, solution: readonly PuzzleEdit[]) {
  const { result, steps } = play(puzzle, solution);
  return result === 'won' ? scoreOf({ solution, steps }) : null;
}
