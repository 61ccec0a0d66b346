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
  copyWorld,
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
import { takeSteps } from '../support/state.ts';

const SOUP = { size: 40, soup: { density: 0.3 } };
const blinker = (components = {}) => board('. o .\n. o .\n. o .', { life: 'B3/S23', components });
const living = (world: World) => Array.from(query(world, [world.components.Position]));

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
