/** The built game in each of the ways that it ships. These read dist/, so build first. */
import { once } from 'node:events';
import { copyFileSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import sirv from 'sirv';
import { COLORS } from '../../src/render/palette.ts';
import { serve } from '../support/served.ts';
import { expect, test } from './support/test.ts';

const BIN = 'dist/node/shared-fever.js';
const GZIPPED_BUDGET = 350_000;

async function stageShows(page: Page, color: string): Promise<boolean> {
  const { data } = decode(await page.locator('.stage-field').screenshot());
  return Buffer.from(data).includes(Buffer.from(color.slice(1), 'hex'));
}

async function expectToPlay(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await page.getByRole('button', { name: 'Step', exact: true }).first().click();
  await expect(page.getByTestId('status')).toContainText('generation 1 ');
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
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await context.setOffline(true);
  await expectToPlay(page, pathToFileURL(file).href);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(file).href]);
});

test('the whole built game is under 350 kB gzipped', () => {
  const files = readdirSync('dist/web', { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(GZIPPED_BUDGET);
});
