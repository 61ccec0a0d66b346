import { expect, it } from 'vitest';
import {
  applyEdit,
  createWorld,
  DEFAULT_RULES,
  listOrganisms,
  step,
  type World,
} from '../../systems/index.ts';
import { editsToPlace } from '../../src/session/stamp.ts';
import { inspect } from '../../src/session/inspection.ts';
import { STAMPS } from '../../src/ui/stage/stamps.ts';

const CORNER = 30;

/** The stamp alone on a torus, under its own rules, after some Steps. */
function played(name: string, steps: number, size = 100) {
  const stamp = STAMPS.find((candidate) => candidate.name === name)!;
  const rules = { ...DEFAULT_RULES, ...stamp.rules };
  const world = createWorld({ opening: { size, compassSeed: 1 }, edges: 'torus', rules });
  for (const edit of editsToPlace(stamp, [CORNER, CORNER], { size, edges: 'torus', rules }))
    applyEdit(world, edit);
  for (let done = 0; done < steps; done++) step(world);
  return world;
}

const sitesOf = (world: World, dx = 0, dy = 0) => listOrganisms(world).map(({ x, y }) => [x + dx, y + dy]);

it('every stamp has a name of its own, a description and something to put down', () => {
  expect(new Set(STAMPS.map(({ name }) => name)).size).toBe(STAMPS.length);
  expect(
    STAMPS.filter((stamp) => !stamp.description || stamp.cells.length + stamp.organisms.length === 0),
  ).toEqual([]);
});

it.each([
  ['Beehive', 1, 0, 0],
  ['Loaf', 1, 0, 0],
  ['Blinker', 2, 0, 0],
  ['Toad', 2, 0, 0],
  ['Pulsar', 3, 0, 0],
  ['Glider', 4, 1, 1],
  ['Spaceship', 4, 2, 0],
  ['Sailor', 6, 6, 0],
  ['Stalemate', 6, 0, 0],
  ['Carrier', 8, 8, 0],
  ['Drifter', 80, 10, 10],
])('%s is itself again after %i Steps, moved by %i, %i', (name, steps, dx, dy) => {
  expect(sitesOf(played(name, steps))).toEqual(sitesOf(played(name, 0), dx, dy));
});

it('the glider gun adds a glider every 30 Steps', () => {
  expect([30, 60].map((steps) => played('Glider gun', steps).index.population)).toEqual([41, 46]);
});

it('the head-on blocks contest the sites between them', () => {
  expect(inspect(played('Head-on', 2), [CORNER + 3, CORNER]).body?.outcome).toBe('contested');
});
