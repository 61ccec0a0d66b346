import { once } from 'node:events';
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BLOCK, DRIFTING, shape } from '../lab/support.ts';
import { fever, jsonOf, refusalOf, runJson, scratch, startFever } from './support.ts';

const SOUP = { size: 24, soup: { worldSeed: 5 } };

function linesOf(words: string[], input: unknown = SOUP): string[] {
  const { status, stdout, stderr } = fever(words, input);
  expect(status, stderr).toBe(0);
  return stdout.trimEnd().split('\n');
}

/** Only the last cell is ever quoted. */
function rowsOf([header, ...lines]: string[]): Record<string, string>[] {
  const names = header.split(',');
  return lines.map((line) => {
    const cells = line.split(',');
    const last = cells
      .splice(names.length - 1)
      .join(',')
      .slice(1, -1)
      .replaceAll('""', '"');
    return Object.fromEntries([...cells, last].map((cell, at) => [names[at], cell]));
  });
}

describe('identify', () => {
  test('reads a pattern file, and answers in words or JSON', () => {
    const glider = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';
    const words = ['identify', '-', '--threshold', 'off'];
    expect(linesOf(words, glider)).toEqual(['It drifts 1 site south-east every 4 Steps.']);
    expect(jsonOf(fever([...words, '--json'], glider))).toMatchObject({
      kind: 'drifts',
      proved: true,
      period: 4,
      dx: 1,
      dy: 1,
    });
  });

  test('plays the script first, here until the drifter lies across the seam', () => {
    const scenario = { size: 12, organisms: shape(BLOCK, 5, 5), script: [{ rules: DRIFTING }, { step: 48 }] };
    expect(runJson(scenario).organisms.map(({ x }: { x: number }) => x)).toEqual([0, 11, 0, 11]);
    expect(jsonOf(fever(['identify', '-', '--json'], scenario))).toMatchObject({
      kind: 'drifts',
      period: 8,
      dx: 1,
      dy: 1,
    });
  });

  test('stops at the Step limit', () => {
    const identity = jsonOf(fever(['identify', '-', '--json', '--steps', '30'], SOUP));
    expect(identity).toEqual({
      kind: 'unknown',
      proved: false,
      period: null,
      dx: null,
      dy: null,
      reason: 'limit',
      steps: 30,
      objects: [],
    });
  });
});

describe('sweep', () => {
  const SWEEP = 'sweep - --vary threshold=2..4 --vary duration=1,5 --seeds 2 --steps 60'.split(' ');

  test('gives the same rows on any number of workers, and its shards add up to them', () => {
    const whole = linesOf([...SWEEP, '--workers', '1']);
    expect(whole).toHaveLength(13);
    expect(linesOf([...SWEEP, '--workers', '3'])).toEqual(whole);
    const parts = ['1/2', '2/2'].flatMap((shard) => linesOf([...SWEEP, '--shard', shard]).slice(1));
    expect(parts.sort((a, b) => parseInt(a) - parseInt(b))).toEqual(whole.slice(1));
    expect(linesOf([...SWEEP, '--shard', '13/13'])).toEqual([whole[0]]);
  });

  test.each([
    ['a soup', SOUP, 'density=0.2,0.4'],
    ['a fleet', { size: 80, fleet: {} }, 'threshold=off,2'],
    [
      'a script',
      {
        size: 30,
        cells: [
          [4, 4],
          [5, 4],
          [6, 4],
          [5, 5],
        ],
        script: [{ rules: { break: 4 } }, { step: 3 }, { paint: [5, 8] }],
      },
      'birth=3,34',
    ],
    [
      'a soup and a fleet with a seed each',
      { size: 40, soup: { worldSeed: 7 }, fleet: { worldSeed: 2 } },
      'density=0.1,0.2',
    ],
  ])('a row of %s holds all that `run` needs', (_, scenario, axis) => {
    const rows = rowsOf(linesOf(['sweep', '-', '--vary', axis, '--seeds', '2', '--steps', '40'], scenario));
    for (const row of rows.slice(2)) {
      const flags = Object.entries(row)
        .slice(1, Object.keys(row).indexOf('steps') + 1)
        .filter(([, value]) => value !== '')
        .flatMap(([name, value]) => [`--${name.replace('Seed', '-seed')}`, value]);
      const replay = runJson(row.opening || {}, ...flags);
      expect(replay.population).toBe(Number(row.population));
      expect(runJson(scenario, ...flags)).toEqual(replay);
    }
  });

  test("the docs' summary is the mean and standard error of the rows, and its shards add up to it", () => {
    const [, line] = /^shared-fever (sweep .*) --summary/m.exec(readFileSync('docs/lab.md', 'utf8'))!;
    const words = line.replace('soup.json', '-').split(' ');
    const runs = rowsOf(linesOf(words));
    const lines = linesOf([...words, '--summary']);
    const [names, ...rows] = lines.map((row) => row.split(','));
    expect(rows).toHaveLength(2);
    const row = Object.fromEntries(names.map((name, at) => [name, Number(rows[1][at])]));
    const own = runs.slice(10);
    const jammed = own.filter(({ ending }) => ending === 'jammed').length;
    expect(row).toMatchObject({ run: 11, duration: 6, seeds: 10, jammed });
    const mean = (power: number) => own.reduce((sum, run) => sum + Number(run.population) ** power, 0) / 10;
    expect(row.populationMean).toBeCloseTo(mean(1), 5);
    expect(row.populationSe).toBeCloseTo(Math.sqrt((mean(2) - mean(1) ** 2) / 9), 5);
    // Only the shorter window shows these jams so early.
    expect(row.endedAtMean).toBeLessThan(50);
    expect(linesOf([...words, '--summary', '--shard', '2/2'])).toEqual([lines[0], lines[2]]);
  });

  test('an interrupted sweep keeps the rows that it finished', async () => {
    const folder = scratch({ 'soup.json': JSON.stringify(SOUP) });
    const { child, ended } = startFever(['sweep', 'soup.json', '--seeds', '100000'], folder);
    let printed = '';
    child.stdout.on('data', (chunk) => (printed += chunk));
    while (!printed.includes('\n3,')) await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 130, stderr: expect.stringContaining('Stopped after') });
    const lines = printed.trimEnd().split('\n');
    expect(linesOf(['sweep', '-', '--seeds', String(lines.length - 1)])).toEqual(lines);
  });
});

describe('find', () => {
  const FIND = 'find --duration 7 --break 1 --interval 1 --starts 600'.split(' ');

  test("gives the same finds on any number of workers, and the docs' merge of its shards gives them too", () => {
    const whole = linesOf([...FIND, '--workers', '1']);
    expect(whole.length).toBeGreaterThan(20);
    expect(linesOf([...FIND, '--workers', '2'])).toEqual(whole);

    const cwd = scratch();
    const table = (...words: string[]) => `${linesOf([...FIND, '--csv', ...words]).join('\n')}\n`;
    for (const part of [1, 2]) writeFileSync(join(cwd, `found${part}.csv`), table('--shard', `${part}/2`));
    execSync(/^\{ head -1 found1.*/m.exec(readFileSync('docs/lab.md', 'utf8'))![0], { cwd });
    expect(readFileSync(join(cwd, 'finds.csv'), 'utf8')).toBe(table());
  });

  test("takes a file's rules, and writes finds that open as what the table says", () => {
    const folder = join(scratch(), 'finds');
    const table = linesOf(['find', '-', '--starts', '200', '--csv', '--out', folder], {
      script: [{ rules: DRIFTING }],
    });
    const [id, kind, period, dx, dy] = table[1].split(',');
    expect(readdirSync(folder)).toHaveLength(table.length - 1);
    const identity = jsonOf(fever(['identify', join(folder, `${id}.json`), '--json']));
    expect(identity).toMatchObject({
      kind,
      proved: true,
      period: Number(period),
      dx: Number(dx),
      dy: Number(dy),
    });
    expect(kind).toBe('drifts');
  });
});

test.each([
  ['sweep - --vary duration=9..2', /^--vary: duration: .* runs backwards/],
  [
    'sweep - --vary duration=1..255 --vary break=1..255 --vary interval=0..255',
    /16,646,400 runs .* past the limit/,
  ],
  ['sweep - --size 1024 --steps 5000000 --seeds 9', /past the limit/],
  ['sweep - --vary break=1,2 --curve luck', /^--curve: "luck" is no measure; use endedAt, /],
  ['sweep - --curve attack', /one rule or two/],
  ['sweep - --vary break=1,2 --map ending', /^--map: needs two --vary/],
  ['sweep - --vary break=1,2 --break 3', /give only one/],
  ['sweep - --seeds 0', /^--seeds/],
  ['sweep - --shard 0/2', /I from 1/],
  ['find --shard 3/2', /I from 1/],
  ['find --starts 900000000', /past the limit/],
  ['find --out no/such/folder', /Cannot make the folder/],
  ['find --out package.json', /Cannot write/],
  ['find --life B03/S23', /B0/],
])('%s is refused before any work', (words, cause) => {
  expect(refusalOf(fever(words.split(' '), SOUP))).toMatch(cause);
});
