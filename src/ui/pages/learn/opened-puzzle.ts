/** Puzzles that come from a file or a link, with any solution that they bring. */
import { atom } from 'nanostores';
import * as v from 'valibot';
import { InputError } from '../../../formats/input-error.ts';
import type { Scenario } from '../../../formats/scenario.ts';
import { isObject, parseWith, record } from '../../../formats/schema.ts';
import { refusalOf } from '../../../puzzles/budget.ts';
import type { Level } from '../../../puzzles/course.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { termsEntries } from '../../../puzzles/schema.ts';
import { idOfOpened } from '../../../storage/learn-store.ts';
import { learnStore } from '../../browser-storage.ts';
import { cancelableJob, fileJob } from '../../file-worker.ts';
import { whileReading } from '../../panels/share/open.ts';
import { notify } from '../../widgets/notices.ts';
import { goTo } from '../route.ts';
import type { PlayedLevel } from './learn.ts';

export const OPENED_PLACE = 'opened';

/** The puzzle from a file or a link, once it has been read. A stored one is read only when it is wanted. */
export const openedLevel = atom<PlayedLevel | null>(null);

/** What has just been opened, until Learn shows it. */
export const arrival = atom<{ level: PlayedLevel; linked?: readonly PuzzleEdit[] } | null>(null);

/** A link to a solution adds its edits to the puzzle's key. It has no score: that comes from playing them. */
const attemptSchema = v.object({ puzzle: record({ attempt: termsEntries.solution }) });

export function loadCourse(): Promise<Level[]> {
  return fileJob((files) => files.readCourse());
}

/** What follows `#learn/` in a level's address. */
export function placeOf({ kind, id }: Level): string {
  return kind === 'Opened' ? OPENED_PLACE : id;
}

/** Changes nothing if the puzzle or its solution is at fault, or if the player gives up waiting. */
export async function openPuzzle(scenario: Scenario, key: unknown): Promise<void> {
  const { attempt, ...terms } = isObject(key) ? key : { attempt: undefined };
  const file = JSON.stringify({ ...scenario, puzzle: isObject(key) ? terms : key });
  const level = await readLevel(file);
  if (!level) return;
  const linked = attempt === undefined ? undefined : checkedAttempt(level.puzzle, attempt);
  if (level.kind === 'Opened') {
    openedLevel.set(level);
    if (!learnStore.setOpenedPuzzle(file))
      notify('This browser could not store the puzzle, so keep its file or link.');
  }
  arrival.set({ level, linked });
  goTo('learn', placeOf(level));
}

export async function readStoredPuzzle(): Promise<PlayedLevel | null> {
  const file = learnStore.openedPuzzle;
  const level = file === null ? null : await readLevel(file);
  if (level) openedLevel.set(level);
  return level;
}

/** In a worker of its own, since a long script takes seconds to lay out. A copy of a course level is that level. */
async function readLevel(file: string): Promise<PlayedLevel | null> {
  const stop = new AbortController();
  const puzzle = await whileReading(
    cancelableJob(stop.signal, (files) => files.readPuzzleFile(file)),
    { label: 'Stop', run: () => stop.abort() },
  );
  if (!puzzle) return null;
  const game = gameOf(puzzle);
  const twin = (await loadCourse()).find((level) => gameOf(level.puzzle) === game);
  if (twin && wordsOf(twin.puzzle) === wordsOf(puzzle)) return twin;
  const written = (JSON.parse(file) as { puzzle: object }).puzzle;
  return { id: idOfOpened(file), kind: 'Opened', label: 'Opened puzzle', puzzle, twin: twin?.id, written };
}

/** All that decides whether some edits win. */
function gameOf({ scenario, rules, board, goals, steps, budget, challenge }: Puzzle): string {
  const { size, edges, compassSeed, script } = scenario;
  const tests = goals.map(({ text: _text, label: _label, ...test }) => test);
  return JSON.stringify([size, edges, compassSeed, script, rules, board, tests, steps, budget, !challenge]);
}

function wordsOf({ scenario: { name, description }, hint }: Puzzle): string {
  return JSON.stringify([name, description, hint]);
}

function checkedAttempt(puzzle: Puzzle, attempt: unknown): PuzzleEdit[] {
  const edits = parseWith(attemptSchema, { puzzle: { attempt } }).puzzle.attempt ?? [];
  edits.forEach((edit, at) => {
    const refusal = refusalOf(puzzle, edits.slice(0, at), edit);
    if (refusal) throw new InputError(`Edit ${at + 1} of this solution is not allowed. ${refusal}`);
  });
  return edits;
}
