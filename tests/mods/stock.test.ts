/** Each stock mod alone on a board. */
import { describe, expect, test } from 'vitest';
import {
  board,
  decisionsOf,
  journalOf,
  listOrganisms,
  runSystems,
  applyEdit,
} from '../../src/library/engine.ts';
import { expectOrganisms, expectSites } from '../support/board.ts';

describe('one-ring', () => {
  const exemptIn = (drawing: string, rules: object) => {
    const world = board(drawing, { mods: ['one-ring'], ...rules });
    runSystems(world, 'freeze', 'one-ring');
    return decisionsOf(world).exempt;
  };

  test('exempts all but the ill and those who touch them', () => {
    expectSites(exemptIn('o* o o o o~', {}), '. . # #');
  });

  test('leaves the crowded to fall ill', () => {
    expectSites(exemptIn('o o o', { threshold: 2 }), '# . #');
  });

  test('lets about its chance of contacts catch the fever', () => {
    const pairs = Array.from({ length: 20 }, () => 'o* o . '.repeat(20)).join('\n\n');
    const [none, some, all] = [0, 30, 100].map((chance) => 400 - exemptIn(pairs, { chance }).length);
    expect([none, all]).toEqual([0, 400]);
    expect(Math.abs(some - 120)).toBeLessThan(30);
  });
});

test('hermits spares only one that is alone and on its break', () => {
  const world = board('o~ . o . o~ o~', { mods: ['hermits'], life: 'B/S' });
  runSystems(world, 'freeze', 'life', 'spare-hermits');
  expectSites(decisionsOf(world).deaths, '. . # . # #');
});

describe('immunity', () => {
  test('counts a fever in its last Step, up to 255', () => {
    const world = board('o*1 o*2 o o*1', { mods: ['immunity'] });
    applyEdit(world, { set: { x: 3, y: 0, fevers: 255 } });
    runSystems(world, 'count-fevers');
    expect(listOrganisms(world).map(({ fevers }) => fevers)).toEqual([1, 0, 0, 255]);
  });

  test('exempts those who have had enough fevers, unless they are ill', () => {
    const world = board('o o o*', { mods: ['immunity'], immunity: 2 });
    [1, 2, 2].forEach((fevers, x) => applyEdit(world, { set: { x, y: 0, fevers } }));
    runSystems(world, 'freeze', 'immunize');
    expectSites(decisionsOf(world).exempt, '. #');
  });
});

test('old-age ages everyone, and kills at the lifespan, fever or not', () => {
  const world = board('N E*9 S', { mods: ['old-age'], lifespan: 3 });
  [1, 2, 65_535].forEach((age, x) => applyEdit(world, { set: { x, y: 0, age } }));
  runSystems(world, 'age');
  expect(listOrganisms(world)).toMatchObject([{ x: 0, age: 2 }]);
  expect(journalOf(world)).toEqual(
    [1, 2].map((x) => ({ event: 'died', site: [x, 0], mod: 'old-age', reason: 'old age' })),
  );
});

test('bounce turns the blocked about, and no others', () => {
  const world = board('W* . E* o~ . S*\n.\nE* . W* . N* S*', { mods: ['bounce'] });
  runSystems(world, 'freeze', 'infect', 'vote', 'arbitrate', 'bounce');
  expectOrganisms(world, 'E*2 . W*2 N~2 . S*2\n.\nW*2 . E*2 . N*2 S*2');
});

test('quarantine prevents the births that touch a member', () => {
  const world = board('N* . . . N .\n.', { mods: ['quarantine'], life: 'B1/S012345678' });
  runSystems(world, 'freeze', 'infect', 'vote', 'arbitrate', 'life', 'quarantine');
  expectSites(decisionsOf(world).births, '. . . # . #\n. . . # # #');
});
