import { readLink } from '../../src/formats/link.ts';
import { keepNotices } from './support/notices.ts';
import {
  chooseFile,
  downloadBy,
  linkTo,
  notices,
  openShare,
  presentLink,
  press,
  status,
  unfold,
  visit,
} from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';

const scriptOf = async (page) => readLink(await presentLink(page)).recording.scenario.script;
const replayBar = (page) => page.getByRole('progressbar', { name: 'Replay' });

test('turns and flips in a row are one small edit, which one Undo takes back', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 40, soup: { density: 0.5 } });
  await stage.button('Select').click();
  await stage.drag([15, 18], [24, 21]);
  await stage.press('r', 'x', 'r', 'r');
  expect(await scriptOf(page)).toEqual([
    { move: { area: [15, 18, 10, 4], to: [18, 15], flip: true, turns: 1 } },
  ]);
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('group', { name: 'Rectangle' })).toContainText('10 × 4');
  expect(await scriptOf(page)).toEqual([]);
});

for (const name of ['Infection duration', 'Density']) {
  test(`dragging ${name} away and back keeps the future`, async ({ page }) => {
    const scenario = { size: 40, soup: { density: 0.3 }, script: [{ step: 200 }] };
    await visit(page, linkTo(scenario));
    await page.getByRole('slider', { name: 'Generation' }).fill('120');
    if (name === 'Density') await unfold(page, 'Field and opening');
    const slider = page.getByRole('slider', { name });
    await slider.scrollIntoViewIfNeeded();
    const value = await slider.getAttribute('aria-valuetext');
    const { x, y, width, height } = (await slider.boundingBox())!;
    await page.mouse.move(x + width * 0.9, y + height / 2);
    await page.mouse.down();
    await expect(page.getByRole('slider', { name: 'Generation' })).not.toHaveAttribute('max', '200');
    for (
      let along = width * 0.9;
      along > 0 && (await slider.getAttribute('aria-valuetext')) !== value;
      along--
    )
      await page.mouse.move(x + along, y + height / 2);
    await page.mouse.up();
    await expect(page.getByRole('slider', { name: 'Generation' })).toHaveAttribute('max', '200');
    await expect(status(page)).toContainText('generation 120');
    expect(await scriptOf(page)).toEqual(scenario.script);
  });
}

test('a long script of edits shows its progress and can be stopped', async ({ page }) => {
  const script = Array.from({ length: 100_000 }, () => ({ wipe: [0, 0, 1024, 1024] }));
  await visit(page);
  await chooseFile(page, 'wipes.json', JSON.stringify({ size: 1024, script }));
  await expect(replayBar(page)).toBeVisible();
  await press(page, 'Stop');
  await expect(status(page)).toContainText(/Paused.*[\d,]+ edits left/s);
});

test('during and after a long replay, the save and the CSV hold only what was played', async ({ page }) => {
  await keepNotices(page);
  await page.goto(linkTo({ size: 80, soup: {}, script: [{ step: 5_000_000 }] }));
  await expect(replayBar(page)).toBeVisible();
  const dialog = await openShare(page);
  const early = JSON.parse(String((await downloadBy(page, 'Save file')).bytes));
  expect([early.script, early.state]).toEqual([[{ step: 5_000_000 }], undefined]);
  await press(dialog, 'Close');

  await press(page, 'Stop');
  await expect(status(page)).toContainText('Paused');
  await press(page, 'Enlarge the plot');
  const rows = String((await downloadBy(page, 'Export the plot as CSV')).bytes)
    .trim()
    .split('\n');
  await expect(status(page)).toContainText(`generation ${rows.length - 2} `);
  await expect(notices(page)).toContainText('The file ends at generation');
  await openShare(page);
  expect(JSON.parse(String((await downloadBy(page, 'Save file')).bytes)).history.rows).toBe(rows.length - 1);
});
