/** Two tabs on one store: each hears of the other, and neither loses its work. */
import type { Page } from '@playwright/test';
import { blockFile } from '../puzzles/support.ts';
import { button, linkTo as puzzleLink } from './support/learn.ts';
import { keepNotices } from './support/notices.ts';
import { notices, openRuns, presentLink, press, stroke, visit } from './support/sharing.ts';
import { importFile, storedValues } from './support/storage.ts';
import { expect, test } from './support/test.ts';
import {
  BACKUP,
  BLANK,
  buildTwelve,
  drawOnBlank,
  expectBuilt,
  openChallenge,
  retitle,
  scenarioOf,
  shelf,
} from './support/work.ts';

test('a build shows at once in a second tab, and a press there adds to it', async ({ page, context }) => {
  const second = await context.newPage();
  await openChallenge(page);
  const stage = await openChallenge(second);
  await buildTwelve(page);
  await expectBuilt(second, 12);
  await second.bringToFront();
  await stage.drag([0, 8]);
  await page.reload();
  await expectBuilt(page, 13);
});

test('a tab that has not heard of a build keeps both, says so, and can switch', async ({ page, context }) => {
  const second = await context.newPage();
  await second.addInitScript(() => {
    delete window.BroadcastChannel;
    for (const type of ['focus', 'storage'])
      addEventListener(type, (event) => event.stopImmediatePropagation());
  });
  await openChallenge(page);
  const stage = await openChallenge(second);
  await buildTwelve(page);
  await expect.poll(() => storedValues(page, 'board')).toMatchObject([{ edits: { length: 12 } }]);
  await second.bringToFront();
  await expectBuilt(second, 0);
  await stage.drag([0, 8]);
  await expect(notices(second)).toContainText('Both versions are kept');
  await second.reload();
  await expectBuilt(second, 1);
  await press(second, 'Switch to my other version, of 12 edits');
  await expectBuilt(second, 12);
  await expect(button(second, 'Switch to my other version, of 1 edit')).toBeVisible();
});

test('a run keeps its caption when its copy is renamed and drawn on', async ({ page, context }) => {
  await visit(page, BLANK);
  await stroke(page);
  await retitle(page, 'Original', 'Its caption');
  await expect.poll(() => storedValues(page, 'run')).toMatchObject([{ name: 'Original' }]);
  const second = await context.newPage();
  await visit(second);
  await retitle(second, 'Copy', 'Another');
  await stroke(second, 0.3);
  await page.close();
  await openRuns(second);
  await second.reload();
  await (await openRuns(second)).getByRole('button', { name: /^Original.*edited/ }).click();
  await expect(second.getByRole('region', { name: 'About this run' }).getByText('Its caption')).toBeVisible();
});

for (const [how, prepare] of Object.entries({
  'is busy as it asks for its lock': () => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...given) => {
      const answer = request(...given);
      for (const until = performance.now() + 700; performance.now() < until;);
      return answer;
    };
  },
  'is never given its lock': () => (navigator.locks.request = () => new Promise(() => {})),
})) {
  test(`two tabs each keep their own work when the first ${how}`, async ({ page, context }) => {
    await page.addInitScript(prepare);
    await visit(page, BLANK);
    await stroke(page);
    await expect(page).not.toHaveURL(/#run/);
    const second = await context.newPage();
    await visit(second);
    const work = new Map<Page, unknown>();
    for (const [at, tab] of [second, page, second].entries()) {
      await tab.bringToFront();
      await stroke(tab, 0.2 + at / 10);
      work.set(tab, await scenarioOf(tab));
    }
    for (const [tab, scenario] of work) {
      await tab.bringToFront();
      await tab.reload();
      expect(await scenarioOf(tab)).toEqual(scenario);
    }
  });
}

test('two opened puzzles each stay in their tab, and on the map', async ({ page, context }) => {
  const second = await context.newPage();
  for (const [name, tab] of Object.entries({ First: page, Second: second })) {
    await tab.goto(puzzleLink(blockFile({}, { name })));
    await expect(tab.getByRole('heading', { name, exact: true })).toBeVisible();
  }
  await page.reload();
  await expect(page.getByRole('heading', { name: 'First', exact: true })).toBeVisible();
  await press(page, 'Map');
  for (const name of ['First', 'Second']) await expect(button(page, `Opened puzzle: ${name}`)).toBeVisible();
  await page.goto('./#learn/opened');
  await expect(page.getByRole('heading', { name: 'Second', exact: true })).toBeVisible();
});

test('another tab may rename or delete what is being renamed', async ({ page, context }) => {
  await keepNotices(page);
  await visit(page);
  await importFile(page, Buffer.from(BACKUP));
  await expect(notices(page)).toContainText('Imported');
  const other = await context.newPage();
  await visit(other);
  await openRuns(other);
  const stampButton = (tab: Page, name: RegExp) => shelf(tab, 'Stamps').getByRole('button', { name }).first();
  const typeName = async (tab: Page, name: string) => {
    // By key, since two quick presses on one spot count as a double click.
    await stampButton(tab, /^Rename/).press('Enter');
    await tab.getByLabel('New name').fill(name);
  };
  await typeName(page, 'Mine');
  await typeName(other, 'Theirs');
  await other.keyboard.press('Enter');
  await expect(page.getByLabel('New name')).toHaveAttribute('placeholder', 'Theirs');
  await page.keyboard.press('Enter');
  await expect(notices(page)).toContainText('Another tab had just named it Theirs.');
  await expect(stampButton(other, /^Rename Mine$/)).toBeVisible();

  await typeName(page, 'Too late');
  await stampButton(other, /^Delete/).click();
  await expect(page.getByLabel('New name')).toBeHidden();
  await press(other, 'Undo delete');
  await expect(stampButton(page, /^Rename Mine$/)).toBeVisible();
});

test('two tabs each keep their own work', async ({ page, context }) => {
  await drawOnBlank(page);
  const second = await context.newPage();
  await keepNotices(second);
  await visit(second);
  await expect(notices(second)).toContainText('open in another tab');
  await stroke(second, 0.3);
  const secondWork = await presentLink(second);
  await page.bringToFront();
  await stroke(page, 0.7);
  const firstWork = await presentLink(page);
  expect(firstWork).not.toBe(secondWork);

  for (const [tab, work] of [
    [second, secondWork],
    [page, firstWork],
  ]) {
    await tab.bringToFront();
    await tab.reload();
    expect(await presentLink(tab)).toBe(work);
  }
});

test('a run that is open in another tab is marked, and cannot be deleted', async ({ page, context }) => {
  await drawOnBlank(page);
  const second = await context.newPage();
  await visit(second);
  const recent = (await openRuns(second)).getByRole('list', { name: 'Recent' });
  await expect(recent).toContainText('Open in another tab');
  await expect(recent.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
});
