import { test } from 'vitest';
import { board, decisionsOf, freeze, life, type Point, type World } from '../../src/library/engine.ts';
import { add, siteAt } from '../../systems/index.ts';
import { expectTokens, isAmong } from '../support/board.ts';

/** `+` is a birth and `x` a death. Bodies and arrivals are marked by the test, as earlier systems would. */
function expectChanges(
  world: World,
  drawing: string,
  given: { members?: Point; arrivals?: Point } = {},
): void {
  const { marks } = world.plan;
  freeze(world);
  if (given.members) add(marks.members, siteAt(world.field, ...given.members));
  if (given.arrivals) add(marks.arrivals, siteAt(world.field, ...given.arrivals));
  life(world);
  const { births, deaths } = decisionsOf(world);
  expectTokens(world, (x, y) => (isAmong(births, x, y) ? '+' : isAmong(deaths, x, y) ? 'x' : '.'), drawing);
}

const BLINKER = `
  . o .
  . o .
  . o .`;

test('outside bodies, sites follow B and S', () => {
  expectChanges(
    board(BLINKER, { life: 'B3/S23' }),
    ` . x .
      + . +
      . x .`,
  );
});

test('the recovering face Life, and being isolated earns no exception', () => {
  expectChanges(board('o~ . o', { life: 'B3/S23' }), 'x . x');
  expectChanges(board('o~ . o', { life: 'B3/S0' }), '. . .');
});

test('a member of a body cannot die', () => {
  expectChanges(board('o* . o', { life: 'B/S' }), '. . x', { members: [0, 0] });
});

test('an arrival supersedes a birth', () => {
  expectChanges(board(BLINKER, { life: 'B3/S12' }), '. . .\n. . +', { arrivals: [0, 1] });
});

test('a site that a body leaves gets no birth', () => {
  expectChanges(board('o* . .', { life: 'B0/S' }), '. . +\n. . +\n+ + +', { members: [0, 0] });
});

test('B0 is literal: an empty field is born whole', () => {
  expectChanges(board('. . .', { life: 'B0/S' }), '+ + +\n+ + +\n+ + +');
});

test('eight neighbors are not mistaken for none', () => {
  expectChanges(board('o o o\no o o\no o o', { life: 'B/S035' }), '. . .\n. x .');
});
