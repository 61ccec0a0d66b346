import { describe, expect, test } from 'vitest';
import { identify } from '../../src/lab/identify/identify.ts';
import { takeSpecimen } from '../../src/lab/identify/specimen.ts';
import { identityText } from '../../src/lab/identify/text.ts';
import { BLINKER, BLOCK, DRIFTING, GLIDER, identified, PLAIN, played, shape } from './support.ts';

const cycle = (kind: string, period: number, dx = 0, dy = 0) => ({ kind, proved: true, period, dx, dy });
const RESTING_BLOCK = shape(BLOCK, 5, 5).map((one, at) => ({ ...one, heading: 2 * at }));

describe('without fever, the shape is enough', () => {
  test.each([
    ['a block', BLOCK, cycle('still', 1)],
    ['a blinker', BLINKER, cycle('oscillates', 2)],
    ['a glider', GLIDER, cycle('drifts', 4, 1, 1)],
    ['a lightweight spaceship', '.o..o/o..../o...o/oooo.', cycle('drifts', 4, -2, 0)],
    ['a row of ten, after a transient', 'oooooooooo', { ...cycle('oscillates', 15), after: 2 }],
    ['the diehard', '......o./oo....../.o...ooo', { kind: 'dies', proved: true, period: null, after: 130 }],
  ])('%s, whose compasses turn unseen', (_, rows, expected) => {
    expect(identified({ rules: PLAIN, organisms: shape(rows, 0, 0) })).toMatchObject(expected);
  });

  test('a threshold that is never reached is no fever', () => {
    expect(identified({ organisms: shape(BLINKER, 5, 5) })).toMatchObject(cycle('oscillates', 2));
  });

  test('a fever before the cycle does not count', () => {
    const organisms = shape(BLOCK, 5, 5, { infection: 30 });
    expect(identified({ rules: PLAIN, organisms })).toMatchObject({ ...cycle('still', 1), after: 32 });
  });

  test('a long break only delays a fever, and is not taken for a still life', () => {
    expect(identified({ organisms: shape(BLOCK, 5, 5, { break: 200 }) })).toMatchObject(cycle('orbits', 64));
  });
});

describe('without births, the whole state must repeat', () => {
  test('a block that sits out one heading in eight drifts', () => {
    expect(identified({ rules: DRIFTING, organisms: shape(BLOCK, 5, 5) })).toMatchObject(
      cycle('drifts', 8, 1, 1),
    );
  });

  test('a block that sails straight for 248 Steps at a time is an orbiter, not a drifter', () => {
    const scenario = { size: 10, rules: { interval: 248 }, organisms: shape(BLOCK, 5, 5) };
    expect(identified(scenario, 5000)).toMatchObject(cycle('orbits', 1984));
    expect(identified(scenario, 200)).toMatchObject({
      kind: 'unknown',
      proved: false,
      reason: 'limit',
      steps: 200,
    });
  });

  test('a body that always rests oscillates, with the period of its clocks and compasses', () => {
    expect(identified({ organisms: RESTING_BLOCK })).toMatchObject(cycle('oscillates', 64));
    expect(identified({ rules: { interval: 0 }, organisms: RESTING_BLOCK })).toMatchObject(
      cycle('oscillates', 8),
    );
  });

  test('a cycle that closes at the very limit is still proved', () => {
    expect(identified({ organisms: shape(BLOCK, 5, 5) }, 64)).toMatchObject(cycle('orbits', 64));
    expect(identified({ organisms: shape(BLOCK, 5, 5) }, 63).kind).toBe('unknown');
  });
});

test('a cycle with both births and fever has only repeated so far', () => {
  const rules = { life: 'B8/S2345', threshold: 8, duration: 1, break: 1, interval: 0 };
  const identity = identified({ rules, organisms: shape('ooo/o.o/ooo', 9, 9) });
  expect(identity).toMatchObject({ ...cycle('drifts', 3, 0, -1), proved: false, steps: 2000 });
  expect(identityText(identity)).toContain('repeated so far, up to Step 2,000, but is not proved');
});

test('an empty field is dead, but not under B0, where nothing can be taken alone', () => {
  expect(identified({})).toMatchObject({ kind: 'dies', after: 0 });
  for (const organisms of [[], shape(BLOCK, 5, 5)])
    expect(identified({ rules: { life: 'B03/S23' }, organisms })).toMatchObject({
      kind: 'unknown',
      reason: 'b0',
    });
});

test('a pattern that outgrows the largest field is unknown', () => {
  const organisms = [...shape(BLOCK, 20, 5), ...shape(BLOCK, 980, 5)];
  const identity = identified({ size: 1024, edges: 'bounded', rules: { ...PLAIN, life: 'B2/S' }, organisms });
  expect(identity).toMatchObject({ kind: 'unknown', proved: false, reason: 'outgrown' });
});

describe('neither wrap nor edge touches the result', () => {
  test.each(['torus', 'bounded'])('a glider that fills a %s field', (edges) => {
    const scenario = { size: 3, edges, rules: PLAIN, organisms: shape(GLIDER, 0, 0) };
    expect(identified(scenario)).toMatchObject(cycle('drifts', 4, 1, 1));
  });

  test('a glider is whole wherever it lies across the seam', () => {
    for (const left of [6, 7, 8, 9]) {
      for (const top of [6, 7, 8, 9]) {
        const scenario = { size: 10, rules: PLAIN, organisms: shape(GLIDER, left, top, {}, 10) };
        expect(identified(scenario)).toMatchObject({ ...cycle('drifts', 4, 1, 1), after: 0 });
      }
    }
  });

  test('a small thing with a gap at the seam is taken in one piece', () => {
    const xs = takeSpecimen(played({ organisms: shape('oo....oo', 116, 5, {}, 120) })).organisms.map(
      ({ x }) => x,
    );
    expect(xs).toEqual([2, 3, -4, -3]);
  });

  test('the two sides of a bounded field are far apart', () => {
    const scenario = { size: 10, edges: 'bounded', rules: PLAIN, organisms: shape(BLOCK, 9, 4, {}, 10) };
    expect(identified(scenario)).toMatchObject({ kind: 'dies', after: 1 });
  });

  test('an area is taken without its surroundings', () => {
    const world = played({ rules: PLAIN, organisms: [...shape(GLIDER, 5, 5), ...shape(BLOCK, 9, 9)] });
    expect(identify(takeSpecimen(world, [5, 5, 4, 4]))).toMatchObject(cycle('drifts', 4, 1, 1));
    expect(identify(takeSpecimen(world, [9, 9, 2, 2]))).toMatchObject(cycle('still', 1));
  });
});

test.each([
  [{ rules: PLAIN, organisms: shape(GLIDER, 5, 5) }, 'It drifts 1 site south-east every 4 Steps.'],
  [{ rules: PLAIN, organisms: shape('oo/o.', 5, 5) }, 'After 1 Step it is still: its shape never changes.'],
  [{ organisms: shape('o', 5, 5) }, 'It dies out after 1 Step.'],
  [{}, 'Nothing is alive here.'],
])('the answer is a plain sentence %#', (scenario, sentence) => {
  expect(identityText(identified(scenario))).toBe(sentence);
});
