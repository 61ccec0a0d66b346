import { expect, test } from 'vitest';
import { Game, InputError } from '../../src/library/index.ts';

const SOUP = { size: 16, soup: { density: 0.3 } };

test('Steps and edits give the same run as the script that lists them', () => {
  const game = new Game(SOUP);
  game.step(4);
  expect(game.edit({ rules: { life: '23/36' } })).toBe(true);
  game.edit({ wipe: [0, 0, 8, 8] });
  expect(game.edit({ erase: [1, 1] })).toBe(false);
  game.step();
  const script = [{ step: 4 }, { rules: { life: 'B36/S23' } }, { wipe: [0, 0, 8, 8] }, { step: 1 }] as const;
  expect(game.toSave()).toBe(new Game({ ...SOUP, script }).toSave());
});

test('a save, as text or bytes, and a link each reopen the run, and it can be wound back', () => {
  const game = new Game({ ...SOUP, script: [{ step: 9 }] });
  for (const source of [game.toSave(), Buffer.from(game.toSave()), game.toLink()!]) {
    const copy = new Game(source);
    expect([copy.generation, copy.organisms()]).toEqual([9, game.organisms()]);
    copy.seek(0);
    expect(copy.organisms()).toEqual(new Game(SOUP).organisms());
  }
});

test('RLE keeps the cells and the field', () => {
  const game = new Game({ ...SOUP, edges: 'bounded' });
  const { size, edges, population } = new Game(game.toRle());
  expect([size, edges, population]).toEqual([16, 'bounded', game.population]);
});

test.each([1, 7, 500])('a sweep measures the last %i Steps, and hands each run to a measure', (window) => {
  const game = new Game({ ...SOUP, script: [{ step: 2 }, { wipe: [0, 0, 4, 4] }] });
  const rows = game.sweep(
    { vary: { threshold: [null, 3], duration: '4' }, seeds: 2, steps: 20, window },
    (run) =>
      Array.from(run.replay(run.generation - 1), (now) => ({ ...now.statistics(), sizes: now.bodySizes() })),
  );
  expect(rows.map(({ rules, seed }) => `${rules.threshold} ${rules.duration} ${seed}`)).toEqual([
    'null 4 0',
    'null 4 1',
    '3 4 0',
    '3 4 1',
  ]);
  for (const { measured, ...row } of rows) {
    expect(measured).toHaveLength(22);
    const steps = measured.slice(-window);
    const total = (name: 'population' | 'members' | 'moving') =>
      steps.reduce((sum, step) => sum + step[name], 0);
    expect(row).toMatchObject({
      alive: total('population') / (steps.length * 16 ** 2),
      infected: total('members') / total('population'),
      moving: total('moving') / total('population'),
      largestBody: Math.max(0, ...steps.flatMap(({ sizes }) => sizes)),
    });
  }
  expect(game.generation).toBe(2);
});

test.each([
  [(game) => game.edit({ paint: [16, 0] }), /^paint: \(16, 0\) is off the field/],
  [(game) => game.edit({ rules: { duration: 0 } }), /^rules\.duration: /],
  [(game) => game.edit({ step: 1 }), /not an edit/],
  [(game) => game.inspect([0, 16]), /off the field/],
  [(game) => game.story([0, 16]), /^story: \(0, 16\) is off the field/],
  [() => new Game({ size: 8 }).story([1, 2]), /no organism at \(1, 2\)/],
  [(game) => game.replay(-1), /whole number/],
  [(game) => [...game.replay(1)][0].tracks(), /has left generation 0/],
  [(game) => game.identify(0), /whole number/],
  [(game) => game.sweep({ window: 0 }), /^window: /],
  [(game) => game.sweep({ vary: { duration: [] } }), /^duration: /],
  [(game) => game.sweep({ vary: { birth: [] } }), /^birth: /],
  [(game) => game.sweep({ vary: { speed: [1] } }), /cannot be varied/],
  [(game) => game.sweep({}, 'population'), /must be a function/],
  [(game) => game.step(-1), /whole number/],
  [(game) => game.seek(NaN), /whole number/],
])('%s is refused and changes nothing', (misuse, message) => {
  const game = new Game(SOUP);
  expect(() => misuse(game)).toThrow(InputError);
  expect(() => misuse(game)).toThrow(message);
  expect(game.toSave()).toBe(new Game(SOUP).toSave());
});
