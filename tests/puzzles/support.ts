import { parsePuzzle } from '../../src/puzzles/read.ts';

export const BLOCK = [1, 1, 2, 2];

/** A block at (1, 1) that sails east, on a bounded field of 8. */
export function blockFile(terms: object = {}, scenario: object = {}) {
  return {
    size: 8,
    edges: 'bounded',
    rules: { life: 'B/S23', duration: 10, break: 4, interval: 0 },
    organisms: [1, 2].flatMap((y) => [1, 2].map((x) => ({ x, y, heading: 3 }))),
    ...scenario,
    puzzle: {
      goals: [{ text: 'Live', when: 'always', kind: 'alive', who: BLOCK }],
      steps: 4,
      budget: { edits: 2, tools: ['place', 'turn', 'flip', 'break', 'remove'], rules: { break: [1, 6] } },
      ...terms,
    },
  };
}

export function blockPuzzle(terms?: object, scenario?: object) {
  return parsePuzzle(blockFile(terms, scenario));
}
