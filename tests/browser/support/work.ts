/** Work for storage to keep: ways to make some, and to see what became of it. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { openText } from '../../../src/formats/open.ts';
import { Game } from '../../../src/library/game.ts';
import { tally } from './learn.ts';
import { downloadBy, linkTo, openRuns, presentLink, press, status, stroke, visit } from './sharing.ts';
import { StageDriver } from './stage.ts';
import { storedValues } from './storage.ts';
import { expect } from './test.ts';

export const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
export const BLANK = linkTo({ name: 'Blank', size: 40 });
export const BACKUP = fixture('version-3.backup.json');

export const shelf = (page: Page, name: string) => page.getByRole('list', { name, exact: true });
export const expectBuilt = (page: Page, count: number) =>
  expect(tally(page)).toContainText(`Organisms ${count} of 20`);

export async function openChallenge(page: Page) {
  await page.goto('./#learn/challenges/far-shore');
  await expect(tally(page)).toContainText('of 20');
  return new StageDriver(page, 14);
}

export async function buildTwelve(page: Page) {
  await page.bringToFront();
  for (const y of [4, 5, 6]) await new StageDriver(page, 14).drag([0, y], [3, y]);
  await expectBuilt(page, 12);
}

export async function retitle(page: Page, name: string, caption: string) {
  await press(page, 'Edit name and caption');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Caption', { exact: true }).fill(caption);
  await press(page, 'Done');
}

export async function exported(page: Page) {
  const dialog = await openRuns(page);
  const { bytes } = await downloadBy(dialog, 'Export everything', page);
  await press(dialog, 'Close');
  return bytes;
}

export async function scenarioOf(page: Page) {
  return openText(await presentLink(page)).recording.scenario;
}

export const labelsIn = (page: Page) => storedValues(page, 'run');

export async function drawOnBlank(page: Page) {
  await visit(page, BLANK);
  await stroke(page);
  await expect(page).not.toHaveURL(/#run/);
  const link = await presentLink(page);
  // The link has the whole stroke at once, and the status only when the worker has drawn it.
  await expect(status(page)).toContainText(`· ${new Game(link).organisms().length} alive`);
  return link;
}
