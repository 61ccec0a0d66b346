/** Replays what a puzzle or a draft claims. It holds a world, so the page calls it through a worker. */
import { ModError } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import type { Scenario } from '../formats/scenario.ts';
import { isObject } from '../formats/schema.ts';
import { counted } from '../text/names.ts';
import { refusalOf } from './budget.ts';
import { fileOf, type Draft } from './draft.ts';
import { play } from './play.ts';
import type { Puzzle } from './puzzle.ts';
import { parsePuzzle, readPuzzle } from './read.ts';

/** How a draft stands. It may be played unless it is `faulty`, and shared only once it is `solved`. */
export type DraftCheck =
  | { readonly result: 'faulty' | 'spoiled'; readonly reason: string }
  | { readonly result: 'winsUntouched' | 'unsolved' | 'solved' };

/** Says what the puzzle claims and replay does not bear out. It names no edit of the solution, so as not to spoil it. */
export function warningOf(puzzle: Puzzle): string | null {
  return orFault(
    () => unbackedClaimOf(puzzle),
    (message) => `The solution in this puzzle cannot be played. ${message}`,
  );
}

function unbackedClaimOf(puzzle: Puzzle): string | null {
  const { par, solution, challenge } = puzzle;
  if (solution && play(puzzle, solution).result !== 'won')
    return 'The solution in this puzzle does not win, so there may be none.';
  if (par && !solution) return `This puzzle claims a par of ${par}, but has no solution to show for it.`;
  if (par && solution && par < solution.length)
    return `This puzzle claims a par of ${par}, but its solution takes ${counted(solution.length, 'edit')}.`;
  for (const best of Object.values(challenge ?? {})) {
    const { result, steps } = play(puzzle, best.solution);
    if (result !== 'won' || steps !== best.steps)
      return 'A best known solution in this challenge does not win in the Steps that it claims.';
  }
  return null;
}

/** The puzzle with its warning, if it has earned one. */
export function withWarning(puzzle: Puzzle): Puzzle {
  const warning = warningOf(puzzle);
  return warning ? { ...puzzle, warning } : puzzle;
}

/** For a reader that only runs the board, and so has no reason to refuse a faulty `puzzle` key. */
export function warningOfKey(scenario: Scenario, key: unknown): string | null {
  if (!isObject(key)) return null;
  // A link to a solution adds the player's edits, which are no claim of the puzzle's.
  const { attempt: _attempt, ...terms } = key;
  try {
    return warningOf(readPuzzle(scenario, terms));
  } catch (error) {
    if (error instanceof InputError) return `This will not open as a puzzle (${error.message}).`;
    throw error;
  }
}

/** The draft as a puzzle to be solved: without the author's solution, which may no longer fit it. */
export function readDraftPuzzle(draft: Draft): Puzzle {
  return parsePuzzle(fileOf({ ...draft, solution: [] }));
}

export function checkDraft(draft: Draft): DraftCheck {
  return orFault<DraftCheck>(
    () => standingOf(draft),
    (reason) => ({ result: 'faulty', reason }),
  );
}

/** A mod that fails is a fault of the puzzle's. */
function orFault<Result>(check: () => Result, faulty: (message: string) => Result): Result {
  try {
    return check();
  } catch (error) {
    if (error instanceof ModError) return faulty(error.message);
    throw error;
  }
}

function standingOf(draft: Draft): DraftCheck {
  const { solution, terms } = draft;
  if (terms.goals.length === 0) return { result: 'faulty', reason: 'It needs a goal.' };
  let puzzle: Puzzle;
  try {
    puzzle = readDraftPuzzle(draft);
  } catch (error) {
    if (error instanceof InputError) return { result: 'faulty', reason: inAuthorsWords(error.message) };
    throw error;
  }
  if (play(puzzle, []).result === 'won') return { result: 'winsUntouched' };
  if (solution.length === 0) return { result: 'unsolved' };
  const refusal = solution.map((edit, at) => refusalOf(puzzle, solution.slice(0, at), edit)).find(Boolean);
  const reason = refusal ? 'Its edits are no longer all allowed.' : play(puzzle, solution).failure?.text;
  return reason ? { result: 'spoiled', reason } : { result: 'solved' };
}

/** Rewords a refusal for the maker, since it names a place in a file that the author has never seen. */
function inAuthorsWords(refusal: string): string {
  return `${refusal}.`
    .replace(/^puzzle\.goals\[(\d+)\][\w.]*/, (_, at: string) => `Goal ${Number(at) + 1}`)
    .replace(/^puzzle\.budget\.areas\[(\d+)\]/, (_, at: string) => `Tool area ${Number(at) + 1}`)
    .replace(/^puzzle\.budget:/, 'It')
    .replace(/^size:/, 'Too large:');
}
