import { test } from 'vitest';
import { arbitrate, board, decisionsOf, freeze, infect, vote, type World } from '../../src/library/engine.ts';
import { expectSites, expectTokens, isAmong } from '../support/board.ts';

function expectOutcomes(world: World, drawing: string): void {
  for (const system of [freeze, infect, vote, arbitrate]) system(world);
  const { bodies } = decisionsOf(world);
  expectTokens(world, (x, y) => bodies.find(({ sites }) => isAmong(sites, x, y))?.outcome, drawing);
}

test("a body's own sites are free to it", () => {
  const world = board('E* E* .');
  expectOutcomes(world, 'moves moves .');
  expectSites(decisionsOf(world).arrivals, '. # #');
});

test('one target past a bounded edge stops the whole body', () => {
  const world = board('. E* E*');
  expectOutcomes(world, '. edge edge');
  expectSites(decisionsOf(world).arrivals, '.');
});

test('on a torus a body leaves by one edge and arrives by the other', () => {
  const world = board('NW* . .', { edges: 'torus' });
  expectOutcomes(world, 'moves');
  expectSites(
    decisionsOf(world).arrivals,
    ` . . .
      . . .
      . . #`,
  );
});

test('an outsider blocks a body, even one about to die', () => {
  expectOutcomes(board('E* E* o~', { life: 'B/S' }), 'occupied occupied .');
});

test('an outsider blocks across the seam of a torus', () => {
  expectOutcomes(board('W* . . o~', { edges: 'torus' }), 'occupied');
});

test('the edge is named before an outsider', () => {
  expectOutcomes(board('E* o~ .\n. E* E*'), 'edge . .\n. edge edge');
});

test('bodies that claim the same site all stay, whatever their sizes', () => {
  const world = board('E* E* E* . W*');
  expectOutcomes(world, 'contested contested contested . contested');
  expectSites(decisionsOf(world).disputed, '. . . # .');
  expectSites(decisionsOf(world).arrivals, '.');
});

test('claims meet across the seam of a torus', () => {
  const world = board('. W* . . E*', { edges: 'torus' });
  expectOutcomes(world, '. contested . . contested');
  expectSites(decisionsOf(world).disputed, '#');
});

test('a body that is already blocked claims nothing', () => {
  expectOutcomes(
    board(`
      E* .  W*
      E* o~ .`),
    ` occupied . moves
      occupied . .`,
  );
});

test('a contested body does not withdraw its other claims', () => {
  expectOutcomes(
    board(`
      E* . W*
      E* . .
      E* . W*`),
    ` contested . contested
      contested . .
      contested . contested`,
  );
});

test('a resting body claims nothing and keeps its reason', () => {
  expectOutcomes(board('E* W* . N* NE*'), 'zero zero . tie tie');
});
