import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { inspect } from '../../src/session/inspection.ts';
import { draw, listDraws, listOrganisms } from '../../systems/index.ts';
import { COMPASS_SALT, WORLD_SALT } from '../../systems/openings/draw.ts';
import { EXACT_TIE, nearestDirection, ZERO_SUM } from '../../systems/world/tally.ts';
import draws from '../cases/draws.json';
import mods from '../cases/mods.json';
import rules from '../cases/rules.json';
import soups from '../cases/soups.json';
import votes from '../cases/votes.json';
import { decideVote } from '../support/model/votes.ts';
import { replay } from '../support/state.ts';

describe.each([
  ['rules.json', rules],
  ['mods.json', mods],
])('%s', (_, cases) => {
  test.each(cases)('$name', ({ scenario, expect: { inspections = [], ...state } }) => {
    const world = replay(parseScenario(scenario));
    const { generation } = world;
    expect(inspections.map(({ x, y }) => inspect(world, [x, y]))).toMatchObject(inspections);
    expect({ generation, organisms: listOrganisms(world), draws: listDraws(world) }).toEqual(state);
  });
});

describe('soups.json', () => {
  test.each(soups)('$name', ({ scenario, expect: expected }) => {
    const world = replay(parseScenario(scenario));
    const rows = listOrganisms(world).map(({ x, y, heading, sense, turn, infection, break: rest }) => {
      return [x, y, heading, sense, turn, infection, rest];
    });
    const sha256 = createHash('sha256').update(JSON.stringify(rows)).digest('hex');
    expect({ generation: world.generation, population: world.index.population, sha256 }).toEqual(expected);
  });
});

describe('votes.json', () => {
  test.each(votes)('$votes gives $result in the engine and in the model', ({ votes: counts, result }) => {
    expect(nearestDirection(counts)).toBe({ zero: ZERO_SUM, tie: EXACT_TIE }[result] ?? result);
    expect(decideVote(counts)).toBe(result);
  });
});

describe('draws.json', () => {
  test.each(draws)('draw $n of seed $seed at $x, $y', ({ seed, x, y, n, world, compass }) => {
    expect([draw(seed, WORLD_SALT, x, y, n), draw(seed, COMPASS_SALT, x, y, n)]).toEqual([world, compass]);
  });
});
