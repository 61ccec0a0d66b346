/** The built game in each of the ways that it ships. These read dist/, so build first. */
import { once } from 'node:events';
import { copyFileSync, cpSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { BrowserContext, Page } from '@playwright/test';
import { decode } from 'fast-png';
import sirv from 'sirv';
import { COLORS } from '../../src/render/palette.ts';
import { serve } from '../support/served.ts';
import { serveWithPolicy } from './support/policy.ts';
import { notices, presentLink, press, status } from './support/sharing.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const BIN = 'dist/node/shared-fever.js';
const GZIPPED_BUDGET = 420_000;

/** Returns a list that fills with whatever is asked for from outside the page itself. */
async function goOffline(context: BrowserContext): Promise<string[]> {
  const requests: string[] = [];
  context.on('request', (request) => {
    if (!/^(blob|data):/.test(request.url())) requests.push(request.url());
  });
  await context.setOffline(true);
  return requests;
}

async function stageShows(page: Page, color: string): Promise<boolean> {
  const { data } = decode(await page.locator('.stage-field').screenshot());
  return Buffer.from(data).includes(Buffer.from(color.slice(1), 'hex'));
}

async function expectToPlay(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await press(page, 'Step');
  await expect(status(page)).toContainText('generation 1 ');
  await expect.poll(() => stageShows(page, COLORS.cyan)).toBe(true);
  expect(await page.evaluate(async () => (await document.fonts.load('1em Figtree')).length)).toBe(1);
}

test('`shared-fever play` serves a game that plays', async ({ page }) => {
  const served = await serve(process.execPath, [BIN, '--port', '0']);
  try {
    await expectToPlay(page, served.address);
  } finally {
    await page.close();
    await served.stop();
  }
});

test('the build plays from a sub-path of a static host', async ({ page }, info) => {
  cpSync('dist/web', info.outputPath('games/shared fever'), { recursive: true });
  const server = createServer(sirv(info.outputDir)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await expectToPlay(
      page,
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/shared fever/`,
    );
  } finally {
    await page.close();
    server.close();
  }
});

test('the single file plays alone and offline, asking for nothing @both', async ({ page, context }, info) => {
  const file = info.outputPath('game.html');
  copyFileSync('dist/shared-fever.html', file);
  const requests = await goOffline(context);
  await expectToPlay(page, pathToFileURL(file).href);
  expect(requests).toEqual([pathToFileURL(file).href]);
});

test('Collection, Share, Learn and Atlas all work in the single file', async ({ page, context }) => {
  const address = pathToFileURL('dist/shared-fever.html').href;
  const requests = await goOffline(context);
  await expectToPlay(page, address);

  await press(page, 'Collection');
  await expect(page.locator('.preset-thumbnail.drawn').first()).toBeVisible();
  await press(page, 'Close');
  const link = await presentLink(page);

  await page.getByRole('link', { name: 'Learn' }).click();
  await page.getByRole('button', { name: /^Lesson 1:/ }).click();
  await expect(page.locator('.learn .stage-field')).toHaveAttribute('data-size', /^\d+$/);
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(page.getByRole('button', { name: /: (Dies|Lively|Jams)/ }).first()).toBeVisible();
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto(link);
  await expect(status(reopened)).toContainText('generation 1 ');
  expect(requests).toEqual([address, address]);
});

test('all that the first screen loads is under 420 kB gzipped @both', async ({ page, context }) => {
  const paths = new Set<string>();
  context.on(
    'request',
    (request) => request.url().startsWith('http') && paths.add(new URL(request.url()).pathname),
  );
  await expectToPlay(page, './');
  const files = [...paths].map((path) => join('dist/web', path === '/' ? 'index.html' : path));
  expect(files.filter((file) => /\.worker|licenses/.test(file))).toEqual([
    expect.stringContaining('sandbox.worker'),
  ]);
  const sizes = files.map((file) => gzipSync(readFileSync(file)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(GZIPPED_BUDGET);
});

for (const [build, address] of [
  ['web build', './'],
  ['single file', pathToFileURL('dist/shared-fever.html').href],
]) {
  test(`the ${build} shows the licenses of its libraries, its worker's and its font`, async ({ page }) => {
    await page.goto(address);
    await press(page, 'Rules');
    await press(page, 'Third-party licenses');
    const dialog = page.getByRole('dialog', { name: 'Third-party licenses' });
    await expect(dialog).toContainText(
      /bitecs [\d.]+ \(MPL-2.0\)\sSource: https:\/\/github.com\/NateTheGreatt\/bitECS/,
    );
    for (const words of ['Mozilla Public License', 'SIL OPEN FONT LICENSE', 'pixi.js', 'cocopon', 'gifenc'])
      await expect(dialog).toContainText(words);
    if (build === 'web build') await expect(dialog).toContainText('workbox-precaching');
    await expectAccessible(page);
  });
}

test('the game draws under a content policy without unsafe-eval @both', async ({ page }, info) => {
  await serveWithPolicy(page, "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:");
  await expectToPlay(page, './');
  await expect(page.locator('[data-renderer]')).toHaveAttribute('data-renderer', info.project.name);
  await press(page, 'Collection');
  await expect(page.locator('.preset-thumbnail.drawn').first()).toBeVisible();
});

test.describe('a failed start says so', () => {
  test.beforeEach(({ errors }) => errors.allow(/./));

  test('when no script may run', async ({ page }) => {
    await serveWithPolicy(page, "script-src 'none'");
    await page.goto('./');
    await expect(page.getByRole('heading', { name: 'Shared Fever has not started' })).toBeVisible();
  });

  test('when the worker may not run', async ({ page }) => {
    await serveWithPolicy(page, "worker-src 'none'");
    await page.goto('./');
    await expect(notices(page)).toContainText('The simulation could not start');
  });

  test('with the cause, when the browser lacks something', async ({ page }) => {
    await page.addInitScript('delete window.ResizeObserver');
    await page.goto('./');
    await expect(page.getByRole('alert')).toContainText(/has not started.*ResizeObserver/s);
  });
});

test('the game starts where the language is "C"', async ({ page }) => {
  await page.addInitScript("Object.defineProperty(Navigator.prototype, 'language', { get: () => 'C' })");
  await expectToPlay(page, './');
  await expect(page.getByText('has not started')).toHaveCount(0);
});
