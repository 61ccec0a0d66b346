import { query } from 'bitecs';
import { expect, test } from 'vitest';
import {
  applyEdit,
  arbitrate,
  board,
  commit,
  createWorld,
  decisionsOf,
  drawBoard,
  EAST,
  entityAt,
  freeze,
  infect,
  kill,
  life,
  listOrganisms,
  living,
  spawn,
  step,
  SYSTEMS,
  tick,
  vote,
  type System,
  type World,
} from '../../src/library/engine.ts';
import { takeSnapshot } from '../../systems/index.ts';
import { expectOrganisms } from '../support/board.ts';
import { takeSteps } from '../support/state.ts';

/** Both sets of marks have been used, so either could be stale. */
const busyWorld = () => takeSteps(createWorld({ size: 40, soup: { density: 0.3 } }), 9);
const without = (left: System) => SYSTEMS.filter((system) => system !== left);
const sitesOf = (world: World) => listOrganisms(world).map(({ x, y }) => [x, y]);

test('SYSTEMS is the seven in order, and a Step is calling each', () => {
  expect(SYSTEMS).toEqual([freeze, infect, vote, arbitrate, life, commit, tick]);
  const [byHand, wrapped] = [busyWorld(), busyWorld()];
  for (const system of SYSTEMS) system(byHand);
  step(
    wrapped,
    SYSTEMS.map((system) => (world: World) => system(world)),
  );
  for (const world of [byHand, wrapped])
    expect(takeSnapshot(world)).toEqual(takeSnapshot(takeSteps(busyWorld(), 1)));
});

test.each([[without(infect)], [[freeze, life, commit, tick]]])(
  'without infect, the game is plain Life',
  (systems) => {
    const world = busyWorld();
    const plain = createWorld({ size: 40, rules: { threshold: null }, cells: sitesOf(world) });
    for (let taken = 0; taken < 3; taken++) step(world, systems);
    expect(sitesOf(world)).toEqual(sitesOf(takeSteps(plain, 3)));
  },
);

test('without life, nobody is born or dies', () => {
  const [world, immortal] = [busyWorld(), busyWorld()];
  applyEdit(immortal, { rules: { life: 'B/S012345678' } });
  for (let taken = 0; taken < 3; taken++) step(world, without(life));
  expect(listOrganisms(world)).toEqual(listOrganisms(takeSteps(immortal, 3)));
});

test('without tick, clocks stand still, and a newborn waits for no later Step', () => {
  const world = board('E*2 . . .', { life: 'B0/S012345678', interval: 5 });
  step(world, without(tick));
  expect(listOrganisms(world)[0]).toMatchObject({ x: 1, infection: 2, turn: 0 });
  step(world, without(life));
  expect(new Set(listOrganisms(world).map(({ turn }) => turn))).toEqual(new Set([1]));
});

function wind(world: World): void {
  const { Heading } = world.components;
  for (const entity of query(world, [Heading])) Heading.value[entity] = EAST;
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])('a system at place %i steers the next vote that is taken', (place) => {
  const world = board('S*5 . .');
  step(world, SYSTEMS.toSpliced(place, 0, wind));
  expectOrganisms(world, place <= SYSTEMS.indexOf(vote) ? '. E*4' : '.\nE*4');
});

test.each<[string, System[]]>([
  ['A Step needs commit', []],
  ['A Step needs commit', without(commit)],
  ['infect needs freeze', without(freeze)],
  ['arbitrate needs vote', without(vote)],
  ['commit needs arbitrate', without(arbitrate)],
  ['infect must come before vote', [freeze, vote, infect, arbitrate, life, commit]],
  ['life must come before commit', [freeze, commit, life]],
  ['commit must come before tick', [freeze, tick, commit]],
  ['commit is listed twice', [freeze, commit, commit]],
  ['arbitrate must come before life', [freeze, infect, vote, (world) => life(world), arbitrate, commit]],
  ['tick must come after it', [freeze, (world) => tick(world), commit]],
  ['tick is listed twice', [...SYSTEMS, (world) => tick(world)]],
  ['freeze is listed twice', [...SYSTEMS, (world) => freeze(world)]],
  ['vote is listed twice', SYSTEMS.toSpliced(3, 0, (world) => vote(world))],
  ['A Step needs commit', [wind, (world) => kill(world, living(world)[0]), freeze]],
  ['arbitrate needs vote', [wind, ...without(vote)]],
  ['cannot take a Step', [...SYSTEMS, step]],
  ['Entry 7 of the list of systems is not a function', [...SYSTEMS, undefined]],
])('a list is refused with "%s", and the world stays as it was', (text, systems) => {
  const world = busyWorld();
  const entities = living(world);
  expect(() => step(world, systems)).toThrow(text);
  expect(living(world)).toEqual(entities);
  expect(takeSnapshot(world)).toEqual(takeSnapshot(busyWorld()));
  expect(takeSnapshot(takeSteps(world, 2))).toEqual(takeSnapshot(takeSteps(busyWorld(), 2)));
});

test('a plan is never applied to a field that has changed under it', () => {
  const world = board('E*5 . .');
  const intrude = (): void => void spawn(world, 1, 0, { heading: EAST });
  expect(() => step(world, SYSTEMS.toSpliced(5, 0, intrude))).toThrow('only before freeze or after commit');
  expect(drawBoard(world)).toBe('E*5');
});

test('a system may end a Step by killing, and the decisions stay readable, or by starting again', () => {
  const world = board('E*5 . . o');
  step(world, [...SYSTEMS, () => kill(world, entityAt(world, 3, 0)!)]);
  expect(decisionsOf(world).arrivals).toEqual([[1, 0]]);
  step(world, [...SYSTEMS, () => applyEdit(world, { reset: true })]);
  expect([world.generation, drawBoard(world)]).toEqual([0, 'E*5 . . N']);
});

test('a plan left by an earlier look does not stand in for freeze', () => {
  const world = busyWorld();
  freeze(world);
  expect(() => step(world, without(freeze))).toThrow('infect needs freeze');
});

test('the decisions fill in system by system, and stay readable after the Step', () => {
  const world = board('E*5 . . o', { life: 'B/S' });
  expect(() => decisionsOf(world)).toThrow('run freeze first');
  freeze(world);
  expect(decisionsOf(world)).toMatchObject({ infected: [[0, 0]], bodies: [], deaths: [] });
  infect(world);
  expect(decisionsOf(world).bodies).toEqual([{ sites: [[0, 0]] }]);
  step(world);
  expect(decisionsOf(world)).toMatchObject({
    bodies: [{ outcome: 'moves' }],
    arrivals: [[1, 0]],
    deaths: [[3, 0]],
  });
});

test("a world starts at generation 0, with its script's first edits, and a bad scenario is refused", () => {
  const world = createWorld({ size: 5, script: [{ paint: [1, 1] }, { step: 3 }, { paint: [2, 2] }] });
  expect([world.generation, sitesOf(world)]).toEqual([0, [[1, 1]]]);
  expect(() => createWorld({ size: 2 })).toThrow('size: expected a whole number from 3 to 1024');
  expect(() => board('NN')).toThrow('"NN" is no site of a board');
});
