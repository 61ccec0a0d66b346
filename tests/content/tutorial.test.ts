/** Follows docs/tutorial.md in a copy of the project. tests/browser/tutorial.spec.ts looks at its page. */
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { followTutorial } from '../support/tutorial.ts';

const folder = followTutorial();
const env = { ...process.env, NO_COLOR: '1' };
const npx = (...words: string[]) => spawnSync('npx', words, { cwd: folder, env, encoding: 'utf8' });
const cli = (...words: string[]) =>
  execFileSync(process.execPath, ['dist/node/shared-fever.js', ...words], {
    cwd: folder,
    encoding: 'utf8',
    stdio: 'pipe',
  });
const organismsAfter = (...words: string[]) => JSON.parse(cli('run', ...words, '--json')).organisms;

beforeAll(() => {
  // A block whose compasses cancel, so that it looks the same in every round of fever and break.
  const organisms = [
    [4, 4, 1],
    [5, 4, 5],
    [4, 5, 3],
    [5, 5, 7],
  ].map(([x, y, heading]) => ({ x, y, heading }));
  writeFileSync(join(folder, 'block.json'), JSON.stringify({ size: 12, rules: { interval: 0 }, organisms }));
  expect(npx('vite', 'build', '--mode', 'node').status).toBe(0);
});
afterAll(() => rmSync(folder, { recursive: true }));

test('it type-checks with no other change, and its own tests pass', () => {
  expect(npx('tsc')).toMatchObject({ stdout: '', status: 0 });
  expect(npx('vitest', 'run', 'immunize')).toMatchObject({
    stdout: expect.stringMatching(/Tests +2 passed/),
    status: 0,
  });
});

test('the rule is a flag and an axis, and is off until asked for', () => {
  expect(organismsAfter('block.json', '--steps', '81')[0]).toMatchObject({ fevers: 0, infection: 5 });
  expect(organismsAfter('block.json', '--steps', '81', '--immunity', '2')[0]).toMatchObject({
    fevers: 2,
    infection: 0,
    break: 1,
  });
  const [header, ...rows] = cli('sweep', 'block.json', '--vary', 'immunity=0,1')
    .trim()
    .split('\n')
    .map((row) => row.split(','));
  expect(rows.map((row) => ['immunity', 'infected'].map((name) => row[header.indexOf(name)]))).toEqual([
    ['0', '0.72'],
    ['1', '0'],
  ]);
});

test("the component is in a save's state, and in the inspector", () => {
  cli('run', 'block.json', '--steps', '20', '--immunity', '5', '--out', 'saved.json');
  const reopened = spawnSync(
    process.execPath,
    ['dist/node/shared-fever.js', 'run', 'saved.json', '--inspect', '4,4'],
    { cwd: folder, encoding: 'utf8' },
  );
  expect(reopened).toMatchObject({ stdout: expect.stringMatching(/Fevers +2/), stderr: '' });
});

test('Identify proves no cycle while the component is still changing', () => {
  expect(JSON.parse(cli('identify', 'block.json', '--json'))).toMatchObject({ period: 8, after: 0 });
  expect(JSON.parse(cli('identify', 'block.json', '--immunity', '9', '--json'))).toMatchObject({
    kind: 'still',
    after: 71,
  });
});
