import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fever, refusalOf, runJson } from './support.ts';

const BLOCK = [0, 1, 2, 3].map((at) => ({ x: 4 + (at & 1), y: 4 + (at >> 1), heading: 3 }));
const SAILING = { size: 12, organisms: BLOCK };

test('the script is played first, and --steps follows it', () => {
  const result = runJson({ ...SAILING, script: [{ step: 1 }, { paint: [0, 0] }] }, '--steps', '2');
  expect(result.generation).toBe(3);
  expect(result.draws).toEqual([[0, 0, 1]]);
  expect(result.organisms).toEqual(
    BLOCK.map(({ x, y }) => ({ x: x + 3, y, heading: 3, sense: 1, turn: 3, infection: 3, break: 0 })),
  );
});

test('inspections come in the order asked for, and preview the next Step', () => {
  const { generation, inspections } = runJson(SAILING, '--inspect', '6,4', '--inspect', '4, 5');
  expect(generation).toBe(0);
  expect(inspections).toMatchObject([
    { x: 6, y: 4, neighbors: 2, source: null, body: null, fate: 'arrival', next: null, last: null },
    { x: 4, y: 5, neighbors: 3, source: 'density', fate: 'moves', next: [5, 5], last: null },
  ]);
  expect(inspections[1].body).toEqual({
    size: 4,
    votes: [0, 0, 0, 4, 0, 0, 0, 0],
    direction: 3,
    outcome: 'moves',
  });
});

test('a sample of the rule cases gives its full result', () => {
  const cases = JSON.parse(readFileSync('tests/cases/rules.json', 'utf8'));
  for (const { name, scenario, expect: wanted } of cases.filter((_, at) => at % 8 === 0)) {
    const flags = (wanted.inspections ?? []).flatMap(({ x, y }) => ['--inspect', `${x},${y}`]);
    expect(runJson(scenario, ...flags), name).toMatchObject(wanted);
  }
});

test('without --json it prints a summary and the verdict', () => {
  const { status, stdout, stderr } = fever(['run', '--steps', '1', '--inspect', '5,4'], {
    ...SAILING,
    name: 'Raft',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout.split('\n').slice(0, 6)).toEqual([
    'Raft',
    'Generation 1: 4 organisms on a 12 × 12 torus.',
    'Rules: B3/S23, threshold 3, duration 6, break 2, interval 8.',
    '0 under Life, 4 infected, 0 on break. 4 will move in the next Step.',
    '',
    expect.stringMatching(/^\(5, 4\) Moves east: /),
  ]);
});

test("a file's name cannot send commands to the terminal", () => {
  expect(fever(['run'], { name: 'a\u001b[2J\nb' }).stdout).toMatch(/^a \[2J b\n/);
});

test('JSON is complete through a pipe on the largest field', () => {
  const { organisms, draws, population } = runJson({ size: 1024, soup: { density: 0.3 } });
  expect(population).toBeGreaterThan(300_000);
  expect([organisms.length, draws.length]).toEqual([population, population]);
});

test.each([
  [{ sise: 3 }, /^standard input: sise: unknown key/],
  [{ rules: { duration: 0 } }, /rules\.duration: expected a whole number from 1 to 255, not 0/],
  [{ size: 5, organisms: [{ x: 5, y: 0 }] }, /organisms\[0\]: \(5, 0\) is off the field/],
])('the scenario %j is refused by place and cause', (scenario, message) => {
  expect(refusalOf(fever(['run', '-'], scenario))).toMatch(message);
});

test.each([
  ['run --steps -1', /^--steps: expected a whole number/],
  ['run --steps 1.5', /^--steps: expected a whole number/],
  ['run --steps=', /^--steps: expected a whole number/],
  ['run --steps 5000001', /^--steps: .*limit of 5,000,000 Steps/],
  ['run --inspect 3', /^--inspect: expected a site such as 12,7, not "3"/],
  ['run --inspect 12,0', /^--inspect 12,0: off the field/],
  ['run --step 3', /unknown option '--step'.*--steps/],
  ['run missing.json', /^missing.json: no such file or directory$/],
  ['run tests', /^tests: .*directory/],
  ['rnu', /^Unknown command "rnu"/],
  ['play --port 70000', /^--port: expected a whole number from 0 to 65535/],
])('`%s` is refused in one line', (line, message) => {
  expect(refusalOf(fever(line.split(' '), SAILING))).toMatch(message);
});

test('--version is that of the package', () => {
  expect(fever(['--version']).stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});
