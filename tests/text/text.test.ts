import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../../src/session/inspection.ts';
import { compositionText } from '../../src/text/composition.ts';
import { factsOf } from '../../src/text/facts.ts';
import { HEADING_NAMES } from '../../src/text/names.ts';
import { tiedBetween, verdictOf } from '../../src/text/verdict.ts';
import { createWorld, DEFAULT_RULES, step, type World } from '../../systems/index.ts';
import { board } from '../support/board.ts';

const verdictAt = (world: World, x: number, y: number) => verdictOf(inspect(world, [x, y]));
const factsAt = (world: World, x: number, y: number) =>
  Object.fromEntries(factsOf(inspect(world, [x, y]), world.rules));

test.each([
  ['E* E* .', 0, 'Moves east: its body of 2 votes east, and the way is clear.'],
  ['E* W* .', 0, 'Rests: the votes of its body of 2 cancel out exactly.'],
  ['N* NE* .', 0, 'Rests: the votes of its body of 2 tie exactly between north and north-east.'],
  ['E* E* o~', 0, 'Stays put: its body of 2 votes east, but an organism on break at (2, 0) is in the way.'],
  ['. E* E*', 1, 'Stays put: its body of 2 votes east, but the edge of the field is in the way at (2, 0).'],
  ['E* . W*', 0, 'Stays put: a body by itself, it votes east, but another body claims (1, 0) too.'],
  [
    'E* . W*',
    1,
    'Stays empty: 2 bodies claim this site, so none gets it, and Life gives no birth at 2 neighbors.',
  ],
  ['E* . .', 1, 'Will be filled: a body moving east arrives here.'],
  ['o o~ .', 0, 'Survives: it has no fever, and Life spares an organism with 1 neighbor.'],
])('the verdict on %s at x = %i', (drawing, x, verdict) => {
  expect(verdictAt(board(drawing), x, 0)).toBe(verdict);
});

test('a death and a birth name the count that decides them', () => {
  const world = board('o~ . .', { life: 'B1/S23' });
  expect(verdictAt(world, 0, 0)).toBe(
    'Dies: it is on its break, and Life does not spare an organism with 0 neighbors.',
  );
  expect(verdictAt(world, 1, 0)).toBe('Will be born: Life gives birth at 1 neighbor.');
});

test('every tie names the two directions that it lies between', () => {
  HEADING_NAMES.forEach((name, heading) => {
    const next = (heading + 1) % 8;
    const votes = HEADING_NAMES.map((_, at) => Number(at === heading || at === next));
    expect(tiedBetween(votes)).toBe(`${name} and ${HEADING_NAMES[next]}`);
  });
});

test('the facts spell out a new patient in full', () => {
  expect(factsAt(board('E SE E . .', { threshold: 2, duration: 5, interval: 4 }), 0, 0)).toEqual({
    Site: '(0, 0), life',
    Compass: 'Heading east, clockwise',
    Neighbors: '1; Life would spare it',
    'Turn clock': '0 elapsed, 4 left; then south-east',
    Infection: 'By contact, through its cluster',
    Protected: '5 Steps left, counting this one',
    Break: 'Not on a break',
    Body: '3 organisms',
    Votes: 'NW_0, N_0, NE_0, E_2, SE_1, S_0, SW_0, W_0'.replaceAll('_', '\u00a0'),
    Sum: '2.71 east, 0.71 south: nearest is east',
    Target: '(1, 0), claimed by 1 body',
    Obstacle: 'Nothing',
    Fate: 'Moves with its body',
    'Next site': '(1, 0)',
    'Last Step': 'Nothing on record',
  });
});

test('the last event keeps its reason', () => {
  const world = board('E* o~ . E* .', { life: 'B/S0' });
  step(world);
  expect([0, 1, 3, 4].map((x) => factsAt(world, x, 0)['Last Step'])).toEqual([
    'Blocked going east, by an organism on break',
    'An organism died here, on its break, with 1 neighbor',
    'A body left, moving east',
    'Arrived with a body moving east',
  ]);
});

test('no site of any run gets words with a hole in them', () => {
  const runs = fc.record({
    seed: fc.nat(),
    steps: fc.nat(12),
    edges: fc.constantFrom('torus' as const, 'bounded' as const),
  });
  const property = fc.property(runs, ({ seed, steps, edges }) => {
    const opening = { size: 12, compassSeed: seed, soup: { worldSeed: seed, density: 0.2 } };
    const world = createWorld({ opening, edges, rules: { ...DEFAULT_RULES, duration: 2 } });
    for (let taken = 0; taken < steps; taken++) step(world);
    for (let site = 0; site < 144; site++) {
      const [x, y] = [site % 12, Math.floor(site / 12)];
      expect(verdictAt(world, x, y) + JSON.stringify(factsAt(world, x, y))).not.toMatch(/undefined|null|NaN/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('the composition quotes the rules in force, at their extremes too', () => {
  const rules = { life: 'B/S1', threshold: null, duration: 1, break: 9, interval: 0 };
  const [infection, , protection, life] = compositionText({ rules }).map(([, sentence]) => sentence);
  expect(infection).toContain('starts no fever');
  expect(protection).toContain('cannot die for 1 Step, then faces Life for 9 Steps');
  expect(life).toBe(
    'Outside bodies, an organism survives with 1 neighbor, and none is born; compasses never turn.',
  );
});
