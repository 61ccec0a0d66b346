import type { Puzzle } from './puzzle.ts';
import { parsePuzzle } from './read.ts';

/** A lesson or a puzzle in its place in the course, or a puzzle that someone has opened. */
export interface Level {
  /** What progress is kept under. */
  readonly id: string;
  readonly kind: 'Lesson' | 'Puzzle' | 'Opened';
  /** Such as "Lesson 2". */
  readonly label: string;
  readonly puzzle: Puzzle;
}

const LESSON_FILES = import.meta.glob('../../assets/lessons/*.json', {
  eager: true,
  import: 'default',
});
const PUZZLE_FILES = import.meta.glob('../../assets/puzzles/*.json', {
  eager: true,
  import: 'default',
});

/** The lessons and then the puzzles, in the order of their file names. */
export function readCourse(): Level[] {
  return [...levelsOf('Lesson', LESSON_FILES), ...levelsOf('Puzzle', PUZZLE_FILES)];
}

function levelsOf(kind: Level['kind'], files: Record<string, unknown>): Level[] {
  return Object.keys(files)
    .sort()
    .map((path, at) => ({
      // Without its number, so that progress outlasts a change of order.
      id: path.replace(/^.*\/(\w+\/)\d+-(.*)\.json$/, '$1$2'),
      kind,
      label: `${kind} ${at + 1}`,
      puzzle: parsePuzzle(files[path]),
    }));
}
