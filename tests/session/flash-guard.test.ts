import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { FlashGuard } from '../../src/session/flash-guard.ts';
import { step } from '../../systems/index.ts';
import { replay } from '../support/state.ts';

const FRAMES = 60;

/** Offers a picture at each of a second's frames, with a Step between them, and lists the generations shown. */
function shownInOneSecond(document: object): number[] {
  const world = replay(parseScenario({ size: 80, ...document }));
  const guard = new FlashGuard();
  const shown = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    if (guard.delay(world, (frame * 1000) / FRAMES) === 0) shown.push(world.generation);
    step(world);
  }
  return shown;
}

const half = Array.from({ length: 40 * 80 }, (_, at) => [at % 80, Math.floor(at / 80)]);

test.each([
  ['the whole field is born and dies by turns', { rules: { life: 'B0/S', threshold: null } }],
  ['two halves flash in turn', { cells: half, rules: { life: 'B012345678/S', threshold: null } }],
  [
    'the whole field falls ill and recovers by turns',
    { soup: { density: 1 }, rules: { life: 'B/S8', threshold: 0, duration: 2, break: 1 } },
  ],
])('when %s, the picture changes at most six times a second', (_, document) => {
  const period = 'soup' in document ? 3 : 2;
  const lit = shownInOneSecond(document).map((generation) => generation % period === 1);
  const changes = lit.filter((now, at) => at > 0 && now !== lit[at - 1]).length;
  expect(changes).toBeGreaterThan(0);
  expect(changes).toBeLessThanOrEqual(6);
});

test.each([
  ['a jammed soup', { soup: { density: 0.3 }, script: [{ step: 60 }] }],
  [
    'a lively soup',
    { soup: {}, rules: { life: 'B8/S1234', threshold: 5, duration: 20, break: 1 }, script: [{ step: 2 }] },
  ],
])('%s is never held back', (_, document) => {
  expect(shownInOneSecond(document)).toHaveLength(FRAMES);
});
