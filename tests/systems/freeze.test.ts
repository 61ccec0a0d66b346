import { expect, test } from 'vitest';
import { freeze } from '../../systems/freeze.ts';
import { numberAt } from '../../systems/world/planes.ts';
import { takeSnapshot } from '../../systems/world/snapshot.ts';
import type { World } from '../../systems/world/world.ts';
import { board, expectPlane, expectSites } from '../support/board.ts';

function expectCounts(world: World, drawing: string): void {
  freeze(world);
  expectSites(world, (site) => numberAt(world.plan.marks.neighbors, site) || '.', drawing);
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
  expectPlane(world, world.plan.marks.alive, '# # # . # #');
  expectPlane(world, world.plan.marks.infected, '. # . . # .');
  expectPlane(world, world.plan.marks.recovering, '. . # . . #');
  expect(takeSnapshot(world)).toEqual(before);
});
