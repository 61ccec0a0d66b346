/** What a program declares, writes and copies in an organism's components. */
import { addEntity, entityExists, query, removeComponent, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  board,
  copyWorld,
  createWorld,
  entityAt,
  kill,
  listOrganisms,
  move,
  SOUTH,
  step,
  SYSTEMS,
  type World,
} from '../../src/library/engine.ts';
import { takeSnapshot } from '../../systems/index.ts';
import { expectOrganisms } from '../support/board.ts';
import { takeSteps } from '../support/state.ts';
import { blinker, living, SOUP } from './support.ts';

describe('a declared component', () => {
  const components = {
    Age: { steps: { type: Uint16Array } },
    Fuel: { left: { type: Float32Array, initial: 1.5 } },
  };

  test('is reset at birth', () => {
    const world = blinker(components);
    const { Age, Fuel } = world.components;
    for (const entity of living(world)) [Age.steps[entity], Fuel.left[entity]] = [7, 0];
    step(world);
    const row = [0, 1, 2].map((x) => entityAt(world, x, 1)!);
    expect(row.map((entity) => [Age.steps[entity], Fuel.left[entity]])).toEqual([
      [0, 1.5],
      [7, 0],
      [0, 1.5],
    ]);
  });

  test('travels with its organism', () => {
    const world = board('. . E*', { edges: 'torus', components });
    world.components.Age.steps[entityAt(world, 2, 0)!] = 300;
    step(world);
    expect(world.components.Age.steps[entityAt(world, 0, 0)!]).toBe(300);
  });

  test('is on a newborn even if the last holder of its entity had it removed', () => {
    const world = blinker(components);
    for (const entity of living(world)) removeComponent(world, entity, world.components.Age);
    step(world);
    expect(query(world, [world.components.Age])).toHaveLength(2);
  });

  test.each([
    [{ Heading: {} }, "the game's own"],
    [{ Age: { steps: Uint8Array } }, '{ type: Uint8Array }'],
    [{ Age: { data: { type: Uint8Array } } }, 'reserves'],
  ])('%j is refused', (declared, text) => {
    expect(() => createWorld({}, declared)).toThrow(text);
  });
});

describe('the components are the truth', () => {
  test('a written Heading steers the next Step, even after a look at the plan', () => {
    const world = board('E*5 . .');
    for (const system of SYSTEMS.slice(0, 5)) system(world);
    world.components.Heading.value[entityAt(world, 0, 0)!] = SOUTH;
    step(world);
    expectOrganisms(world, '.\nS*4');
  });

  test.each(['E . .', 'E~9 . .'])('a written Infection starts a fever in %s', (drawing) => {
    const world = board(drawing);
    world.components.Infection.left[entityAt(world, 0, 0)!] = 9;
    step(world);
    expectOrganisms(world, '. E*8');
  });

  test('a written Position moves the organism, and two may swap', () => {
    const world = board('E*5 . S\n.\n. . W');
    const { y } = world.components.Position;
    const [first, second, third] = [entityAt(world, 0, 0)!, entityAt(world, 2, 0)!, entityAt(world, 2, 2)!];
    y[first] = 2;
    [y[second], y[third]] = [2, 0];
    step(world);
    expectOrganisms(world, '. . W\n.\n. E*4 S');
  });

  test.each([
    [2, 'both have the Position (2, 0)'],
    [3, 'off the field'],
    [-1, 'off the field'],
  ])('a Position of x = %i that cannot hold is refused, and can be put right', (x, text) => {
    const world = board('E*5 . N');
    const entity = entityAt(world, 0, 0)!;
    world.components.Position.x[entity] = x;
    expect(() => step(world)).toThrow(text);
    world.components.Position.x[entity] = 0;
    step(world);
    expectOrganisms(world, '. E*4 N');
  });

  test.each([
    ['a Step', (world: World) => step(world)],
    ['move', (world: World) => move(world, living(world)[0], 1, 0)],
  ])('a Position may be written back to what it was before %s', (_, goEast) => {
    const world = board('E*5 . .');
    const [{ x }, [entity]] = [world.components.Position, living(world)];
    listOrganisms(world);
    goEast(world);
    expect(x[entity]).toBe(1);
    x[entity] = 0;
    expect(listOrganisms(world)).toMatchObject([{ x: 0 }]);
    expect([entityAt(world, 0, 0), entityAt(world, 1, 0)]).toEqual([entity, null]);
  });

  test('a written Position shows on a board at once, and one that cannot hold can be killed or moved', () => {
    const world = board('N E S');
    const { x } = world.components.Position;
    const [, second, third] = living(world);
    for (const entity of living(world)) x[entity] += 2;
    kill(world, third);
    move(world, second, 1, 1);
    expectOrganisms(world, '. . N\n. E');
  });

  test('a Position written after freeze is an error, and the Step is taken back', () => {
    const world = board('E*5 . .');
    const shove = (): void => void (world.components.Position.y[living(world)[0]] = 2);
    expect(() => step(world, SYSTEMS.toSpliced(3, 0, shove))).toThrow('Position belongs only before freeze');
    step(world);
    expectOrganisms(world, '. E*4');
  });

  test("bitecs's own removeEntity kills, and its addEntity gives birth", () => {
    const world = board('N . E');
    removeEntity(world, entityAt(world, 0, 0)!);
    expect(entityAt(world, 0, 0)).toBeNull();
    const { Position, Heading } = world.components;
    const entity = addEntity(world, ...Object.values(world.components));
    [Position.x[entity], Position.y[entity], Heading.value[entity]] = [1, 1, SOUTH];
    step(world);
    expectOrganisms(world, '. . E\n. S');
  });

  test("a program's other entities are left alone, on a full field too", () => {
    const world = board('. . .', { life: 'B0/S' });
    const other = addEntity(world);
    step(world);
    expect([living(world).length, entityExists(world, other)]).toEqual([9, true]);
  });
});

test('a copy has the same future, with its mods and components, and shares nothing', () => {
  const components = { Fuel: { left: { type: Float32Array, initial: 1.5 } } };
  const world = takeSteps(
    createWorld({ ...SOUP, mods: ['old-age'], rules: { lifespan: 9 } }, components),
    12,
  );
  world.components.Fuel.left[living(world)[0]] = 0.25;
  const copy = copyWorld(world);
  expect(takeSnapshot(copy)).toEqual(takeSnapshot(world));
  takeSteps(copy, 9);
  expect(world.generation).toBe(12);
  expect(takeSnapshot(copy)).toEqual(takeSnapshot(takeSteps(world, 9)));
});
