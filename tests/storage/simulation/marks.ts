/** Each thing that the player makes holds a number that nothing else does, by which it is found again. */
import type { Recording } from '../../../src/formats/recording.ts';
import type { PuzzleEdit } from '../../../src/puzzles/puzzle.ts';
import { resume } from '../../../src/storage/resume.ts';

export const SIZE = 12;
export const BOARD_SIZE = 32;
const FIRST_FREE_SITE = 4 * BOARD_SIZE;
const FEWEST_STEPS = 100;

export const textWith = (mark: number) => `#${mark}#`;
export const stepsWith = (mark: number) => FEWEST_STEPS + mark;

export function organismWith(infection: number) {
  return { x: infection % SIZE, y: 3, heading: 0, sense: 1, turn: 0, infection, break: 0 } as const;
}

export function editWith(mark: number): PuzzleEdit {
  const site = FIRST_FREE_SITE + mark;
  return { tool: 'place', site: [site % BOARD_SIZE, Math.floor(site / BOARD_SIZE)] };
}

export function marksInText(value: unknown): number[] {
  return Array.from((JSON.stringify(value) ?? '').matchAll(/#(\d+)#/g), ([, mark]) => Number(mark));
}

export function marksInEdits(edits: readonly PuzzleEdit[]): number[] {
  return edits.map(({ site: [x, y] }) => y * BOARD_SIZE + x - FIRST_FREE_SITE);
}

/** What was drawn before an erasure is gone. */
export function marksInRun({ scenario: { script, name, description }, other = [] }: Recording): number[] {
  const drawn = [script, other].flatMap((entries) =>
    entries
      .slice(entries.findLastIndex((entry) => 'wipe' in entry) + 1)
      .flatMap((entry) => ('place' in entry ? entry.place.map(({ infection }) => infection) : [])),
  );
  return [...drawn, ...marksInText([name, description])];
}

/** It throws if a run does not open. */
export function marksInDocument({ kind, value }, body: unknown): number[] {
  if (kind === 'run') return marksInRun(resume(body as string, value).recording);
  if (kind === 'board') return marksInEdits(value.edits);
  const designed = kind === 'map' && value.isCustom ? [value.steps - FEWEST_STEPS] : [];
  return [...designed, ...marksInText([value, body])];
}
