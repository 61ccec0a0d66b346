/** What the inspector says of a mod's doing, or of a system that is off. */
import { expect, test } from 'vitest';
import { EAST } from '../../src/library/engine.ts';
import { Game, verdictOf } from '../../src/library/index.ts';
import { evidenceText } from '../../src/text/events.ts';

const quiet = { life: 'B/S012345678', threshold: null, interval: 0 };
const ill = { x: 1, y: 1, heading: EAST, infection: 5 };
test.each([
  [
    { mods: ['old-age'], organisms: [{ ...ill, age: 99 }] },
    [1, 1],
    'Dies: it is killed by the mod old-age (old age).',
    'A body left, moving east',
  ],
  [
    { mods: ['old-age'], organisms: [{ ...ill, age: 99 }] },
    [2, 1],
    'Stays empty: an organism comes here, but is killed by the mod old-age (old age).',
    'An organism was killed by the mod old-age (old age)',
  ],
  [
    { mods: ['immunity'], organisms: [ill, { x: 2, y: 1, fevers: 1 }] },
    [1, 1],
    'Stays put: a body by itself, it votes east, but an organism outside the body at (2, 1) is in the way.',
    'Blocked going east, by an organism outside its body',
  ],
  [
    { mods: ['immunity'], organisms: [ill, { x: 2, y: 1, fevers: 1 }] },
    [2, 1],
    'Survives: it is kept out of the fever by the mod immunity (immune), and Life spares an organism with 1 neighbor.',
    'Survived, with 1 neighbor, kept out of the fever by the mod immunity (immune)',
  ],
  [
    { mods: ['quarantine'], rules: { ...quiet, life: 'B1/S' }, organisms: [ill] },
    [0, 0],
    'Stays empty: a birth at 1 neighbor is prevented by the mod quarantine (it touches a body).',
    'Nothing on record',
  ],
  [
    { off: ['vote'], organisms: [ill] },
    [1, 1],
    'Rests: vote is off, so its body of 1 proposes no move.',
    'Rested: vote was off',
  ],
  [
    { off: ['infect', 'life'], organisms: [ill] },
    [1, 1],
    'Survives: with infect off it is in no body, and Life is off.',
    'Survived, with Life off',
  ],
])('%j at %j', (scenario, site, verdict, evidence) => {
  const game = new Game({ size: 6, rules: quiet, ...scenario });
  expect(verdictOf(game.inspect(site))).toBe(verdict);
  game.step();
  expect(evidenceText(new Game(game.toSave()).inspect(site).evidence)).toBe(evidence);
});
