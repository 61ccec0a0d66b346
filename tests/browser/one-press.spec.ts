/** Share's one press, with the system's sheet and without. */
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { openText } from '../../src/formats/open.ts';
import { readLevel } from '../support/course.ts';
import { makeSolution, outcome } from './support/learn.ts';
import { copied, linkTo, notices, press, pressInHeader, shareDialog, visit } from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const RUN = linkTo({ name: 'Raft', size: 20, soup: {} });

/** Stands in for the sheet, which stays up until `putAway` ends it with an error of that name. */
function addSheet(page: Page, takesFiles: boolean) {
  return page.addInitScript((withFiles) => {
    const sheets: object[] = [];
    let refuse: ((error: Error) => void) | null = null;
    const putAway = (name: string) => {
      refuse!(new DOMException('', name));
      refuse = null;
    };
    const share = async (data: ShareData) => {
      if (refuse) throw new DOMException('', 'InvalidStateError');
      sheets.push(data);
      await new Promise((_, reject) => (refuse = reject));
    };
    Object.assign(navigator, { share, canShare: ({ files }: ShareData) => withFiles || !files });
    Object.assign(window, { sheets, putAway });
  }, takesFiles);
}
const sheetsShown = (page: Page) => page.evaluate('sheets.length');

test.beforeEach(({ context }) => context.grantPermissions(['clipboard-read', 'clipboard-write']));

test('keys alone copy the link within the press, and reach More', async ({ page }) => {
  await page.addInitScript(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    // As WebKit does.
    navigator.clipboard.write = (items) =>
      window.event?.type === 'click' ? write(items) : Promise.reject(new Error());
    Object.assign(document, { execCommand: () => false });
  });
  await visit(page, RUN);
  await page.getByRole('button', { name: 'Share', exact: true }).press('Enter');
  const dialog = shareDialog(page);
  expect(await copied(page)).toBe(await dialog.getByLabel('Link to this run').inputValue());
  await expect(dialog).toContainText('The game is on this computer');
  await expect(dialog.getByRole('tab')).toHaveCount(0);
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Copy link' }).focus();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(dialog.getByRole('tab')).toHaveText(['File', 'Embed', 'Forum', 'Picture']);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Share', exact: true })).toBeFocused();
});

test('a link that the browser will not copy is shown, and nothing says that it was copied', async ({
  page,
}) => {
  await page.addInitScript('delete Navigator.prototype.clipboard; document.execCommand = () => false');
  await visit(page, RUN);
  await page.getByRole('button', { name: 'Share', exact: true }).dblclick();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Not copied');
  await expect(page.getByLabel('Link to this run')).toHaveValue(/#run=/);
});

test('a sheet that takes no files gets the link alone, and one that is refused gives way to a copy', async ({
  page,
}) => {
  await addSheet(page, false);
  await visit(page, RUN);
  await press(page, 'Share');
  await expect.poll(() => sheetsShown(page)).toBe(1);
  const url = await page.getByLabel('Link to this run').inputValue();
  expect(await page.evaluate('sheets')).toEqual([{ url }]);
  await page.evaluate("putAway('NotAllowedError')");
  expect(await copied(page)).toBe(url);
});

test('a won puzzle offers itself with the score, before the solution', async ({ page }) => {
  const harbor = readLevel('puzzles/harbor');
  await page.goto('./#learn/puzzles/harbor');
  await makeSolution(page, harbor);
  await press(page, 'Play');
  await expect(outcome(page).getByRole('button')).toHaveText(['Share my score', 'Share my solution']);
  await press(page, 'Share my score');
  const text = await copied(page);
  expect(text).toMatch(
    new RegExp(`^I solved “Harbor” in ${harbor.par} edits? \\(par ${harbor.par}\\)\\. Can you\\? http`),
  );
  expect(openText(text).puzzle).toMatchObject({ par: harbor.par });
  expect(openText(text).puzzle).not.toHaveProperty('attempt');
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Harbor', exact: true })).toBeVisible();
  await press(page, 'Share');
  expect(await copied(page)).toBe(text);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the sheet gets the link and a picture, can be put away, and leaves More in reach', async ({
    page,
  }) => {
    await addSheet(page, true);
    await visit(page, RUN);
    // With time held, the picture is never too late.
    await page.evaluate(
      'window.setTimeout = ((real) => (run, wait) => (wait > 1000 ? 0 : real(run, wait)))(setTimeout), 0',
    );
    await pressInHeader(page, 'Share', 'tap');
    await expect.poll(() => sheetsShown(page)).toBe(1);
    const dialog = shareDialog(page);
    const [url, name, bytes] = await page.evaluate<[string, string, number[]]>(
      'sheets[0].files[0].bytes().then((bytes) => [sheets[0].url, sheets[0].files[0].name, [...bytes]])',
    );
    expect([url, name]).toEqual([await dialog.getByLabel('Link to this run').inputValue(), 'raft-0.png']);
    expect(decode(Uint8Array.from(bytes)).width).toBeGreaterThan(300);

    await dialog.getByRole('button', { name: 'Send' }).tap();
    await page.evaluate("putAway('AbortError')");
    await expectAccessible(page);
    await expect(notices(page)).toBeEmpty();
    await expect(dialog.getByRole('status')).toHaveText('Your link is ready.');
    expect(await sheetsShown(page)).toBe(1);
    await dialog.getByText('More', { exact: true }).tap();
    await expect(dialog.getByRole('button', { name: 'Save file' })).toBeInViewport();
    await dialog.getByRole('button', { name: 'Send' }).tap();
    await expect.poll(() => sheetsShown(page)).toBe(2);
  });
});
