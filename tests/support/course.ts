/** The course read from disk, for tests that run without Vite. */
import { readFileSync } from 'node:fs';
import { parsePuzzle } from '../../src/puzzles/read.ts';

const readAsset = (name: string) => JSON.parse(readFileSync(`assets/${name}.json`, 'utf8'));

export const CHAPTERS: { name: string; levels: string[] }[] = readAsset('course');

/** By id, such as `puzzles/harbor`. */
export const readLevel = (id: string) => parsePuzzle(readAsset(id));
