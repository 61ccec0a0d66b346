/** The last commit as its users get it: cloned, packed, and installed far from this checkout. */
import { execFile } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { chromium } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readMod } from '../../src/formats/read-mod.ts';
import { exportFiles } from '../../src/workshop/export.ts';
import { TEMPLATE } from '../../src/workshop/starters.ts';
import { runTrial } from '../../src/workshop/trial.ts';
import { chromiumPath, QUIET_FLAGS } from '../browser/support/chromium.ts';
import { serve } from '../support/served.ts';
import '../support/source-mods.ts';

const folder = mkdtempSync(join(tmpdir(), 'shared-fever-install-'));
const clone = join(folder, 'clone');
const env = {
  ...process.env,
  NODE_ENV: undefined,
  DISPLAY: undefined,
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)(program, words, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

async function expectGameFrom(cwd: string, program: string, ...words: string[]): Promise<void> {
  const served = await serve(program, words, { cwd, env });
  try {
    const page = await (await fetch(served.address)).text();
    expect(page).toContain('<title>Shared Fever');
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)![1], served.address));
    expect(script.headers.get('content-type')).toMatch(/javascript/);
    expect(await script.text()).not.toBe('');
  } finally {
    await served.stop();
  }
}

/** The example of docs/player.md, type-checked and served by the Vite that came with vitest. */
async function expectFigureIn(project: string): Promise<void> {
  const docs = readFileSync(join(project, 'node_modules/shared-fever/docs/player.md'), 'utf8');
  for (const [, name, text] of docs.matchAll(/^```\w+ (\S+)\n(.*?)^```/gms))
    writeFileSync(join(project, name), text);
  const flags = '--noEmit --strict --module preserve --target es2022 --types vite/client';
  await run(project, 'npx', 'tsc', ...flags.split(' '), 'main.ts');
  const served = await serve(join(project, 'node_modules/.bin/vite'), ['--port', '0'], { cwd: project, env });
  const executablePath = chromiumPath('chromium-headless-shell');
  const browser = await chromium.launch({ executablePath, args: [...QUIET_FLAGS, '--disable-3d-apis'] });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(served.address);
    await page.getByRole('slider', { name: 'Thirst' }).waitFor();
    await page
      .getByTestId('generation')
      .filter({ hasText: /^[1-9]/ })
      .waitFor();
    await page.locator('[data-renderer]').waitFor();
  } finally {
    await browser.close();
    await served.stop();
  }
}

async function pack(): Promise<string> {
  // `npm ci` has just run the same build.
  await run(clone, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  );
}

beforeAll(async () => {
  await run('.', 'git', 'clone', '--quiet', '.', clone);
  await run(clone, 'npm', 'ci');
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('npm start serves the game from a fresh clone, with no desktop', () =>
  expectGameFrom(clone, 'npm', 'start'));

test("the tutorial's commands and files work in an empty folder, print what it says, and make a figure", async () => {
  const project = join(folder, 'tutorial');
  mkdirSync(project);
  const tarball = await pack();
  copyFileSync(tarball, join(project, basename(tarball)));
  const blocks = readFileSync(join(clone, 'docs/tutorial.md'), 'utf8').matchAll(
    /^```(\w+) ?(\S*)\n(.*?)^```/gms,
  );
  let [printed, promised] = ['', ''];
  for (const [, language, name, text] of blocks) {
    if (language === 'ts') writeFileSync(join(project, name), text);
    else if (language === 'sh') printed = await run(project, 'bash', '-ec', text);
    else promised = text;
  }
  expect(stripVTControlCharacters(printed)).toMatch(/Tests +2 passed/);
  expect(printed.split('\n').slice(-5).join('\n')).toBe(promised);

  await expectFigureIn(project);

  // `world` is typed from the declarations.
  const misspelled = readFileSync(join(project, 'fuel.ts'), 'utf8')
    .replace('rules.thirst', 'rules.thrist')
    .replace('Fuel.left', 'Fuel.lft');
  writeFileSync(join(project, 'fuel.ts'), misspelled);
  await expect(
    run(project, 'npx', 'tsc', '--skipLibCheck', '--module', 'nodenext', 'fuel.ts'),
  ).rejects.toThrow(/'lft'.*'thrist'/s);
});

test("the Workshop's exported files pass under vitest, and its mod runs from source", async () => {
  const project = join(folder, 'exported');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', await pack(), 'vitest@4');
  const mod = readMod(TEMPLATE);
  const tests = [
    {
      board: 'o o o\no o .',
      system: 'stress',
      rules: { crowd: 4, patience: 2 },
      traits: [{ x: 1, y: 0, stress: 1 }],
    },
    { board: 'N* E*', system: 'arbitrate', edges: 'torus' as const },
    { board: 'o~', system: 'spare-hermits', rules: { life: 'B/S' } },
  ].map((trial) => ({
    ...trial,
    name: `"${trial.system}" \`\${alone}\`\n`,
    expected: runTrial(mod, trial).after,
  }));
  const [source, pinned] = exportFiles(mod, tests);
  for (const { name, text } of [source, pinned]) writeFileSync(join(project, name), text);
  expect(stripVTControlCharacters(await run(project, 'npx', 'vitest', 'run'))).toMatch(/Tests +3 passed/);

  writeFileSync(join(project, 'soup.json'), '{ "size": 16, "soup": {} }');
  const played = await run(
    project,
    'npx',
    'shared-fever',
    'run',
    'soup.json',
    '--mod',
    source.name,
    '--steps',
    '2',
    '--json',
  );
  expect(JSON.parse(played)).toMatchObject({ generation: 2, mods: ['my-mod'] });

  writeFileSync(join(project, source.name), source.text.replace('>= world.rules.patience', '> 99'));
  await expect(run(project, 'npx', 'vitest', 'run')).rejects.toThrow(/1 failed/);
});

describe.each([
  ['tarball', pack],
  ['git', async () => `git+${pathToFileURL(clone).href}`],
])('installed from %s', (name, source) => {
  const project = join(folder, name);
  const bin = join(project, 'node_modules/.bin/shared-fever');

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
    await run(project, 'npm', 'install', await source(), 'bitecs@0.4');
  });

  test('play serves the game', () => expectGameFrom(project, bin, 'play', '--port', '0'));

  test('run plays a pattern and writes a picture', async () => {
    writeFileSync(join(project, 'block.rle'), 'x = 2, y = 2\n2o$2o!');
    const result = await run(
      project,
      bin,
      'run',
      'block.rle',
      '--steps',
      '3',
      '--json',
      '--out',
      'block.png',
    );
    expect(JSON.parse(result)).toMatchObject({ generation: 3, population: 4 });
    expect(readFileSync(join(project, 'block.png')).toString('latin1', 1, 4)).toBe('PNG');
  });

  test('sweep finds its worker threads', async () => {
    writeFileSync(join(project, 'soup.json'), '{ "size": 16, "soup": {} }');
    const csv = await run(project, bin, 'sweep', 'soup.json', '--vary', 'duration=1..3', '--workers', '2');
    expect(csv.trim().split('\n')).toHaveLength(4);
  });

  // The engine's example writes a system of its own, and runs `vote` alone.
  test.each(['library', 'engine'])(
    "the docs' %s example type-checks with no DOM, and prints what they say",
    async (page) => {
      const docs = readFileSync(join(project, `node_modules/shared-fever/docs/${page}.md`), 'utf8');
      const block = (language: string) => docs.split(`\`\`\`${language}\n`)[1].split('```')[0];
      writeFileSync(
        join(project, 'example.ts'),
        `declare const console: { log(text: string): void };\n${block('ts')}`,
      );
      const tsc = join(clone, 'node_modules/.bin/tsc');
      await run(
        project,
        tsc,
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2022',
        '--lib',
        'es2022',
        'example.ts',
      );
      expect(await run(project, process.execPath, 'example.js')).toBe(block('text'));
    },
  );
});
