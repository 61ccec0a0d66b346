import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fever, refusalOf, runJson, scratch } from './support.ts';

const SOUP = { size: 20, soup: { density: 0.3 }, script: [{ step: 12 }] };
const sitesOf = ({ organisms }) => organisms.map(({ x, y }) => [x, y]);

test.each([
  ['--life 23/36', { rules: { life: 'B36/S23' } }],
  ['--threshold 0', { rules: { threshold: 0 } }],
  ['--threshold off', { rules: { threshold: null } }],
  ['--duration 2 --break 5', { rules: { duration: 2, break: 5 } }],
  ['--interval 0', { rules: { interval: 0 } }],
  ['--mods old-age,bounce --lifespan 5', { mods: ['old-age', 'bounce'], rules: { lifespan: 5 } }],
  ['--mods one-ring --mods hermits --off vote', { mods: ['one-ring', 'hermits'], off: ['vote'] }],
  ['--size 31 --edges bounded', { size: 31, edges: 'bounded' }],
  ['--density 7%', { soup: { density: 0.07 } }],
  ['--world-seed 0', { soup: { density: 0.3, worldSeed: 0 } }],
  ['--compass-seed 4294967295', { compassSeed: 4294967295 }],
])('%s gives the same run as changing the file', (flags, change) => {
  expect(runJson(SOUP, ...flags.split(' '))).toEqual(runJson({ ...SOUP, ...change }));
});

test('a flag outlasts what the script sets before its first Step, but not what it sets later', () => {
  const script = (duration) => [
    { rules: { duration, break: 3 } },
    { step: 9 },
    { rules: { duration: 1 } },
    { step: 9 },
  ];
  expect(runJson({ ...SOUP, script: script(4) }, '--duration', '2')).toEqual(
    runJson({ ...SOUP, script: script(2) }),
  );
});

test('flags reach an opening that the script brings', () => {
  const reopened = { size: 9, script: [{ step: 3 }, { open: { size: 20, soup: SOUP.soup } }, { step: 12 }] };
  expect(runJson(reopened, '--world-seed', '5', '--size', '24')).toEqual(
    runJson({ ...SOUP, size: 24, soup: { density: 0.3, worldSeed: 5 } }),
  );
});

test('on a save, a flag replays the run instead of using the stored state', () => {
  const folder = scratch();
  fever(['run', '--out', 'save.json'], SOUP, folder);
  const save = readFileSync(join(folder, 'save.json'));
  expect(runJson(save, '--duration', '2')).toEqual(runJson({ ...SOUP, rules: { duration: 2 } }));
});

test("--size recenters a pattern, and leaves a scenario's sites where they are", () => {
  expect(sitesOf(runJson('x = 3, y = 1\n3o!', '--size', '7'))).toEqual([
    [2, 3],
    [3, 3],
    [4, 3],
  ]);
  expect(sitesOf(runJson({ organisms: [{ x: 1, y: 0 }] }, '--size', '7'))).toEqual([[1, 0]]);
});

test.each([
  ['--life B9/S23', SOUP, /^--life: /],
  ['--threshold 9', SOUP, /^--threshold: expected a whole number from 0 to 8, or off, not 9/],
  ['--threshold=', SOUP, /^--threshold: /],
  ['--duration 0', SOUP, /^--duration: expected a whole number from 1 to 255, not 0/],
  ['--break 2x', SOUP, /^--break: .* not "2x"/],
  ['--size 1025', SOUP, /^--size: expected a whole number from 3 to 1024/],
  ['--edges round', SOUP, /^--edges: expected "torus" or "bounded"/],
  ['--compass-seed 4294967296', SOUP, /^--compass-seed: /],
  ['--size 5', { organisms: [{ x: 9, y: 0 }] }, /^--size 5: organisms\[0\]: \(9, 0\) is off the field/],
  ['--size 3', 'x = 4, y = 1\n4o!', /^--size 3: .*4 sites across/],
  ['--interval 2', { organisms: [{ x: 0, y: 0, turn: 5 }] }, /^--interval 2: organisms\[0\]\.turn/],
  ['--world-seed 2', { cells: [[0, 0]] }, /^--world-seed would have no effect: .*no soup or fleet/],
  ['--world-seed 2', { ...SOUP, script: [{ clear: true }] }, /^--world-seed would have no effect: .*clears/],
])('%s is refused for %j', (flags, input, message) => {
  expect(refusalOf(fever(['run', ...flags.split(' ')], input))).toMatch(message);
});

test('--mods replaces the list, also one that the script makes before its first Step', () => {
  const modded = { ...SOUP, script: [{ mods: ['old-age'] }, { rules: { lifespan: 4 } }, ...SOUP.script] };
  expect(runJson(modded, '--mods', 'none')).toEqual(runJson(SOUP));
  expect(runJson(modded, '--lifespan', '7')).toEqual(runJson(SOUP, '--mods', 'old-age', '--lifespan', '7'));
});

test.each([
  ['run - --lifespan 5', 'lifespan is a rule of the mod old-age'],
  ['run - --mods old-age --lifespan 0', '--lifespan: expected a whole number from 1 to 10000'],
  ['run - --mods wind', 'there is no mod named wind; use one-ring'],
  ['run - --off freeze', 'freeze cannot be switched off'],
  ['sweep - --vary chance=0,50', 'chance is a rule of the mod one-ring'],
])('%s is refused', (words, text) => {
  expect(refusalOf(fever(words.split(' '), SOUP))).toContain(text);
});

test("a sweep's row under mods has the flags that play it again", () => {
  const { stdout } = fever('sweep - --mods one-ring --off life --vary chance=40 --steps 9'.split(' '), {
    ...SOUP,
    script: [],
  });
  const [header, row] = stdout.split('\n').map((line) => line.split(','));
  const flags = ['mods', 'off', 'chance', 'steps'].flatMap((name) => [
    `--${name}`,
    row[header.indexOf(name)],
  ]);
  expect(flags.join(' ')).toBe('--mods one-ring --off life --chance 40 --steps 9');
  expect(String(runJson({ ...SOUP, script: [] }, ...flags).population)).toBe(
    row[header.indexOf('population')],
  );
});

test('find searches under mods, and its finds carry them', () => {
  const found = (...flags) =>
    fever(['find', '--starts', '200', ...flags])
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [plain, modded] = [found(), found('--mods', 'quarantine')];
  expect(new Set(modded.map(({ mods }) => String(mods)))).toEqual(new Set(['quarantine']));
  expect(modded.filter(({ name }) => plain.some((other) => other.name === name))).toEqual([]);
});
