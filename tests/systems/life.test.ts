import { test } from 'vitest';
import {
  board,
  decisionsOf,
  freeze,
  infect,
  life,
  type Point,
  type World,
} from '../../src/library/engine.ts';
import { add, siteAt } from '../../systems/index.ts';
import { expectTokens, isAmong } from '../support/board.ts';

/** `+` is a birth and `x` a death. An arrival is marked by the test, as arbitrate would. */
function expectChanges(world: World, drawing: string, given: { arrivals?: Point } = {}): void {
  freeze(world);
  infect(world);
  if (given.arrivals) add(world.plan.marks.arrivals, siteAt(world.field, ...given.arrivals));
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
  expectChanges(board('o* . o', { life: 'B/S' }), '. . x');
});

test('an arrival supersedes a birth', () => {
  expectChanges(board(BLINKER, { life: 'B3/S12' }), '. . .\n. . +', { arrivals: [0, 1] });
});

test('a site that a body leaves gets no birth', () => {
  expectChanges(board('o* . .', { life: 'B0/S' }), '. . +\n. . +\n+ + +');
});

test('B0 is literal: an empty field is born whole', () => {
  expectChanges(board('. . .', { life: 'B0/S' }), '+ + +\n+ + +\n+ + +');
});

test('eight neighbors are not mistaken for none', () => {
  expectChanges(board('o o o\no o o\no o o', { life: 'B/S035' }), '. . .\n. x .');
});
