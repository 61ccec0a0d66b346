/** Identify and sweeps under a run's mods and switches. */
import { expect, test } from 'vitest';
import { EAST, kill, living } from '../../src/library/engine.ts';
import { Game } from '../../src/library/index.ts';
import { modOf } from './support.ts';

const block = [4, 5].flatMap((x) => [4, 5].map((y) => ({ x, y, heading: EAST })));
const sailing = { size: 12, rules: { interval: 0 }, organisms: block };

test("identifies under the run's own rulebook", () => {
  const under = (more: object) => new Game({ ...sailing, ...more }).identify();
  expect(under({ mods: ['quarantine'] })).toMatchObject({ kind: 'drifts', proved: true, period: 8, dx: 6 });
  expect(under({ mods: ['old-age'] })).toMatchObject({ kind: 'dies', after: 100 });
  expect(under({ mods: ['immunity'] })).toMatchObject({ kind: 'still', proved: true, after: 8 });
  expect(under({ off: ['vote'] })).toMatchObject({ kind: 'oscillates', period: 8 });
});

test('proves nothing under a mod that may heed the site or the generation', () => {
  const doom = modOf(
    'doom',
    { after: 'tick' },
    (world) => world.generation === 300 && living(world).forEach((entity) => kill(world, entity)),
  );
  const game = new Game({ ...sailing, mods: ['doom'] }, { mods: [doom] });
  expect(game.identify(100)).toMatchObject({ kind: 'drifts', proved: false, dependsOnMod: true });
  game.step(50);
  expect(game.identify(1000)).toMatchObject({ kind: 'dies', after: 250, proved: false });
});

test("sweeps a mod's rule, even if an edit brought the mod in", () => {
  for (const more of [
    { mods: ['old-age'] },
    { script: [{ mods: ['old-age'] }, { rules: { lifespan: 9 } }] },
  ]) {
    const rows = new Game({ ...sailing, ...more }).sweep({ vary: { lifespan: [3, 50] }, steps: 20 });
    expect(rows.map(({ rules, endedAt }) => [rules.lifespan, endedAt])).toEqual([
      [3, 3],
      [50, null],
    ]);
  }
  expect(() => new Game(sailing).sweep({ vary: { lifespan: [3] } })).toThrow('rule of the mod old-age');
});
