import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { evidenceAt, listDraws, listOrganisms, siteAt } from '../../systems/index.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';

/** Uses every layer of an opening but the fleet, and every kind of edit that a version 1 log can hold. */
export const BUSY = parseScenario({
  name: 'Busy',
  size: 33,
  compassSeed: 7,
  rules: { duration: 3, interval: 5 },
  soup: { worldSeed: 4, density: 0.12 },
  cells: [
    [0, 0],
    [32, 0],
    [0, 32],
    [32, 32],
  ],
  organisms: [{ x: 9, y: 9, heading: 6, sense: -1, turn: 4, infection: 200 }],
  script: [
    { step: 4 },
    { paint: [5, 5] },
    { erase: [0, 0] },
    {
      brush: {
        tool: 'paint',
        sites: [
          [20, 20],
          [21, 20],
          [20, 21],
          [21, 21],
        ],
        traits: { heading: 3 },
      },
    },
    { step: 6 },
    { rules: { life: 'B36/S23', break: 4 } },
    { step: 5 },
    { wipe: [10, 10, 8, 6] },
    { place: [{ x: 12, y: 12, heading: 2, break: 3 }] },
    { set: { x: 12, y: 12, sense: -1 } },
    { edges: 'bounded' },
    { step: 10 },
  ],
});

export function played(recording, generation?) {
  const run = new Run(recording);
  run.settle();
  if (generation !== undefined) run.seek(generation);
  return run;
}

/** All that can be seen of a world, in terms that do not depend on how it is laid out in memory. */
export function stateOf({ world }) {
  const { generation, rules, edges, field } = world;
  const evidence = Array.from({ length: field.size ** 2 }, (_, at) =>
    evidenceAt(world, siteAt(field, at % field.size, Math.floor(at / field.size))),
  );
  return { generation, rules, edges, organisms: listOrganisms(world), draws: listDraws(world), evidence };
}

export function digestOf(run) {
  const { organisms, draws, evidence } = stateOf(run);
  const rows = organisms.map((one) => [
    one.x,
    one.y,
    one.heading,
    one.sense,
    one.turn,
    one.infection,
    one.break,
  ]);
  const events = evidence.map((at) => at && [at.event, at.neighbors, at.outcome, at.direction]);
  return createHash('sha256')
    .update(JSON.stringify([rows, draws, events]))
    .digest('hex')
    .slice(0, 16);
}

/** The result, or `null` after checking that the refusal is one short line. */
export function resultOrRefusal(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    expect(error.message).toMatch(/^[^\n]{5,400}$/);
    return null;
  }
}
