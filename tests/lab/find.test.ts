import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES, listOrganisms, type Rules } from '../../systems/index.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { canonicalForm } from '../../src/lab/find/canonical.ts';
import { findOf, scenarioOfFind } from '../../src/lab/find/find.ts';
import { compareFinds } from '../../src/lab/find/ranking.ts';
import { startAt } from '../../src/lab/find/starts.ts';
import { searchBatch } from '../../src/lab/find/search.ts';
import { defaultSteps, planSearch } from '../../src/lab/find/search-plan.ts';
import { orientationsOf, spell } from '../../src/lab/identify/symmetry.ts';
import { OpenPlane } from '../../src/lab/identify/open-plane.ts';
import { WHOLE } from '../../src/lab/shard.ts';
import { STAMPS } from '../../src/ui/stage/stamps.ts';
import { BLOCK, DRIFTING, identified, PLAIN, played, shape } from './support.ts';

const RULES = { ...DEFAULT_RULES, ...DRIFTING };
const plane = new OpenPlane();
const searchOf = (rules: Rules, shard = WHOLE) => ({
  rules,
  seed: 1,
  starts: 1e5,
  steps: defaultSteps(rules),
  shard,
});
/** Both kinds of start: the last of the survey, and the first after it. */
const BATCH = { first: 4400, end: 6000 };
/** Each find once, as the command line lists them. */
const rankFinds = (all) => [...new Map(all.map((find) => [find.id, find])).values()].sort(compareFinds);
const finds = rankFinds(searchBatch(searchOf(RULES), BATCH, plane));

test('every find is a scenario that is proved to have its period and displacement', () => {
  expect(finds.length).toBeGreaterThan(50);
  for (const find of finds) {
    const { kind, period, dx, dy } = find;
    const saved = JSON.parse(JSON.stringify(scenarioOfFind(find, { rules: RULES })));
    expect(identified(saved)).toMatchObject({ kind, period, dx, dy, proved: true, after: 0 });
  }
});

test('every rotation, reflection and phase of a find has the same form', () => {
  for (const { organisms, period } of finds.filter((_, at) => at % 10 === 0)) {
    orientationsOf(organisms).forEach((turned, at) => {
      plane.begin({ rules: RULES, compassSeed: 1, organisms: turned });
      while (plane.generation < 3 * at) plane.step();
      expect(canonicalForm(plane, period, RULES)).toEqual(organisms);
    });
  }
});

test('a reflection reverses the sense', () => {
  const forms = orientationsOf(shape('oo/o.', 0, 0, { heading: 3 })).map(spell);
  expect(forms).toContain(spell(shape('oo/.o', 0, 0, { heading: 7, sense: -1 })));
  expect(forms).not.toContain(spell(shape('oo/.o', 0, 0, { heading: 7 })));
});

test('two drifters that never come near are no new find', () => {
  plane.begin({ rules: RULES, compassSeed: 1, organisms: [...shape(BLOCK, 0, 0), ...shape(BLOCK, 9, 0)] });
  expect(canonicalForm(plane, 8, RULES)).toBeNull();
});

test('in plain Life the glider is found once, whatever its compasses', () => {
  const plain = searchBatch(searchOf({ ...DEFAULT_RULES, ...PLAIN }), { first: 0, end: 1500 }, plane);
  expect(plain.filter(({ organisms }) => organisms.length === 5)).toMatchObject([{ period: 4, speed: 0.25 }]);
});

test('finds are ranked by speed, so drifters come before orbiters', () => {
  const speeds = finds.map(({ speed }) => speed);
  expect(speeds).toEqual(speeds.toSorted((a, b) => b - a));
  expect([finds[0].kind, finds.at(-1)?.kind]).toEqual(['drifts', 'orbits']);
});

test('shards add up to the whole', () => {
  const shards = [1, 2, 3].map((part) => searchBatch(searchOf(RULES, { part, count: 3 }), BATCH, plane));
  expect(Math.max(...shards.map(({ length }) => length))).toBeLessThan(finds.length);
  expect(rankFinds(shards.flat())).toEqual(finds);
});

test('a late start counts even if its population changes on the way', () => {
  const search = searchOf(RULES);
  const changed = Array.from({ length: 300 }, (_, at) => 50_000 + at).filter((first) =>
    searchBatch(search, { first, end: first + 1 }, plane).some(
      ({ organisms }) => organisms.length !== startAt(search.seed, first, RULES).length,
    ),
  );
  expect(changed.length).toBeGreaterThan(0);
});

test('batches cover every start once', () => {
  const batches = planSearch({ ...searchOf(RULES, { part: 2, count: 7 }), starts: 12_345 });
  expect([...batches.map(({ first }) => first), 12_345]).toEqual([0, ...batches.map(({ end }) => end)]);
});

describe("the collection's finds", () => {
  const FOLDER = 'assets/presets/finds';
  const CYCLES: Record<string, [period: number, dx: number, dy: number]> = {
    chain: [24, 0, 5],
    ferry: [64, 0, 0],
    garland: [24, 4, 7],
    knot: [96, 0, 0],
    lattice: [160, 0, 0],
    partners: [64, 0, 0],
    skipper: [8, 3, 1],
    tandem: [16, -2, 2],
  };
  const names = readdirSync(FOLDER).map((file) => file.replace('.json', ''));
  const read = (name: string) => parseScenario(JSON.parse(readFileSync(`${FOLDER}/${name}.json`, 'utf8')));

  test.each(names)('%s has its period and displacement, on the plane and on its own field', (name) => {
    const [period, dx, dy] = CYCLES[name];
    const scenario = read(name);
    const kind = dx === 0 && dy === 0 ? 'orbits' : 'drifts';
    expect(identified(scenario)).toMatchObject({ kind, proved: true, period, dx, dy, after: 0 });
    const shifted = listOrganisms(played(scenario)).map((one) => ({ ...one, x: one.x + dx, y: one.y + dy }));
    expect(listOrganisms(played({ ...scenario, script: [{ step: period }] }))).toEqual(shifted);
    expect(STAMPS.find((stamp) => stamp.name === scenario.name)?.rules).toEqual(scenario.rules);
  });

  test('no two have the same path', () => {
    const routes = names.map((name) => {
      const { organisms = [], rules } = read(name);
      return findOf(organisms, CYCLES[name][0], { rules }, plane).route;
    });
    expect(new Set(routes).size).toBe(Object.keys(CYCLES).length);
  });
});
