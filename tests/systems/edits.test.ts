import { expect, test } from 'vitest';
import { parseScenario, setupOfScenario } from '../../src/formats/scenario.ts';
import {
  applyEdit,
  createWorld,
  entityAt,
  listDraws,
  listOrganisms,
  takeSnapshot,
  type Edit,
} from '../../systems/index.ts';
import { board, expectOrganisms } from '../support/board.ts';
import { stateOf, takeSteps } from '../support/state.ts';

const running = () => takeSteps(board('E . N*9', { interval: 8 }), 2);

test.each<Edit>([
  { paint: [0, 0] },
  { erase: [1, 1] },
  { set: { x: 1, y: 1, heading: 2 } },
  { set: { x: 0, y: 0, heading: 3 } },
  { wipe: [0, 1, 3, 2] },
  { move: { area: [0, 1, 2, 1], to: [0, 1], flip: false, turns: 1 } },
  { move: { area: [0, 0, 3, 3], to: [0, 0], flip: false, turns: 0 } },
  { setCluster: { site: [0, 0], traits: { heading: 3 }, eligibleOnly: false } },
  { rules: { interval: 8 } },
  { edges: 'bounded' },
])('%j changes nothing, so the evidence stays', (edit) => {
  const world = running();
  expect(applyEdit(world, edit)).toBe(false);
  expect(takeSnapshot(world)).toEqual(takeSnapshot(running()));
});

test.each<Edit>([{ paint: [1, 1] }, { erase: [0, 0] }, { set: { x: 0, y: 0, sense: -1 } }])(
  '%j clears the evidence everywhere and keeps the generation',
  (edit) => {
    const world = running();
    expect(applyEdit(world, edit)).toBe(true);
    expect(stateOf(world)).toMatchObject({ generation: 2, evidence: [] });
  },
);

test('erasing does not rewind a stream', () => {
  const world = board('.');
  for (const edit of [{ paint: [1, 2] }, { erase: [1, 2] }, { paint: [1, 2] }] as const)
    applyEdit(world, edit);
  expect(listDraws(world)).toEqual([[1, 2, 2]]);
});

test('starting one clock stops the other', () => {
  const world = board('N*4 N~4');
  applyEdit(world, { set: { x: 0, y: 0, break: 2 } });
  applyEdit(world, { set: { x: 1, y: 0, infection: 3 } });
  expectOrganisms(world, 'N~2 N*3');
});

test('a new interval sets every turn to 0, and leaves headings, fevers and evidence', () => {
  const world = running();
  applyEdit(world, { rules: { interval: 9 } });
  expect(listOrganisms(world).map(({ turn }) => turn)).toEqual([0, 0]);
  expectOrganisms(world, 'E . N*7');
  expect(stateOf(world).evidence).toEqual(stateOf(running()).evidence);
});

test('running clocks keep their time under new rules', () => {
  const world = running();
  applyEdit(world, { rules: { duration: 1, break: 5 } });
  expect(listOrganisms(takeSteps(world, 6))[1]).toMatchObject({ infection: 1, break: 0 });
  expect(listOrganisms(takeSteps(world, 1))[1]).toMatchObject({ infection: 0, break: 5 });
});

test('Clear empties the field, and Reset brings the opening back under the present rules', () => {
  const world = running();
  applyEdit(world, { rules: { duration: 20 } });
  applyEdit(world, { paint: [1, 1] });
  applyEdit(world, { clear: true });
  expect(stateOf(world)).toMatchObject({ generation: 0, organisms: [], draws: [], evidence: [] });
  applyEdit(world, { reset: true });
  expectOrganisms(world, 'E . N*9');
  expect(world.rules.duration).toBe(20);
});

test.each([
  [0, 0, 70, 70],
  [30, 3, 2, 5],
  [31, 0, 32, 1],
  [5, 68, 65, 2],
] as const)('a wipe at %i, %i of %i by %i erases just that rectangle', (left, top, width, height) => {
  const world = createWorld(setupOfScenario(parseScenario({ size: 70, soup: { density: 1 } })));
  const outside = listOrganisms(world).filter(
    ({ x, y }) => x < left || x >= left + width || y < top || y >= top + height,
  );
  applyEdit(world, { wipe: [left, top, width, height] });
  expect(listOrganisms(world)).toEqual(outside);
});

test('a move keeps entities, so declared components travel, and removes only those that it lands on', () => {
  const organisms = [
    { x: 1, y: 2, heading: 3 },
    { x: 3, y: 2, heading: 2, infection: 4 },
    { x: 2, y: 1 },
    { x: 2, y: 4 },
  ];
  const setup = setupOfScenario(parseScenario({ size: 6, organisms }));
  const world = createWorld({
    ...setup,
    mods: ['cargo'],
    ownMods: [{ name: 'cargo', components: { Cargo: { weight: { type: Uint8Array } } } }],
  });
  const [west, east] = [entityAt(world, 1, 2)!, entityAt(world, 3, 2)!];
  world.components.Cargo.weight[east] = 7;
  applyEdit(world, { move: { area: [1, 2, 3, 1], to: [2, 1], flip: true, turns: 1 } });
  expect(listOrganisms(world)).toMatchObject([
    { x: 2, y: 1, heading: 2, sense: -1, infection: 4 },
    { x: 2, y: 3, heading: 1, sense: -1 },
    { x: 2, y: 4, heading: 1, sense: 1 },
  ]);
  expect([entityAt(world, 2, 1), entityAt(world, 2, 3)]).toEqual([east, west]);
  expect(world.components.Cargo.weight[east]).toBe(7);
});
