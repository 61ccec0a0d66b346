import CHAPTERS from '../../assets/course.json';
import type { Puzzle } from './puzzle.ts';
import { parsePuzzle } from './read.ts';

/** A lesson, puzzle or challenge in its place in the course, or a puzzle that someone has opened. */
export interface Level {
  /** What progress is kept under. In the course it is the file's path, such as `puzzles/harbor`. */
  readonly id: string;
  readonly kind: 'Lesson' | 'Puzzle' | 'Challenge' | 'Opened';
  /** Such as "Lesson 2". */
  readonly label: string;
  /** The name of its chapter. An opened puzzle has none. */
  readonly chapter?: string;
  readonly puzzle: Puzzle;
}

const FILES = import.meta.glob('../../assets/{lessons,puzzles,challenges}/*.json', {
  eager: true,
  import: 'default',
});

/** Every level in the order of assets/course.json. Each kind is numbered by itself. */
export function readCourse(): Level[] {
  const counts = { Lesson: 0, Puzzle: 0, Challenge: 0 };
  return CHAPTERS.flatMap(({ name, levels }) =>
    levels.map((id) => {
      const puzzle = parsePuzzle(FILES[`../../assets/${id}.json`]);
      const kind = id.startsWith('lessons/') ? 'Lesson' : puzzle.challenge ? 'Challenge' : 'Puzzle';
      return { id, kind, label: `${kind} ${++counts[kind]}`, chapter: name, puzzle };
    }),
  );
}
