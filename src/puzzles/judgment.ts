import { covers, type Point } from '../../systems/index.ts';
import type { Failure } from './goals.ts';
import type { Puzzle } from './puzzle.ts';
import type { Goal } from './schema.ts';

export type Result = 'open' | 'won' | 'lost';

/** How an attempt stands at one generation. */
export interface Judgment {
  readonly result: Result;
  /** The Steps taken so far or, once it is decided, the Steps that it took. */
  readonly steps: number;
  /** One for each goal. */
  readonly goals: readonly Result[];
  /** Where each of the tracked organisms stands now; `null` once it has died. */
  readonly tracked: readonly (Point | null)[];
  readonly failure: Failure | null;
}

export function openingJudgment({ goals, tracked }: Puzzle): Judgment {
  return { result: 'open', steps: 0, goals: goals.map(() => 'open'), tracked, failure: null };
}

/** The living among the organisms that a goal is about. */
export function followedBy(puzzle: Puzzle, goal: Goal, tracked: Judgment['tracked']): Point[] {
  if (!('who' in goal)) return [];
  return tracked.filter(
    (point, at): point is Point => point !== null && covers(goal.who, puzzle.tracked[at]),
  );
}
