import { writeEmbed } from '../../src/formats/embed.ts';
import { COLORS, COLUMN_COLORS } from '../../src/render/palette.ts';
import {
  downloadBy,
  linkTo,
  notices,
  openShare,
  press,
  pressInHeader,
  status,
  unfold,
} from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const toggle = (page, name) => page.getByRole('checkbox', { name, exact: true }).filter({ visible: true });
const badge = (page) => page.locator('.mods-badge');
const verdict = (page) => page.locator('.verdict');
const key = (page) => page.locator('.column-key');
const systems = (page) => page.getByRole('region', { name: 'Systems' });
const expectAt = (page, step, name) =>
  expect(systems(page).getByRole('status')).toContainText(`Step ${step}, after ${name}.`);

async function type(page, label, text) {
  await page.getByRole('textbox', { name: label }).fill(text);
  await page.keyboard.press('Enter');
}

/** A block with one old member, and a body of one that sails east. */
const ELDERS = {
  size: 16,
  mods: ['old-age'],
  rules: { threshold: null, interval: 0, lifespan: 50 },
  organisms: [
    { x: 3, y: 3, age: 40 },
    { x: 9, y: 9, heading: 3, infection: 5, age: 20 },
  ],
  cells: [
    [4, 3],
    [3, 4],
    [4, 4],
  ],
};
const BY_AGE = { colors: 'field', field: 'age' } as const;

test('quarantine in a jam, the same run without vote, and a death of old age', async ({ page }) => {
  const stage = await StageDriver.open(page, { size: 48, soup: {}, script: [{ step: 120 }] });
  await expect(page.locator('.banner')).toContainText('Jammed');
  await expect(badge(page)).toBeHidden();
  await unfold(page, 'Mods');
  await toggle(page, 'quarantine').check();
  await expect(badge(page)).toHaveText('With quarantine');
  await press(page, 'Step');

  await press(page, 'Systems');
  await systems(page)
    .getByRole('button', { name: /^quarantine/ })
    .click();
  await expect(systems(page)).toContainText('Births prevented: it touches a body');
  await toggle(page, 'Run vote').click();
  await expect(badge(page)).toHaveText('With quarantine, without vote');
  await expectAt(page, 122, 'quarantine');
  await expectAccessible(page);
  await press(page, 'Compare');
  await expect(page.getByRole('group', { name: 'This future' })).toContainText(
    'Without vote at generation 121',
  );
  await expect(page.getByTestId('difference')).toContainText('differ');
  await press(page, 'Pause');
  // Whom the inspector picks must not depend on how far play has got.
  await type(page, 'Go to generation', '125');
  await expect(status(page)).toContainText(/Paused.*generation 125 /s);
  await press(page, 'Close Systems');

  await badge(page).click();
  await expect(toggle(page, 'quarantine')).toBeFocused();
  await toggle(page, 'old-age').check();
  await type(page, 'Lifespan', '1');
  await press(page, 'Deselect');
  await press(page, 'Inspect an organism');
  await expect(verdict(page)).toHaveText('Dies: it is killed by the mod old-age (old age).');
  await expect(page.locator('.no-vote')).toHaveText('No vote is counted');
  await expectAccessible(page);
  await press(page, 'Step');
  await expect(page.locator('.obituary')).toContainText('killed by the mod old-age');
  await stage.expectAlive(0);
});

test('hurried presses, typing, Undo, a reload, presets and stamps all leave the right rules', async ({
  page,
}) => {
  const stage = await StageDriver.open(page, { size: 24, soup: {} });
  await unfold(page, 'Mods');
  await toggle(page, 'hermits').dblclick();
  await expect(badge(page)).toBeHidden();
  await expect(page.getByRole('button', { name: 'Undo' })).toBeEnabled();
  // In one task, so that no frame comes between the Undo and the presses that build on it.
  await page.evaluate(() => {
    const inputs = document.querySelectorAll<HTMLElement>('.mod .switch');
    const undo = document.querySelector<HTMLElement>('[title^="Undo"]')!;
    for (const control of [undo, inputs[0], inputs[3], inputs[0], inputs[0]]) control.click();
  });
  await expect(badge(page)).toHaveText('With hermits, old-age and one-ring');
  await type(page, 'Chance of catching', '30%');
  await type(page, 'Lifespan', '10,001');
  await expect(notices(page)).toContainText('Lifespan takes a whole number from 1 to 10,000.');
  await type(page, 'Lifespan', '10,000');
  await toggle(page, 'life').uncheck();
  await expect(page.locator('.composition')).toContainText(/Life is off.*Lifespan 10000.*Chance 30/s);
  await expect(page.locator('[data-label="Life"]')).toHaveAttribute('title', /but life is off/);

  await page.reload();
  await expect(badge(page)).toHaveText('With hermits, old-age and one-ring, without life');
  await pressInHeader(page, 'Rules');
  await expect(page.getByRole('dialog')).toContainText('age, of the mod old-age, runs after tick.');
  await expectAccessible(page);
  await press(page, 'Close');
  await pressInHeader(page, 'Collection');
  await press(page, 'Apply rules of Rafts');
  await expect(badge(page)).toBeHidden();
  await press(page, 'Undo');
  await expect(badge(page)).toContainText('without life');
  await stage.button('Stamp').click();
  await page
    .getByRole('button', { name: /Drifter/ })
    .first()
    .click();
  await stage.button('Use its rules').click();
  await expect(badge(page)).toBeHidden();
  await press(page, 'Undo');
  await expect(badge(page)).toContainText('without life');
  await press(page, 'Randomize');
  await expect(notices(page)).toContainText('Random rules have no mods');
  await expect(badge(page)).toBeHidden();
});

test('colors go by a field, with a key, wherever the run is shown @both', async ({ page }) => {
  const stage = await StageDriver.open(page, ELDERS, { selection: [4, 4] });
  await unfold(page, 'View');
  await page.getByLabel('Color by').selectOption('Age');
  await expect(key(page)).toHaveText(/Age\s+0\s+40/);
  await stage.expectColors([[3, 3], COLUMN_COLORS[9]], [[4, 3], COLUMN_COLORS[0]]);
  await unfold(page, 'Set its compass and clocks');
  await type(page, 'Age', '49');
  await expect(verdict(page)).toContainText('old age');
  await expect(key(page)).toHaveText(/Age\s+0\s+60/);
  await press(page, 'Deselect');

  await openShare(page, 'Picture');
  await page.getByRole('dialog').getByLabel('Legend').check();
  expect(String((await downloadBy(page, 'Save SVG')).bytes)).toContain('Age, from 0 to 60');
  await page.getByRole('dialog').getByRole('textbox', { name: 'to', exact: true }).fill('2');
  const { bytes: clip } = await downloadBy(page, 'Make GIF');
  expect(clip.readUInt16LE(8), 'a height with room for the key').toBeGreaterThan(clip.readUInt16LE(6));
  await press(page, 'Close');

  await unfold(page, 'Mods');
  await toggle(page, 'old-age').uncheck();
  await stage.expectColors([[3, 3], COLORS.lime]);
  await expect(page.getByLabel('Color by')).toHaveValue('state');
  await expect(key(page)).toHaveCount(0);
  await press(page, 'Undo');
  await stage.expectColors([[4, 3], COLUMN_COLORS[0]]);

  await page.goto('about:blank');
  await page.goto(`./${writeEmbed({ link: linkTo(ELDERS, BY_AGE).slice(2), autoplay: false })}`);
  await expect(key(page)).toHaveText(/Age\s+0\s+40/);
  await expectAccessible(page);
});

test.describe('on a narrow phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 780 } });

  test('a system is switched off in the walk, and on again from the header', async ({ page }) => {
    await StageDriver.open(page, ELDERS, { ...BY_AGE, selection: [3, 3] });
    const tap = (name) => page.getByRole('button', { name, exact: true }).tap();
    await tap('Inspector');
    await tap('Systems');
    await systems(page).getByRole('button', { name: /^age/ }).tap();
    await expect(systems(page).locator('dt:text-is("Age") + dd')).toHaveText('steps 40 → 41');
    await toggle(page, 'Run age').tap();
    await expect(systems(page).locator('dt:text-is("Age") + dd')).toHaveText('steps 40');
    await expectAt(page, 1, 'age');
    await expect(status(page)).toContainText('generation 1');
    await expectAccessible(page);

    await expect(page.getByRole('button', { name: 'Menu' })).toBeInViewport({ ratio: 1 });
    await tap('With old-age, without age');
    await expect(toggle(page, 'old-age')).toBeInViewport();
    await toggle(page, 'age (old-age)').tap();
    await expect(badge(page)).toHaveText('With old-age');
    await expectAccessible(page);
  });
});
