import type { Scenario } from '../../src/formats/scenario.ts';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import type { ScriptEntry } from '../../src/formats/script.ts';
import {
  applyEdit,
  createWorld,
  evidenceAt,
  listDraws,
  listOrganisms,
  siteAt,
  step,
  type Point,
  type World,
} from '../../systems/index.ts';

export function allPoints(size: number): Point[] {
  return Array.from({ length: size * size }, (_, at) => [at % size, Math.floor(at / size)]);
}

/** A world's complete state as plain data, so that a failed comparison can be read. */
export function stateOf(world: World) {
  const { generation, edges, rules, field } = world;
  const evidence = allPoints(field.size)
    .map(([x, y]) => [x, y, evidenceAt(world, siteAt(field, x, y))] as const)
    .filter(([, , found]) => found !== null);
  return { generation, edges, rules, organisms: listOrganisms(world), draws: listDraws(world), evidence };
}

export function takeSteps(world: World, steps: number): World {
  for (let taken = 0; taken < steps; taken++) step(world);
  return world;
}

export function playScript(world: World, script: readonly ScriptEntry[]): World {
  for (const entry of script) {
    if ('step' in entry) takeSteps(world, entry.step);
    else applyEdit(world, entry);
  }
  return world;
}

/** A straight replay on the bare engine, with no log and no keyframes. */
export function replay(scenario: Scenario): World {
  return playScript(createWorld(setupOfScenario(scenario)), scenario.script);
}
