import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { STOCK_SOURCES, TEMPLATE } from '../../src/workshop/starters.ts';
import { BODY_LINE, sourceWith } from '../support/source-mods.ts';
import { fever, jsonOf, refusalOf, scratch } from './support.ts';

const SOUP = { size: 16, soup: { density: 0.35 } };
const BLOCK = 'x = 2, y = 2\n2o$2o!';
const FILES = {
  'age.ts': STOCK_SOURCES['old-age'],
  'bounce.js': STOCK_SOURCES.bounce,
  'stress.ts': TEMPLATE,
};

const inFolder =
  (folder: string) =>
  (words: string, input: unknown = SOUP) =>
    fever(words.split(' '), input, folder);

test('a mod from its file plays as the stock one does, in run, identify, sweep and find', () => {
  const command = inFolder(scratch(FILES));
  const lines = [
    ['run --steps 30 --json --inspect 3,3', SOUP],
    ['identify --json', BLOCK],
    ['sweep --vary duration=2,3 --steps 20 --workers 2', SOUP],
    ['find --starts 60 --csv --workers 1', ''],
  ] as const;
  for (const [words, input] of lines) {
    const [own, stock] = [
      '--mod age.ts --mod bounce.js --rule lifespan=900',
      '--mods old-age,bounce --lifespan 900',
    ].map((flags) => command(`${words} ${flags}`, input));
    expect(own.status, own.stderr).toBe(0);
    expect(own.stdout).toBe(stock.stdout);
  }
});

test('a save holds the source, and a newer file takes its place', () => {
  const folder = scratch({ ...FILES, 'harsh.ts': TEMPLATE.replace('[entity]++', '[entity] += 5') });
  const command = inFolder(folder);
  const direct = jsonOf(command('run --mod stress.ts --mods bounce --rule crowd=2 --steps 12 --json'));
  expect(direct).toMatchObject({ mods: ['bounce', 'my-mod'], rules: { crowd: 2, patience: 10 } });
  command('run --mod stress.ts --mods bounce --rule crowd=2 --steps 5 --out save.json');
  expect(JSON.parse(readFileSync(join(folder, 'save.json'), 'utf8')).mods[1].source).toBe(TEMPLATE);
  expect(jsonOf(command('run save.json --steps 7 --json'))).toEqual(direct);
  expect(command('sweep save.json --vary patience=2,9 --steps 5').stdout.trim().split('\n')).toHaveLength(3);

  const harsh = jsonOf(command('run save.json --mod harsh.ts --steps 7 --json'));
  expect(harsh).toEqual(jsonOf(command('run --mod harsh.ts --mods bounce --rule crowd=2 --steps 12 --json')));
  expect(harsh).not.toEqual(direct);
});

test('a scenario may name the mod, and use its rules and traits', () => {
  const scenario = { mods: ['my-mod'], rules: { crowd: 2 }, organisms: [{ x: 1, y: 1, stress: 7 }] };
  expect(jsonOf(inFolder(scratch(FILES))('run --mod stress.ts --json', scenario))).toMatchObject(scenario);
});

test('a fault is one line with the mod, the system and the line, and nothing is written', () => {
  const folder = scratch({ 'loop.ts': sourceWith('if (world.generation > 1) for (;;);') });
  for (const words of [
    'run --steps 5 --out save.json',
    'identify',
    'find --starts 5',
    'run --steps 1 --inspect 1,1',
  ])
    expect(refusalOf(inFolder(folder)(`${words} --mod loop.ts`))).toMatch(
      `The mod trial failed in its system act, at line ${BODY_LINE}: It went past the limit of work.`,
    );
  expect(existsSync(join(folder, 'save.json'))).toBe(false);
  expect(inFolder(folder)('sweep --mod loop.ts')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^shared-fever: The mod trial failed.*\n$/),
  });
  expect(inFolder(folder)('run --steps 1 --mod loop.ts')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('The next Step will fail.'),
  });
});

test.each([
  ['--mod none.ts', 'none.ts: no such file or directory'],
  ['--mod broken.ts', `broken.ts: Line ${BODY_LINE}: SyntaxError: Unexpected token`],
  ['--mod writes.js', 'writes.js: Line 1: There is no node:fs to import.'],
  ['--mod exits.js', "exits.js: Line 1: ReferenceError: 'process' is not defined"],
  ['--mod age.ts --mod age.ts', 'age.ts: an earlier --mod is named old-age too'],
  ['--mod renamed.ts --mods old-age', 'the mods old-age and older both declare the component Age'],
  ['--mod stress.ts --rule crowd=9', 'crowd: expected a whole number from 1 to 8, not 9'],
  ['--mod stress.ts --rule crwd=1', 'crwd: unknown key'],
  ['--rule 5', '--rule: expected a name and a number'],
])('%s is refused', (flags, words) => {
  const folder = scratch({
    ...FILES,
    'broken.ts': sourceWith('let x = ;'),
    'writes.js': "import { writeFileSync } from 'node:fs'; writeFileSync('written', '');",
    'exits.js': 'process.exit(0);',
    'renamed.ts': FILES['age.ts'].replace("'old-age'", "'older'"),
  });
  expect(refusalOf(inFolder(folder)(`run ${flags}`))).toContain(words);
  expect(existsSync(join(folder, 'written'))).toBe(false);
});

test("a mod's words stay text in the terminal and in a figure", () => {
  const words = JSON.stringify('=1+1 <script>&\u001b[2J\u202e\n');
  const source = sourceWith(
    `for (const one of api.living(world)) if (one % 2) api.kill(world, one, ${words});`,
  )
    .replace("name: 'trial',", `$& description: ${words},`)
    .replace('max: 99', `$&, label: ${words}, unit: ${words}, meaning: ${words}`);
  const folder = scratch({ 'words.ts': source });
  const sites = ['59,59', '60,59', '59,60', '60,60'].map((site) => `--inspect ${site}`).join(' ');
  const { stdout } = inFolder(folder)(
    `run --mod words.ts --threshold off --steps 1 ${sites} --out f.svg --figure legend,caption,rules`,
    BLOCK,
  );
  expect(stdout).toContain('=1+1 <script>&');
  const svg = readFileSync(join(folder, 'f.svg'), 'utf8');
  expect(svg).not.toContain('<script');
  for (const text of [stdout, svg])
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});
