import { expect, test } from 'vitest';
import { scenarioWith } from '../../src/puzzles/budget.ts';
import { PuzzleHost } from '../../src/workers/puzzle-host.ts';
import { blockPuzzle } from './support.ts';

/** A lone organism that sails east for 3 Steps, and dies in Step 4. */
const SCOUT = { organisms: [{ x: 1, y: 1, heading: 3, infection: 3 }] };

test.each([
  { steps: 2, shown: 2, dies: false },
  { steps: 3, shown: 3, dies: false },
  { steps: 4, shown: 3, dies: true },
])('the forecast ends with a puzzle of $steps Steps', async ({ steps, shown, dies }) => {
  const puzzle = blockPuzzle({ steps }, SCOUT);
  const host = new PuzzleHost({ scenario: scenarioWith(puzzle, []) });
  host.judge(puzzle);
  host.send({ type: 'select', point: [1, 1] });
  let { forecast } = (await host.nextFrame()).picture;
  // A slow machine works the forecast out over several frames.
  while (!forecast || forecast.steps.length < shown || (dies && !forecast.dies))
    ({ forecast } = (await host.nextFrame()).picture);
  expect([forecast.steps.length, forecast.dies]).toEqual([shown, dies]);
});
