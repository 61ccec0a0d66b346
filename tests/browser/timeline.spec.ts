import { writeLink } from '../../src/formats/link.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { downloadBy, linkTo, notices, press, status, visit } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';

const SOUP = { size: 40, soup: { density: 0.3 } };
const scrubber = (page) => page.getByRole('slider', { name: 'Generation' });
const banner = (page) => page.locator('.banner');
const words = async (page) => (await status(page).innerText()).trim();

test('Step back and the scrubber return to earlier generations, by mouse and by keys', async ({ page }) => {
  await visit(page, linkTo({ ...SOUP, script: [{ step: 200 }] }));
  await expect(status(page)).toContainText('generation 200');
  const latest = await words(page);
  await press(page, 'Step back');
  await page.keyboard.press('b');
  await expect(status(page)).toContainText('generation 198');
  await scrubber(page).click();
  await expect(status(page)).toContainText(/generation (99|100|101) /);
  await scrubber(page).press('Home');
  await expect(status(page)).toContainText('generation 0');
  await scrubber(page).press('End');
  await expect(status(page)).toHaveText(latest);
});

test('an edit in the past replaces the future, and undo brings it back', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...SOUP, script: [{ step: 200 }] });
  await expect(scrubber(page)).toHaveAttribute('max', '200');
  await scrubber(page).fill('120');
  await expect(status(page)).toContainText('generation 120');
  await stage.drag([5, 5]);
  await expect(scrubber(page)).toHaveAttribute('max', '120');
  await page.keyboard.press('Control+z');
  await expect(scrubber(page)).toHaveAttribute('max', '200');
  await page.keyboard.press('Control+Shift+z');
  await expect(scrubber(page)).toHaveAttribute('max', '120');
});

test('a long seek shows progress and can be stopped', async ({ page }) => {
  await visit(page, linkTo({ size: 256, soup: {} }));
  await page.getByRole('textbox', { name: 'Go to generation' }).fill('4,000,000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('progressbar', { name: 'Replay' })).toBeVisible();
  await press(page, 'Stop');
  await expect(status(page)).toContainText(/Paused.*generation [1-9]\d{0,5} /s);
});

test('the plot exports one row for each generation', async ({ page }) => {
  await visit(page, linkTo({ ...SOUP, script: [{ step: 12 }] }));
  await press(page, 'Enlarge the plot');
  const { bytes } = await downloadBy(page, 'Export the plot as CSV');
  const rows = bytes.toString().trim().split(/\r?\n/);
  expect(rows).toHaveLength(14);
  const [generation, population] = rows[13].split(',').map(Number);
  await expect(status(page)).toContainText(
    `generation ${generation} · ${population.toLocaleString('en-US')} alive`,
  );
});

test('the export holds the Steps of a future that has not been played here', async ({ page }) => {
  const scenario = parseScenario({ ...SOUP, script: [{ step: 12 }] });
  await visit(page, `./${writeLink({ scenario, generation: 3 })}`);
  await press(page, 'Enlarge the plot');
  const early = await downloadBy(page, 'Export the plot as CSV');
  await expect(status(page)).toContainText('generation 3');
  await scrubber(page).fill('12');
  await expect(status(page)).toContainText('generation 12');
  expect(early.bytes.toString()).toBe((await downloadBy(page, 'Export the plot as CSV')).bytes.toString());
});

const BLINKER = [5, 6, 7].map((x) => [x, 5]);
for (const [scenario, said, offered] of [
  [{ ...SOUP, script: [{ step: 120 }] }, 'Jammed', 'Lively rules'],
  [{ size: 20, cells: [[3, 3]], script: [{ step: 2 }] }, 'died out', 'Start again'],
  [{ size: 20, cells: BLINKER, script: [{ step: 60 }] }, 'repeats every 2 Steps', 'Dismiss'],
] as const) {
  test(`the page says "${said}", and offers ${offered}`, async ({ page }) => {
    await visit(page, linkTo(scenario));
    await expect(banner(page)).toContainText(said);
    await expect(page.getByRole('button', { name: 'Lively rules' })).toHaveCount(said === 'Jammed' ? 1 : 0);
    await press(banner(page), offered);
    await expect(status(page)).toContainText(said === 'Jammed' ? 'Playing' : 'Paused');
    await expect(banner(page)).toHaveCount(0);
  });
}

test('a blank field has not died out, and a refusal does not follow to another page', async ({ page }) => {
  await visit(page, linkTo({ size: 20, script: [{ step: 2 }] }));
  await expect(status(page)).toContainText('generation 2 ');
  await expect(banner(page)).toHaveCount(0);
  await page.getByPlaceholder('Go to').fill('abc');
  await page.keyboard.press('Enter');
  await expect(notices(page)).toContainText('whole number');
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(notices(page)).toBeEmpty();
});

for (const [how, death] of [
  ['throws', 'setTimeout(() => { throw new Error("gone"); })'],
  ['goes silent', 'setTimeout(() => self.close())'],
]) {
  test(`a worker that ${how} is replaced, with the run intact`, async ({ page, errors }) => {
    errors.allow(/gone/);
    const stage = await StageDriver.open(page, { ...SOUP, script: [{ step: 30 }] });
    await stage.drag([5, 5], [20, 5]);
    await stage.press('s', 's');
    await expect(status(page)).toContainText('generation 32');
    const expected = await words(page);
    await stage.press('b');
    await expect(status(page)).toContainText('generation 31');

    for (const worker of page.workers()) await worker.evaluate(death);
    await stage.press('s');
    await expect(notices(page)).toContainText('restarted with your run intact');
    await expect(status(page)).toHaveText(expected);
  });
}
