/** Puzzles that come from a file or a link, with any solution that they bring. */
import * as v from 'valibot';
import { InputError } from '../../../formats/input-error.ts';
import type { Scenario } from '../../../formats/scenario.ts';
import { isObject, parseWith, record } from '../../../formats/schema.ts';
import { refusalOf } from '../../../puzzles/budget.ts';
import type { Level } from '../../../puzzles/course.ts';
import type { Puzzle, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { termsEntries } from '../../../puzzles/schema.ts';
import { signal } from '../../../signals.ts';
import { levelOfFile, OPENED, PUZZLE } from '../../../storage/kinds/learn.ts';
import { documents } from '../../browser-storage.ts';
import { fileJob, quietFileJob } from '../../panels/file-worker.ts';
import { goTo } from '../route.ts';
import type { PlayedLevel } from './learn.ts';

/** The puzzles from files and links that have been read, by id. A stored one is read only when it is wanted. */
export const openedLevels = new Map<string, PlayedLevel>();

/** What has just been opened, until Learn shows it. */
export const arrival = signal<{ level: PlayedLevel; linked?: readonly PuzzleEdit[] } | null>(null);

/** A link to a solution adds its edits to the puzzle's key. It has no score: that comes from playing them. */
const attemptSchema = v.object({ puzzle: record({ attempt: termsEntries.solution }) });

export function loadCourse(): Promise<Level[]> {
  return quietFileJob((files) => files.readCourse());
}

/** Changes nothing if the puzzle or its solution is at fault, or if the player gives up waiting. */
export async function openPuzzle(scenario: Scenario, key: unknown): Promise<void> {
  const { attempt, ...terms } = isObject(key) ? key : { attempt: undefined };
  const file = JSON.stringify({ ...scenario, puzzle: isObject(key) ? terms : key });
  const level = await readLevel(file);
  const linked = attempt === undefined ? undefined : checkedAttempt(level.puzzle, attempt);
  if (level.kind === 'Opened') {
    const { id } = level;
    const base = documents.list(PUZZLE).find(({ value }) => value.level === id);
    const value = base?.value ?? { level: id, name: scenario.name ?? 'Untitled' };
    openedLevels.set(id, level);
    documents.save(PUZZLE, value, { base, id, body: file });
  }
  arrival.value = { level, linked };
  goTo('learn', level.id);
}

/** `place` is a level's id, or `opened` alone for the puzzle that was opened last. */
export async function readStoredPuzzle(place: string): Promise<PlayedLevel> {
  const stored = documents.list(PUZZLE).find(({ value }) => place === OPENED || value.level === place);
  if (!stored) throw new InputError('That puzzle is not in this browser. Open its file or link again.');
  const id = stored.value.level;
  const level = openedLevels.get(id) ?? (await readLevel(String((await documents.read(stored)).body), id));
  openedLevels.set(id, level);
  return level;
}

/** A copy of a course level is that level. */
async function readLevel(file: string, id = levelOfFile(file)): Promise<PlayedLevel> {
  const puzzle = await fileJob('Laying out the puzzle', (files) => files.readPuzzleFile(file));
  const game = gameOf(puzzle);
  const twin = (await loadCourse()).find((level) => gameOf(level.puzzle) === game);
  if (twin && wordsOf(twin.puzzle) === wordsOf(puzzle)) return twin;
  const written = (JSON.parse(file) as { puzzle: object }).puzzle;
  return { id, kind: 'Opened', label: 'Opened puzzle', puzzle, twin: twin?.id, written };
}

/** All that decides whether some edits win. */
function gameOf({ scenario, rules, board, goals, steps, budget, challenge }: Puzzle): string {
  const { size, edges, mods = [], off = [], compassSeed, script } = scenario;
  const tests = goals.map(({ text: _text, label: _label, ...test }) => test);
  return JSON.stringify([
    size,
    edges,
    mods,
    off,
    compassSeed,
    script,
    rules,
    board,
    tests,
    steps,
    budget,
    !challenge,
  ]);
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
