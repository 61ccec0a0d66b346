import { expect, test } from 'vitest';
import { board, decisionsOf, freeze, type World } from '../../src/library/engine.ts';
import { takeSnapshot } from '../../systems/index.ts';
import { expectSites, expectTokens } from '../support/board.ts';

function expectCounts(world: World, drawing: string): void {
  freeze(world);
  const { neighbors } = decisionsOf(world);
  expectTokens(world, (x, y) => neighbors[y][x], drawing);
}

test('a site counts its eight neighbors, corners included, and not itself', () => {
  expectCounts(
    board(`
      o o o .
      o o o .
      o o o .`),
    ` 3 5 3 2
      5 8 5 3
      3 5 3 2
      2 3 2 1`,
  );
});

test('the infected and the recovering are counted like anyone else', () => {
  expectCounts(
    board('o* . o~'),
    ` . 2 .
      1 2 1`,
  );
});

test('on a torus a corner touches the other three', () => {
  expectCounts(
    board('o . . .', { edges: 'torus' }),
    ` . 1 . 1
      1 1 . 1
      . . . .
      1 1 . 1`,
  );
});

test('beyond a bounded edge there is nothing', () => {
  expectCounts(
    board('o . . .'),
    ` . 1
      1 1`,
  );
});

test('who is alive, infected and recovering is fixed, and the world is left as it was', () => {
  const world = board('o o*1 o~1 . o*255 o~255');
  const before = takeSnapshot(world);
  freeze(world);
  expectSites(decisionsOf(world).alive, '# # # . # #');
  expectSites(decisionsOf(world).infected, '. # . . # .');
  expectSites(decisionsOf(world).recovering, '. . # . . #');
  expect(takeSnapshot(world)).toEqual(before);
});
