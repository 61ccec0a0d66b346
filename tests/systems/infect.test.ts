import { test } from 'vitest';
import { board, decisionsOf, freeze, infect, type World } from '../../src/library/engine.ts';
import { expectTokens, isAmong } from '../support/board.ts';

/** Bodies are lettered in reading order. */
function expectBodies(world: World, drawing: string): void {
  freeze(world);
  infect(world);
  const { bodies } = decisionsOf(world);
  expectTokens(world, (x, y) => 'abcdef'[bodies.findIndex(({ sites }) => isAmong(sites, x, y))], drawing);
}

test('one member at the threshold makes its whole group a body, however far it reaches', () => {
  const drawing = `
    o o . . . o
    o o . . o .
    . . o o . .`;
  expectBodies(board(drawing, { threshold: 4 }), drawing.replaceAll('o', 'a'));
  expectBodies(board(drawing, { threshold: 5 }), '.');
});

test('one infected member makes a body even with the threshold off', () => {
  expectBodies(board('o* o o . o o'), 'a a a . . .');
});

test('at threshold 0 a lone organism is a body', () => {
  expectBodies(board('o . o', { threshold: 0 }), 'a . b');
});

test('the recovering neither catch nor relay a fever', () => {
  expectBodies(board('o* o o~ o'), 'a a . .');
});

test('the recovering start no fever, but they crowd the eligible', () => {
  expectBodies(board('o o~ o . o~ o o~', { threshold: 2 }), '. . . . . a .');
});

test('a body splits where a member has gone on its break', () => {
  expectBodies(board('o* o* o~ o* o*'), 'a a . b b');
});

test('arms that meet only further south are one body', () => {
  const drawing = `
    o . o . o*
    o . o . o
    . o . o .`;
  expectBodies(board(drawing), drawing.replaceAll(/o\*?/g, 'a'));
});

test('opposite corners touch on a torus, and not on a bounded field', () => {
  const drawing = `
    o* . . .
    .  . . .
    .  . . .
    .  . . o`;
  expectBodies(board(drawing, { edges: 'torus' }), drawing.replaceAll(/o\*?/g, 'a'));
  expectBodies(board(drawing), 'a');
});

test('a body may be wider than a word', () => {
  expectBodies(board(`${'o '.repeat(69)}o*`), 'a '.repeat(70));
});
