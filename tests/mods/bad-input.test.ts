/** The mods, switches, rules and traits that are refused. */
import { expect, test } from 'vitest';
import { defineMod, InputError } from '../../src/library/engine.ts';
import { Game } from '../../src/library/index.ts';
import { idle, SOUP } from './support.ts';

const rival = defineMod({ name: 'rival', rules: { lifespan: { initial: 1, min: 1, max: 2 } } });
const cases = [
  [{ mods: ['old-aeg'] }, 'mods: there is no mod named old-aeg; use rival, one-ring, hermits'],
  [{ mods: ['bounce', 'bounce'] }, 'mods: bounce is listed twice'],
  [{ mods: 'bounce' }, 'mods: expected a list'],
  [{ mods: ['<b>\u001b'] }, 'mods[0]: expected a name of letters'],
  [{ mods: ['old-age', 'rival'] }, 'mods: the mods old-age and rival both declare the rule lifespan'],
  [{ off: ['commit'] }, 'off: commit cannot be switched off; use infect, vote, life, tick'],
  [{ off: ['votes'] }, 'off: this run has no system named votes'],
  [{ off: ['constructor'] }, 'off: this run has no system named constructor'],
  [{ off: ['age'] }, 'off: age is a system of the mod old-age'],
  [{ rules: { chance: 5 } }, 'rules.chance: chance is a rule of the mod one-ring'],
  [{ rules: { luck: 5 } }, 'rules.luck: unknown key; use life, threshold'],
] as const;

test.each(cases)('%j is refused in a scenario, in a script and as an edit', (part, text) => {
  const game = new Game(SOUP, { mods: [rival] });
  const save = game.toSave();
  expect(() => new Game(part, { mods: [rival] })).toThrow(text);
  expect(() => new Game({ script: [part] }, { mods: [rival] })).toThrow(`script[0].${text}`);
  expect(() => game.edit(part)).toThrow(InputError);
  expect(game.toSave()).toBe(save);
});

test.each([
  [{ organisms: [{ x: 1, y: 1, fevers: 1 }] }, 'organisms[0].fevers: fevers is a trait of the mod immunity'],
  [
    { mods: ['immunity'], organisms: [{ x: 1, y: 1, fevers: 256 }] },
    'expected a whole number from 0 to 255, not 256',
  ],
  [
    { mods: ['one-ring'], rules: { chance: 101 } },
    'rules.chance: expected a whole number from 0 to 100, not 101',
  ],
  [{ mods: ['one-ring'], rules: { chance: null } }, 'rules.chance: expected a whole number'],
  [
    { mods: ['old-age'], script: [{ mods: [] }, { set: { x: 0, y: 0, age: 1 } }] },
    'script[1].set.age: age is a trait of the mod old-age',
  ],
])('%j is refused', (scenario, text) => {
  expect(() => new Game(scenario)).toThrow(text);
});

test.each([
  [{ name: 'two words' }, "A mod's name is a letter"],
  [{ systems: [{ name: 'a', after: 'tick', run: async () => undefined }] }, 'no async'],
  [{ components: { A: { b: { type: Uint8Array, inital: 5 } } } }, 'A.b has no key inital'],
  [{ components: { A: { b: { type: Float32Array, initial: 1e39 } } } }, 'initial must be from'],
  [{ system: [] }, 'a mod has no key system'],
  [{ systems: [{ name: 'a', run: idle }] }, 'either before or after one of freeze'],
  [{ systems: [{ name: 'a', after: 'ticks', run: idle }] }, 'either before or after one of freeze'],
  [{ systems: [idle] }, 'a system is { name, before or after, run(world) }'],
  [
    { systems: [{ name: 'vote', after: 'tick', run: idle }] },
    "the system vote, which is one of the game's own",
  ],
  [
    { rules: { duration: { initial: 1, min: 0, max: 1 } } },
    "the rule duration, which is one of the game's own",
  ],
  [{ rules: { luck: { initial: 0.5, min: 0, max: 1 } } }, 'needs whole numbers'],
  [{ rules: { luck: { initial: 5, min: 0, max: 1 } } }, 'initial must be from 0 to 1'],
  [
    { components: { A: { b: { type: Uint8Array, trait: 'x' } } } },
    "the trait x, which is one of the game's own",
  ],
  [{ components: { A: { b: { type: Uint8Array, max: 300 } } } }, 'a Uint8Array holds 0 to 255'],
  [{ components: { A: { b: { type: Array } } } }, '{ type: Uint8Array }'],
])('the mod %j is refused', (part, text) => {
  expect(() => new Game({ mods: ['mine'] }, { mods: [defineMod({ name: 'mine', ...part })] })).toThrow(text);
});

test("a save that needs a program's own mod names it", () => {
  expect(() => new Game(new Game({ mods: ['rival'] }, { mods: [rival] }).toSave())).toThrow(
    'no mod named rival',
  );
});
