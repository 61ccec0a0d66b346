/** Finding, spawning, moving and killing by site, and the journal that this leaves. */
import { entityExists, getAllEntities, query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  applyEdit,
  board,
  createWorld,
  EAST,
  entityAt,
  isAlive,
  journalOf,
  kill,
  listOrganisms,
  move,
  neighborsOf,
  SOUTH,
  spawn,
  step,
  SYSTEMS,
  type World,
} from '../../src/library/engine.ts';
import { takeSnapshot } from '../../systems/index.ts';
import { expectOrganisms } from '../support/board.ts';
import { living, SOUP } from './support.ts';

test('in a loop that kills and spawns, the killed stay gone', () => {
  const world = board('o o o o\no o o o\n.\n.');
  const visited: number[] = [];
  const cull = (): void => {
    const all = living(world);
    all.forEach((entity, at) => {
      expect(isAlive(world, entity)).toBe(entityExists(world, entity));
      if (!entityExists(world, entity)) return;
      visited.push(at);
      kill(world, all[at + 1]);
      spawn(world, at / 2, 3);
    });
  };
  step(world, [cull, ...SYSTEMS]);
  expect([visited, getAllEntities(world).length]).toEqual([[0, 2, 4, 6], 8]);
});

test('a system may kill and spawn many times more often than the field has sites', () => {
  const world = board('o . .');
  const churn = (): void => {
    for (let round = 0; round < 5000; round++) {
      kill(world, entityAt(world, 0, 0)!);
      spawn(world, 0, 0);
    }
  };
  step(world, [...SYSTEMS, churn]);
  expect([getAllEntities(world).length, journalOf(world).length]).toEqual([1, 10_000]);
});

test('the journal has every birth, move and death of a Step or an edit, in order', () => {
  const world = board('E*5 . . o\n.\n. . . .\no . . .', { life: 'B/S' });
  const meddle = (): void => {
    move(world, entityAt(world, 1, 0)!, 2, 2, 'lifted');
    spawn(world, 1, 0, 'left behind');
  };
  step(world, [() => kill(world, entityAt(world, 0, 3)!), ...SYSTEMS, meddle]);
  expect(journalOf(world).map(({ event, site, to = [], reason }) => [event, ...site, ...to, reason])).toEqual(
    [
      ['died', 0, 3, null],
      ['died', 3, 0, null],
      ['moved', 0, 0, 1, 0, null],
      ['moved', 1, 0, 2, 2, 'lifted'],
      ['born', 1, 0, 'left behind'],
    ],
  );
  applyEdit(world, { move: { area: [2, 2, 1, 1], to: [1, 0] } });
  expect(journalOf(world)).toMatchObject([
    { event: 'died', site: [1, 0] },
    { event: 'moved', site: [2, 2], to: [1, 0] },
  ]);
});

describe('the position index', () => {
  test('says who is at a site, and who is around it', () => {
    const world = board('N . .\n. E .\n. . S', { edges: 'torus' });
    const headings = (entities: number[]) => entities.map((entity) => world.components.Heading.value[entity]);
    expect(entityAt(world, 1, 0)).toBeNull();
    expect(headings(neighborsOf(world, 0, 0))).toEqual([SOUTH, EAST]);
    applyEdit(world, { edges: 'bounded' });
    expect(headings(neighborsOf(world, 0, 0))).toEqual([EAST]);
  });

  test('spawns as painting does, moves and kills', () => {
    const [world, painted] = [board('. . .'), board('. . .')];
    const entity = spawn(world, 1, 1);
    applyEdit(painted, { paint: [1, 1] });
    expect(takeSnapshot(world)).toEqual(takeSnapshot(painted));
    const other = spawn(world, 0, 0, { heading: EAST, infection: 4 });
    move(world, other, 0, 2);
    kill(world, entity);
    expect(living(world)).toEqual([other]);
    step(world);
    expectOrganisms(world, '.\n.\n. E*3');
  });

  test('lets a system kill while it loops over a query', () => {
    const world = createWorld(SOUP);
    for (const entity of query(world, Object.values(world.components))) kill(world, entity);
    expect([living(world), listOrganisms(world)]).toEqual([[], []]);
  });

  test.each<[string, (world: World, entity: number) => unknown]>([
    ['stands at (2, 0) already', (world) => spawn(world, 2, 0)],
    ['stands at (2, 0) already', (world, entity) => move(world, entity, 2, 0)],
    ['off the field', (world, entity) => move(world, entity, 3, 0)],
    ['off the field', (world) => entityAt(world, 0.5, 0)],
    ['heading is from 0 to 7, not 8', (world) => spawn(world, 1, 1, { heading: 8 })],
    ['cannot both be running', (world) => spawn(world, 1, 1, { infection: 1, break: 1 })],
    ['not a living organism', (world) => kill(world, 99)],
    ['not a living organism', (world) => kill(world, null)],
    ['not a living organism', (world) => move(world, undefined, 1, 1)],
  ])('refuses with "%s", and changes nothing', (text, misuse) => {
    const world = board('N . E');
    const before = takeSnapshot(world);
    expect(() => misuse(world, entityAt(world, 0, 0)!)).toThrow(text);
    expect(takeSnapshot(world)).toEqual(before);
  });
});
