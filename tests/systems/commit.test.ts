import { expect, test } from 'vitest';
import {
  commit,
  decide,
  evidenceAt,
  listDraws,
  listOrganisms,
  siteAt,
  type World,
} from '../../systems/index.ts';
import { board, expectOrganisms, expectTokens } from '../support/board.ts';
import { draw } from '../support/model/state.ts';

function committed(world: World): World {
  decide(world);
  commit(world);
  return world;
}

test('a body moves as one piece, and its members carry their state along', () => {
  expectOrganisms(committed(board('NE*5 SE*2 E*9 .')), '. NE*5 SE*2 E*9');
});

test('a body that rings the torus turns on the spot', () => {
  expectOrganisms(committed(board('E*1 E*2 E*3', { edges: 'torus' })), 'E*3 E*1 E*2');
});

test('new patients get the duration, and a running clock is not refreshed', () => {
  expectOrganisms(committed(board('E*1 W . S', { duration: 7 })), 'E*1 W*7 . S');
});

test("a newborn is healthy, and takes its compass from its site's next draw", () => {
  const world = board('. . .', { life: 'B0/S' });
  for (const taken of [0, 1]) {
    const drawn = draw(1, 0x434f4d50, 2, 1, taken);
    const compass = { heading: drawn & 7, sense: drawn & 8 ? 1 : -1 };
    const clocks = { turn: 0, infection: 0, break: 0 };
    expect(listOrganisms(committed(world))).toContainEqual({ x: 2, y: 1, ...compass, ...clocks });
    expect(listOrganisms(committed(world))).toEqual([]);
  }
});

test('a birth that an arrival supersedes draws nothing', () => {
  expect(listDraws(committed(board('E* . .', { life: 'B1/S' })))).toEqual([
    [0, 1, 1],
    [1, 1, 1],
  ]);
});

test('the evidence says what happened at each site, and the generation goes up', () => {
  const world = committed(board('E* . . W* E* . N* . o~ o . o', { life: 'B/S1' }));
  const eventAt = (x: number, y: number) => evidenceAt(world, siteAt(world.field, x, y))?.event;
  expectTokens(world, eventAt, 'left arrived . rested rested . blocked . survived survived . died');
  expect(evidenceAt(world, siteAt(world.field, 6, 0))).toMatchObject({ outcome: 'edge', direction: 1 });
  expect(world.generation).toBe(1);
});
