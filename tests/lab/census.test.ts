import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '../../systems/index.ts';
import { defineMod, kill, living } from '../../src/library/engine.ts';
import { canonicalForm } from '../../src/lab/find/canonical.ts';
import { findOf } from '../../src/lab/find/find.ts';
import type { Identity } from '../../src/lab/identify/identity.ts';
import { OpenPlane } from '../../src/lab/identify/open-plane.ts';
import { identityText } from '../../src/lab/identify/text.ts';
import { Game } from '../../src/library/game.ts';
import { BLINKER, BLOCK, DRIFTING, GLIDER, GUN, identified, PLAIN, shape } from './support.ts';

const inLife = (...parts: ReturnType<typeof shape>[]) => ({
  size: 400,
  edges: 'bounded',
  rules: PLAIN,
  organisms: parts.flat(),
});
const counts = ({ objects }: Identity) => Object.fromEntries(objects.map(({ name, count }) => [name, count]));
const machine = (name: string) => JSON.parse(readFileSync(`assets/presets/machines/${name}.json`, 'utf8'));

describe('what is left is split into objects', () => {
  test('the R-pentomino', () => {
    const identity = identified(inLife(shape('.oo/oo/.o', 9, 9)), 100_000);
    expect(identity).toMatchObject({ kind: 'settles', proved: true, after: 1103, population: 116 });
    expect(identityText(identity)).toBe(
      'After 1,103 Steps it settles into 116 organisms: 8 blocks, 6 gliders, 4 beehives, 4 blinkers, a boat, a loaf and a ship.',
    );
    expect(identity.objects[1]).toMatchObject({ kind: 'drifts', period: 4, count: 6 });
    expect(identity.objects[1].courses.reduce((sum, { count }) => sum + count, 0)).toBe(6);
  });

  test('ships that outrun the largest field are set aside while the rest goes on', () => {
    const far = [shape(GLIDER, 1010, 1010), shape('ooo/o/.o', 5, 5)];
    const identity = identified({
      ...inLife(...far, shape('ooo/o.o/o.o', 500, 500)),
      size: 1024,
    });
    expect(identity).toMatchObject({ kind: 'settles', proved: true, after: 173, population: 65 });
    expect(counts(identity)).toEqual({ block: 6, blinker: 5, pond: 2, glider: 2 });
  });

  test.each([
    ['a traffic light', 'ooo/.o', { blinker: 4 }],
    ['two blocks that share neighbors', 'oo.oo/oo.oo', { block: 2 }],
    ['a beacon, whose halves part', 'oo/o/...o/..oo', { beacon: 1 }],
    ['an aircraft carrier, whose halves need each other', 'oo/o..o/..oo', { 'aircraft carrier': 1 }],
    ['a pulsar', 'o.o.o/o...o/o...o/o...o/o.o.o', { pulsar: 1 }],
    ['a pentadecathlon', 'oooooooooo', { pentadecathlon: 1 }],
    ['a spaceship and its spark', '...oo/.o....o/o/o.....o/oooooo', { 'heavyweight spaceship': 1 }],
  ])('%s', (_, rows, expected) => {
    expect(counts(identified(inLife(shape(rows, 9, 9))))).toEqual(expected);
  });

  test('under fever, a shape keeps its name as it sails', () => {
    expect(identityText(identified(machine('courier')))).toBe(
      'After 39 Steps it settles into 11 organisms: a beehive and a boat going south-east 12 in 13.',
    );
  });

  test('an object has the id that Find gives it', () => {
    const [rules, plane, organisms] = [
      { ...DEFAULT_RULES, ...DRIFTING },
      new OpenPlane(),
      shape(BLOCK, 5, 5),
    ];
    const form = canonicalForm(plane.begin({ rules, compassSeed: 1, organisms }), 8, rules)!;
    expect(identified({ rules, organisms }).objects[0].id).toBe(findOf(form, 8, { rules }, plane).id);
  });
});

describe('objects that will yet meet have not settled', () => {
  test('a glider with a block far ahead, whether it hits or just misses', () => {
    const kinds = new Set<string>();
    for (const lane of [-8, -7, -6, -5, 0, 4, 5, 6, 7]) {
      const scenario = inLife(shape(GLIDER, 100, 100), shape(BLOCK, 140 + lane, 140));
      const identity = identified(scenario);
      const left = identity.objects.reduce((sum, { count, organisms }) => sum + count * organisms.length, 0);
      kinds.add(identity.after === 0 ? 'misses' : 'hits');
      expect(identity.proved).toBe(true);
      expect(left).toBe(new Game({ ...scenario, script: [{ step: 600 }] }).population);
    }
    expect(kinds.size).toBe(2);
  });

  test('a meeting past the limit leaves it unknown', () => {
    expect(identified(inLife(shape(GLIDER, 0, 0), shape(BLOCK, 300, 300)), 500)).toMatchObject({
      kind: 'unknown',
      objects: [],
    });
  });

  test('a block in the line of fire', () => {
    const scenario = (x: number) => inLife(shape(GUN, 0, 0), shape(BLOCK, x, 300));
    expect(identified(scenario(314), 500).proved).toBe(false);
    expect(identified(scenario(330), 500)).toMatchObject({ kind: 'emits', proved: true, after: 0 });
  });

  test.each([
    ['ahead of the first shot', 60, 330, true],
    ['into a later shot', 5, 390, false],
  ])('a glider that will cross the line of fire %s', (_, x, y, passes) => {
    const crossing = inLife(shape(GUN, 5, 5), shape('ooo/..o/.o', x, y));
    // The gun, the glider and 33 shots are 206 organisms.
    expect(new Game({ ...crossing, script: [{ step: 990 }] }).population === 206).toBe(passes);
    expect(identified(crossing, 100).proved).toBe(passes);
  });
});

describe('what keeps emitting', () => {
  test("Gosper's gun, which is one object at whichever moment it is found", () => {
    const [first, ...later] = [0, 17, 200].map((step) =>
      identified({ ...inLife(shape(GUN, 9, 9)), script: step ? [{ step }] : [] }),
    );
    expect(first).toMatchObject({ kind: 'emits', proved: true, period: 30, dx: 0, dy: 0, after: 0 });
    expect(first.objects).toMatchObject([
      { name: 'Gosper glider gun', emits: [{ name: 'glider', every: 30, dx: 1, dy: 1 }] },
    ]);
    expect(identityText(first)).toBe('It emits a glider (going south-east 1 in 4) every 30 Steps.');
    for (const { objects } of later) expect(objects.map(({ id }) => id)).toEqual([first.objects[0].id]);
  });

  test('a switch engine, which lays blocks as it travels', () => {
    const identity = identified(inLife(shape('ooo.o/o/...oo/.oo.o/o.o.o', 9, 9)));
    expect(identity).toMatchObject({ kind: 'emits', proved: true, period: 288, dx: -24, dy: -24 });
    expect(identityText(identity)).toContain('emits 8 blocks every 288 Steps');
  });

  test('the Roman candle, whose shots go by the compasses that they draw, is only observed', () => {
    const identity = identified(machine('roman-candle'), 5000);
    expect(identity).toMatchObject({ kind: 'emits', proved: false, period: null });
    const [shot] = identity.objects[0].emits;
    expect([shot.kind, shot.organisms.length]).toEqual(['dies', 1]);
    // It tries every 14 Steps or so, and two headings in eight lead out of the cage.
    expect(shot.every).toBeGreaterThan(40);
    expect(shot.every).toBeLessThan(80);
    expect(identityText(identity)).toMatch(/emits a spark of 1 about every \d+ Steps.* is not proved/);
  });

  test('the Roman candle still emits when chance makes it larger than ever late in the watch', () => {
    // It first has 11 organisms at Step 7,926.
    expect(identified(machine('roman-candle'), 8000).kind).toBe('emits');
  });
});

describe('no proof is claimed', () => {
  const parting = {
    size: 60,
    rules: { interval: 0 },
    organisms: [...shape(BLOCK, 20, 5, { heading: 7 }), ...shape(BLOCK, 30, 5, { heading: 3 })],
  };

  test('under a mod, which may act from afar even if it is uniform', () => {
    const tether = defineMod({
      name: 'tether',
      uniform: true,
      systems: [
        {
          name: 'snap',
          after: 'tick',
          run(world) {
            const all = living(world);
            const xs = all.map((entity) => world.components.Position.x[entity]);
            if (Math.max(...xs) - Math.min(...xs) > 600) for (const entity of all) kill(world, entity);
          },
        },
      ],
    });
    const game = new Game({ ...parting, mods: ['tether'] }, { mods: [tether] });
    expect(identified(parting)).toMatchObject({ kind: 'settles', proved: true });
    expect(game.identify(300)).toMatchObject({
      kind: 'settles',
      proved: false,
      dependsOnMod: true,
      steps: 300,
    });
    expect(game.identify(1000).kind).toBe('dies');
  });

  test('for a gun under a mod that uses chance', () => {
    const identity = identified({ ...inLife(shape(GUN, 9, 9)), mods: ['one-ring'] }, 300);
    expect(identity).toMatchObject({ kind: 'emits', proved: false, dependsOnMod: true, period: 30 });
  });
});

test.each([
  ['still lifes', [shape(BLOCK, 5, 5), shape(BLOCK, 30, 30)], 'still'],
  ['a ship that leaves', [shape(BLOCK, 5, 5), shape(GLIDER, 30, 30)], 'unknown'],
])('a mod that fails only on a part alone does not fail the whole: %s', (_, parts, kind) => {
  const company = defineMod({
    name: 'company',
    uniform: true,
    systems: [
      {
        name: 'count',
        after: 'tick',
        run(world) {
          if (living(world).length < 8) throw new Error('too few');
        },
      },
    ],
  });
  const gameOf = (...some: typeof parts) =>
    new Game({ ...inLife(...some), size: 60, mods: ['company'] }, { mods: [company] });
  expect(gameOf(...parts).identify(200).kind).toBe(kind);
  expect(() => gameOf(parts[0]).identify(200)).toThrow('too few');
});

test('births in one object and fever in another do not stand in the way of a proof', () => {
  const identity = identified({ organisms: [...shape(BLOCK, 5, 5), ...shape(BLINKER, 80, 80)] });
  expect(identity).toMatchObject({ kind: 'orbits', proved: true, period: 64, after: 0 });
  expect(counts(identity)).toEqual({ block: 1, blinker: 1 });
});
