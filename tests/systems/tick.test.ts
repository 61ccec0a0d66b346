import { expect, test } from 'vitest';
import { applyEdit, listOrganisms, step, tick } from '../../systems/index.ts';
import { board, expectOrganisms } from '../support/board.ts';

test('a fever counts down, and as it ends the break begins', () => {
  const world = board('N*255 N*128 N*2 N*1 N', { break: 200 });
  tick(world);
  expectOrganisms(world, 'N*254 N*127 N*1 N~200 N');
});

test('a break counts down to nothing', () => {
  const world = board('N~255 N~128 N~1');
  tick(world);
  expectOrganisms(world, 'N~254 N~127 N');
});

test.each([1, 3, 128, 255])('at interval %i a compass turns one place in its sense, on time', (interval) => {
  const world = board('W NW', { interval });
  applyEdit(world, { set: { x: 1, y: 0, sense: -1 } });
  for (let ticks = 1; ticks < interval; ticks++) tick(world);
  expectOrganisms(world, 'W NW');
  tick(world);
  expectOrganisms(world, 'NW W');
  expect(listOrganisms(world).map(({ turn }) => turn)).toEqual([0, 0]);
});

test('interval 0 holds headings and counters', () => {
  const world = board('E', { interval: 0 });
  tick(world);
  expect(listOrganisms(world)).toMatchObject([{ heading: 3, turn: 0 }]);
});

test('a newborn sits out the tick of its own Step', () => {
  const world = board('. . .', { life: 'B0/S012345678', interval: 5 });
  for (const turn of [0, 1]) {
    step(world);
    expect(new Set(listOrganisms(world).map((organism) => organism.turn))).toEqual(new Set([turn]));
  }
});

test('with duration 3 and break 1, an organism is protected three Steps, faces Life once, and falls ill again', () => {
  const world = board('N', { threshold: 0, duration: 3, break: 1 });
  for (const drawing of ['N*2', 'N*1', 'N~1', 'N', 'N*2']) {
    step(world);
    expectOrganisms(world, drawing);
  }
});
