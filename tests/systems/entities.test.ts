/** The world as a bitecs user meets it. */
import {
  addComponent,
  addEntity,
  createRelation,
  observe,
  onAdd,
  onRemove,
  withAutoRemoveSubject,
  entityExists,
  getAllEntities,
  hasComponent,
  query,
  removeComponent,
  removeEntity,
  removeQuery,
} from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  applyEdit,
  board,
  createWorld,
  EAST,
  entityAt,
  journalOf,
  kill,
  listOrganisms,
  spawn,
  step,
  type World,
} from '../../src/library/engine.ts';
import { takeSnapshot } from '../../systems/index.ts';
import { takeSteps } from '../support/state.ts';
import { blinker, living, SOUP } from './support.ts';

test('a query finds nobody after Clear, and everybody again after Reset or a new size', () => {
  const world = takeSteps(createWorld(SOUP), 20);
  applyEdit(world, { clear: true });
  expect([living(world), getAllEntities(world)]).toEqual([[], []]);
  for (const edit of [
    { reset: true },
    { open: { size: 9, compassSeed: 1, soup: { worldSeed: 1, density: 0.5 } } },
  ] as const) {
    applyEdit(world, edit);
    expect(listOrganisms(world)).not.toEqual([]);
    expect(living(world)).toHaveLength(listOrganisms(world).length);
  }
});

test("the entities of a Step's dead go to its newborns", () => {
  const world = blinker();
  const before = living(world);
  step(world);
  expect(new Set(living(world))).toEqual(new Set(before));
});

test('a query stays whole when a large, swinging population has it sorted', () => {
  const world = createWorld({ size: 200, rules: { life: 'B0/S', threshold: null }, soup: { density: 0.02 } });
  for (let taken = 0; taken < 4; taken++) {
    step(world);
    const { x, y } = world.components.Position;
    const queried = query(world, Object.values(world.components));
    expect(queried).toHaveLength(world.index.population);
    expect(queried.every((entity) => entityAt(world, x[entity], y[entity]) === entity)).toBe(true);
  }
});

describe("a component attached with bitecs's addComponent", () => {
  test('dies with its organism, and never passes to a newborn', () => {
    const [world, Tag] = [blinker(), {}];
    const middle = entityAt(world, 1, 1)!;
    for (const entity of living(world)) addComponent(world, entity, Tag);
    step(world);
    expect(Array.from(query(world, [Tag]))).toEqual([middle]);
    expect(living(world).filter((entity) => hasComponent(world, entity, Tag))).toEqual([middle]);
    expect(living(world)).toHaveLength(3);
  });

  test.each([{ reset: true }, { place: [{ x: 1, y: 1, heading: EAST }] }])('does not outlast %j', (edit) => {
    const [world, Tag] = [blinker(), {}];
    addComponent(world, entityAt(world, 1, 1)!, Tag);
    applyEdit(world, edit);
    expect(query(world, [Tag])).toHaveLength(0);
  });

  test('may be a relation that takes others with it', () => {
    const [world, ChildOf] = [blinker(), createRelation(withAutoRemoveSubject)];
    const [top, middle, bottom] = [0, 1, 2].map((y) => entityAt(world, 1, y)!);
    for (const child of [middle, bottom]) addComponent(world, child, ChildOf(top));
    step(world);
    expect(listOrganisms(world).map(({ x, y }) => [x, y])).toEqual([
      [0, 1],
      [2, 1],
    ]);
    expect(living(world)).toHaveLength(2);
  });

  test('may have observers, which find the world whole and may change it', () => {
    const [world, Tag] = [blinker(), {}];
    const { Position } = world.components;
    const seen: number[][] = [];
    addComponent(world, entityAt(world, 1, 2)!, Tag);
    observe(world, onAdd(Position), (entity) =>
      seen.push([Position.x[entity], Position.y[entity], listOrganisms(world).length]),
    );
    observe(world, onRemove(Tag), () => spawn(world, 0, 2));
    step(world);
    expect(seen).toEqual([
      [2, 1, 3],
      [0, 2, 4],
    ]);
    expect(living(world).map((entity) => entityAt(world, Position.x[entity], Position.y[entity]))).toEqual(
      living(world),
    );
    expect(living(world)).toHaveLength(4);
  });

  test('changes nothing in the run', () => {
    const [tagged, plain, Tag] = [createWorld(SOUP), createWorld(SOUP), {}];
    for (let taken = 0; taken < 30; taken++) {
      for (const entity of living(tagged)) if (entity % 3 === 0) addComponent(tagged, entity, Tag);
      step(tagged);
      step(plain);
    }
    expect(takeSnapshot(tagged)).toEqual(takeSnapshot(plain));
  });
});

describe("bitecs's own calls", () => {
  const five = (world: World) => Object.values(world.components).slice(0, 5);
  const addAt = (world: World, x: number, y: number) => {
    const entity = addEntity(world, ...five(world));
    [world.components.Position.x[entity], world.components.Position.y[entity]] = [x, y];
    return entity;
  };

  test.each([kill, removeEntity])(
    'make an organism like a listed one, even from the number of a dead one (%#)',
    (remove) => {
      const world = board('W*9 . .', { components: { Fuel: { left: { type: Uint8Array, initial: 5 } } } });
      const dead = entityAt(world, 0, 0)!;
      [world.components.Sense.value[dead], world.components.Fuel.left[dead]] = [-1, 0];
      remove(world, dead);
      const added = [addAt(world, 2, 0), addAt(world, 2, 2)];
      expect(added).toContain(dead);
      expect(listOrganisms(world)).toEqual(listOrganisms(board('. . o\n.\n. . o')));
      expect(
        Array.from(query(world, [world.components.Fuel]), (entity) => world.components.Fuel.left[entity]),
      ).toEqual([5, 5]);
    },
  );

  test('leave a number that a later newborn can turn with', () => {
    const world = board('. . . . .', { life: 'B1/S', interval: 3 });
    addAt(world, 0, 0);
    step(world);
    applyEdit(world, { rules: { life: 'B/S012345678' } });
    takeSteps(world, 2);
    expect(listOrganisms(world).map(({ turn }) => turn)).toEqual([2, 2, 2]);
  });

  test('kill an organism that loses one of the five, entity and all', () => {
    const world = board('N . E');
    const entity = entityAt(world, 0, 0)!;
    removeComponent(world, entity, world.components.Infection);
    step(world);
    expect([entityExists(world, entity), getAllEntities(world).length]).toEqual([false, 1]);
    expect(journalOf(world)).toEqual([{ event: 'died', site: [0, 0], mod: null, reason: null }]);
  });

  test("may remove the organisms' query", () => {
    const [world, plain] = [createWorld(SOUP), createWorld(SOUP)];
    for (let taken = 0; taken < 6; taken++) {
      removeQuery(world, five(world));
      for (const each of [world, plain])
        removeEntity(each, entityAt(each, listOrganisms(each)[0].x, listOrganisms(each)[0].y)!);
      step(world);
      step(plain);
    }
    expect(takeSnapshot(world)).toEqual(takeSnapshot(plain));
  });
});
