/** How mods and switches make a run's rulebook, and how a run outlasts a mod that changes or throws. */
import { expect, test } from 'vitest';
import { applyEdit, createWorld, defineMod, kill, living, ModError } from '../../src/library/engine.ts';
import { Game } from '../../src/library/index.ts';
import { rulebookOf } from '../../systems/index.ts';
import { idle, modOf, SOUP } from './support.ts';

test('systems at one place run in the order of the list, whether or not that place is off', () => {
  const ownMods = [
    modOf('a', { before: 'life' }, idle),
    modOf('b', { after: 'arbitrate' }, idle),
    modOf('c', { before: 'life' }, idle),
  ];
  const { systems } = rulebookOf({ mods: ['c', 'a', 'b'], off: ['life'], ownMods });
  expect(systems.map(({ name }) => name).join(' ')).toBe(
    'freeze infect vote arbitrate b c a life commit tick',
  );
});

test('games with different rulebooks live side by side, and an own mod hides a stock one', () => {
  const ageless = defineMod({ name: 'old-age', rules: { lifespan: { initial: 7, min: 0, max: 9 } } });
  const scenario = { ...SOUP, mods: ['old-age'], rules: { lifespan: 1 } };
  const games = [new Game(SOUP), new Game(scenario), new Game(scenario, { mods: [ageless] })];
  for (let taken = 0; taken < 5; taken++) for (const game of games) game.step();
  expect(games[1].population).toBe(0);
  expect(games[2].organisms()).toEqual(games[0].organisms());
  expect(games.map(({ rules }) => rules.lifespan)).toEqual([undefined, 1, 1]);
});

test("a mod's system can be switched off, and the switch goes with the mod", () => {
  const game = new Game({ ...SOUP, mods: ['old-age'], off: ['age', 'vote'], rules: { lifespan: 1 } });
  game.step(2);
  expect(game.population).toBeGreaterThan(0);
  expect([game.edit({ off: ['vote', 'age'] }), game.edit({ mods: [] }), game.off]).toEqual([
    false,
    true,
    ['vote'],
  ]);
});

test('the components given to createWorld outlast a change of mods', () => {
  const world = createWorld(SOUP, { Fuel: { left: { type: Uint8Array } } });
  world.components.Fuel.left[living(world)[0]] = 4;
  applyEdit(world, { mods: ['bounce'] });
  expect(world.components.Fuel.left[living(world)[0]]).toBe(4);
});

test('a save whose mod has changed the type of a field is replayed, with a notice', () => {
  const typed = (type) =>
    defineMod({ name: 'cargo', components: { Cargo: { weight: { type, trait: 'weight', initial: 3 } } } });
  const save = new Game({ ...SOUP, mods: ['cargo'] }, { mods: [typed(Uint8Array)] }).toSave();
  const reopened = new Game(save, { mods: [typed(Float32Array)] });
  expect([reopened.organisms()[0].weight, reopened.notice]).toEqual([
    3,
    expect.stringContaining('as its mod now declares'),
  ]);
});

test('if a mod throws, the run stays whole at the generation before, and can be saved, asked about and mended', () => {
  const fragile = modOf('fragile', { after: 'tick' }, (world) => {
    if (world.generation < 70) return;
    kill(world, living(world)[0]);
    throw new TypeError('oops');
  });
  const [game, plain] = [new Game({ ...SOUP, mods: ['fragile'] }, { mods: [fragile] }), new Game(SOUP)];
  plain.step(69);
  for (const attempt of [() => game.step(100), () => game.step(), () => game.inspect([0, 0])]) {
    expect(attempt).toThrow(new ModError('fragile', 'fragile', new TypeError('oops')));
    expect([game.generation, game.organisms()]).toEqual([69, plain.organisms()]);
  }
  const { x, y } = game.organisms()[0];
  expect(game.story([x, y])).toEqual(plain.story([x, y]));
  const reopened = new Game(game.toSave(), { mods: [fragile] });
  expect([reopened.notice, reopened.organisms()]).toEqual([null, plain.organisms()]);
  game.edit({ mods: [] });
  for (const each of [game, plain]) each.step(5);
  expect(game.organisms()).toEqual(plain.organisms());
});
