/** The built game in each of the ways that it ships. These read dist/, so build first. */
import { once } from 'node:events';
import { copyFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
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
import { presentLink, press, status } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const BIN = 'dist/node/shared-fever.js';
const GZIPPED_BUDGET = 350_000;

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
  await expect(page.locator('.learn .stage-sites')).toHaveAttribute('viewBox', /^0 0 \d+ \d+$/);
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(page.getByRole('button', { name: /: (Dies|Lively|Jams)/ }).first()).toBeVisible();
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto(link);
  await expect(status(reopened)).toContainText('generation 1 ');
  expect(requests).toEqual([address, address]);
});

test('the whole built game is under 350 kB gzipped', () => {
  const files = readdirSync('dist/web', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(GZIPPED_BUDGET);
});
