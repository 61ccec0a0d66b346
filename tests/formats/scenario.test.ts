import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { InputError } from '../../src/formats/input-error.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { listOrganisms } from '../../systems/index.ts';
import { replay } from '../support/state.ts';

test('every key is optional', () => {
  expect(parseScenario({})).toEqual({
    size: 120,
    edges: 'torus',
    compassSeed: 1,
    rules: { life: 'B3/S23', threshold: 3, duration: 6, break: 2, interval: 8 },
    script: [],
  });
  expect(parseScenario({ soup: {}, organisms: [{ x: 3, y: 4 }] })).toMatchObject({
    soup: { worldSeed: 1, density: 0.25 },
    organisms: [{ x: 3, y: 4, heading: 1, sense: 1, turn: 0, infection: 0, break: 0 }],
  });
});

test('a parsed scenario parses to itself', () => {
  const script = [{ step: 3 }, { rules: { life: 'b63/s32', threshold: null } }, { open: { size: 9 } }];
  const scenario = parseScenario({ soup: {}, fleet: {}, cells: [[1, 2]], script });
  expect(parseScenario(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
  expect(scenario.script[1]).toEqual({ rules: { life: 'B36/S23', threshold: null } });
});

test('an edit is judged by the field and the rules in force when it is made', () => {
  const script = [{ open: { size: 50 } }, { rules: { interval: 30 } }, { set: { x: 49, y: 0, turn: 29 } }];
  expect(parseScenario({ size: 5, script }).script).toHaveLength(3);
});

const one = { x: 1, y: 1 };

test.each([
  [[], /^expected an object, not a list/],
  [null, /^expected an object, not null/],
  [
    { size: 9, script: [{ move: { area: [0, 0, 9, 2], to: [0, 1], turns: 1 } }] },
    /^script\[0\].move.to: \(1, 9\) is off/,
  ],
  [
    { size: 9, script: [{ move: { area: [8, 0, 2, 2], to: [0, 0] } }] },
    /^script\[0\].move.area: \(9, 1\) is off/,
  ],
  [
    { script: [{ setCluster: { site: [1, 1], traits: { turn: 9 } } }] },
    /^script\[0\].setCluster.traits.turn: 9/,
  ],
  [{ sise: 80 }, /^sise: unknown key; use .*size/],
  [JSON.parse('{"__proto__": {"size": 9}}'), /^__proto__: unknown key/],
  [{ size: 2 }, /^size: expected a whole number from 3 to 1024, not 2$/],
  [{ size: 1025 }, /^size: .* not 1025$/],
  [{ size: '80' }, /^size: .* not "80"$/],
  [{ size: 8.5 }, /^size: .* not 8.5$/],
  [{ edges: 'klein' }, /^edges: expected "torus" or "bounded"/],
  [{ compassSeed: -1 }, /^compassSeed: /],
  [{ soup: { worldSeed: 2 ** 32 } }, /^soup.worldSeed: /],
  [{ soup: { density: 30 } }, /^soup.density: expected a number from 0 to 1/],
  [{ rules: { life: 'B9/S' } }, /^rules.life: /],
  [{ rules: { threshold: 9 } }, /^rules.threshold: .*0 to 8/],
  [{ rules: { duration: 0 } }, /^rules.duration: .*1 to 255/],
  [{ rules: { break: 256 } }, /^rules.break: /],
  [{ rules: { interval: -1 } }, /^rules.interval: /],
  [{ rules: { brake: 1 } }, /^rules.brake: unknown key/],
  [{ organisms: [{ x: 1 }] }, /^organisms\[0\].y: is missing/],
  [{ size: 5, organisms: [{ x: 5, y: 0 }] }, /^organisms\[0\]: \(5, 0\) is off the field/],
  [{ organisms: [one, one] }, /^organisms\[1\]: two organisms/],
  [{ organisms: [{ ...one, heading: 8 }] }, /^organisms\[0\].heading: /],
  [{ organisms: [{ ...one, sense: 0 }] }, /^organisms\[0\].sense: expected 1 or -1/],
  [{ organisms: [{ ...one, infection: 1, break: 1 }] }, /^organisms\[0\]: .*both/],
  [{ organisms: [{ ...one, turn: 8 }] }, /^organisms\[0\].turn: .*interval of 8/],
  [{ rules: { interval: 0 }, organisms: [{ ...one, turn: 1 }] }, /^organisms\[0\].turn: /],
  [{ size: 5, cells: [[0, 5]] }, /^cells\[0\]: .*off the field/],
  [{ script: {} }, /^script: expected a list/],
  [{ script: [{}] }, /^script\[0\]: needs exactly one of/],
  [{ script: [{ step: 1, reset: true }] }, /^script\[0\]: needs exactly one of/],
  [{ script: [{ step: -1 }] }, /^script\[0\].step: /],
  [{ script: [{ step: 1e12 }] }, /^script\[0\].step: .*limit/],
  [{ script: [{ step: 4e6 }, { step: 4e6 }] }, /^script\[1\]: .*limit/],
  [{ script: [{ reset: false }] }, /^script\[0\].reset: expected true/],
  [{ script: [{ paint: [1] }] }, /^script\[0\].paint/],
  [{ script: [{ paint: [1, 2, 3] }] }, /^script\[0\].paint.*expected \[x, y\]/],
  [{ script: [{ open: { size: 5 } }, { erase: [5, 0] }] }, /^script\[1\].erase: .*off the field/],
  [{ script: [{ rules: { interval: 2 } }, { set: { ...one, turn: 2 } }] }, /^script\[1\].set.turn: /],
  [{ size: 5, script: [{ wipe: [3, 3, 3, 1] }] }, /^script\[0\].wipe: .*off the field/],
  [{ size: 5, script: [{ brush: { tool: 'set', sites: [[9, 0]] } }] }, /^script\[0\].brush.sites\[0\]: /],
  [{ script: [{ place: [one, one] }] }, /^script\[0\].place\[1\]: two organisms/],
])('%j is refused, with its place and cause', (document, message) => {
  expect(() => parseScenario(document)).toThrow(InputError);
  expect(() => parseScenario(document)).toThrow(message);
});

test('the examples in docs/scenarios.md are valid, and the first does what the page says', () => {
  const page = readFileSync('docs/scenarios.md', 'utf8');
  const world = replay(parseScenario(JSON.parse(/```json\n(.*?)```/s.exec(page)![1])));
  expect(world.generation).toBe(12);
  expect(listOrganisms(world).map(({ x }) => x)).toEqual([17, 18, 17, 18]);
  const script = [...page.matchAll(/^\| `(\{.*?\})` /gm)].map(([, entry]) => JSON.parse(entry));
  expect(parseScenario({ script }).script).toHaveLength(16);
});
