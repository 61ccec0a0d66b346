import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { writeLink } from '../../../src/formats/link.ts';
import { parseScenario } from '../../../src/formats/scenario.ts';
import type { Puzzle } from '../../../src/puzzles/puzzle.ts';
import { editText } from '../../../src/puzzles/text.ts';
import { HEADING_NAMES } from '../../../src/text/names.ts';
import { readLevel } from '../../support/course.ts';
import { StageDriver, type Site } from './stage.ts';
import { expect } from './test.ts';

const TOOL_BUTTONS = { place: 'Place', remove: 'Remove', flip: 'Flip its sense', break: 'Send on its break' };

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const outcome = (page: Page) => page.getByTestId('outcome');
export const tally = (page: Page) => page.getByTestId('tally');
export const madeEdits = (page: Page) => page.getByRole('list', { name: 'Your edits' }).getByRole('listitem');
export const field = (page: Page) => page.locator('.learn .stage-field');

/** From the map, by id. */
export async function choose(page: Page, id: string) {
  await card(page, id).or(button(page, 'Map')).first().waitFor();
  if (await button(page, 'Map').isVisible()) await button(page, 'Map').click();
  await card(page, id).click();
  await expect(page.getByRole('heading', { name: readLevel(id).scenario.name, exact: true })).toBeVisible();
}

/** A level's card on the map. Its name ends with its mark. */
export function card(page: Page, id: string) {
  return page
    .locator('.course-map')
    .getByRole('button', { name: new RegExp(`: ${readLevel(id).scenario.name}(,|$)`) });
}

/** A link to a puzzle file, with a solution if there is an `attempt`. */
export function linkTo({ puzzle, ...scenario }: { puzzle: object }, attempt?: unknown) {
  return `./${writeLink({ scenario: parseScenario(scenario) }, undefined, { ...puzzle, attempt })}`;
}

export const fileOf = (id: string) => JSON.parse(readFileSync(`assets/${id}.json`, 'utf8'));

export async function openFile(page: Page, file: object) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a puzzle').click();
  const buffer = Buffer.from(JSON.stringify(file));
  await (await choosing).setFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
}

export async function pressSite(page: Page, { scenario: { size } }: Puzzle, site: Site) {
  await expect(field(page)).toHaveAttribute('data-size', String(size));
  await new StageDriver(page, size).drag(site);
}

export async function makeSolution(page: Page, puzzle: Puzzle) {
  for (const edit of puzzle.solution ?? []) {
    if (edit.tool === 'rule') throw new Error('Rules are set with their own buttons.');
    if (String(edit.site) !== String(puzzle.select)) await pressSite(page, puzzle, edit.site);
    await expect(page.locator('.tray')).toContainText(`(${edit.site.join(', ')})`);
    await button(
      page,
      edit.tool === 'turn' ? `Turn ${HEADING_NAMES[edit.heading]}` : TOOL_BUTTONS[edit.tool],
    ).click();
    await expect(page.getByRole('list', { name: 'Your edits' })).toContainText(editText(edit));
  }
}

export async function expectFirstScreenToHoldTheGame(page: Page) {
  for (const part of [
    page.locator('.task'),
    page.getByRole('list', { name: 'Goals' }),
    field(page),
    page.locator('.learn-transport'),
  ])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}
