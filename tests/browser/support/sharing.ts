import { readFile } from 'node:fs/promises';
import { writeLink } from '../../../src/formats/link.ts';
import { parseScenario } from '../../../src/formats/scenario.ts';
import { expect } from './test.ts';

export const status = (page) => page.getByTestId('status');
export const notices = (page) => page.getByRole('log', { name: 'Notices' });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
/** Presses one of the header's buttons or tabs, which a narrow screen may have in its menu. */
export async function pressInHeader(page, name, how: 'click' | 'tap' = 'click') {
  const header = page.getByRole('banner');
  const named = (within) => within.locator(':is(a, button):visible').filter({ hasText: name });
  await expect(page.locator('main > *').first()).toBeVisible();
  if (await named(header).isVisible()) return named(header)[how]();
  await header.getByRole('button', { name: 'Menu' })[how]();
  await named(page.getByRole('dialog', { name: 'Menu' }))[how]();
}

/** On a phone, brings out the Steps and the timeline's buttons as a key does, which does not scrub. */
export const unfoldTimeline = (page) => page.getByRole('slider', { name: 'Generation' }).press('Shift');

export const unfold = (page, title) => page.locator('summary').getByText(title, { exact: true }).click();

export function linkTo(scenario, view?) {
  return `./${writeLink({ scenario: parseScenario(scenario) }, view)}`;
}

export async function visit(page, address = './') {
  await page.goto(address);
  await expect(status(page)).toContainText('Paused');
}

/** Drags a level line across the stage, `down` of the way from its top. */
export async function stroke(page, down = 0.5) {
  const { x, y, width, height } = await page.locator('.stage-field').boundingBox();
  await page.mouse.move(x + width * 0.4, y + height * down);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height * down, { steps: 4 });
  await page.mouse.up();
}

export const shareDialog = (page) => page.getByRole('dialog', { name: 'Share' });

/** What Share has copied, once it says so. It needs the clipboard's permissions. */
export async function copied(page): Promise<string> {
  await expect(shareDialog(page).getByRole('status')).toHaveText('Link copied.');
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Opens Share as far as its More. */
export async function openShare(page, tab?: 'Embed' | 'Forum' | 'Picture') {
  await pressInHeader(page, 'Share');
  await unfold(shareDialog(page), 'More');
  if (tab) await chooseTab(page, tab);
  return shareDialog(page);
}

export const chooseTab = (page, name) => page.getByRole('tab', { name }).click();

/** The text that one of Share's tabs offers. */
async function presentText(page, tab, name) {
  const dialog = await openShare(page, tab);
  const box = dialog.getByRole('textbox', { name });
  await expect(box).not.toHaveValue('');
  const text = await box.inputValue();
  await press(dialog, 'Close');
  return text;
}

export const presentForumText = (page) => presentText(page, 'Forum', 'Forum text');

/** Pastes by way of the box in My runs, which needs no clipboard. */
export async function pasteText(page, text) {
  const dialog = await openRuns(page);
  await dialog.getByLabel('Pattern or link').fill(text);
  await press(dialog, 'Use it');
}

export async function openRuns(page) {
  await pressInHeader(page, 'My runs');
  return page.getByRole('dialog', { name: 'My runs' });
}

/** The link that Share offers, which stands for the whole run and its view. */
export async function presentLink(page) {
  await pressInHeader(page, 'Share');
  const dialog = shareDialog(page);
  const link = await dialog.getByLabel('Link to this run').inputValue();
  await press(dialog, 'Close');
  return link;
}

export async function downloadBy(within, button, page = within) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(within, button)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function chooseFile(page, name, content) {
  const dialog = await openRuns(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(dialog, 'Open file')]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export function drop(page, name, text) {
  return page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], fileName));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}
