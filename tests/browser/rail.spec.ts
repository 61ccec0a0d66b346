import { notices, press, status, unfold, visit } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const slider = (page, name) => page.getByRole('slider', { name });
const composition = (page) => page.locator('.composition');

async function type(page, label, text) {
  await page.getByRole('textbox', { name: label }).fill(text);
  await page.keyboard.press('Enter');
}

test.beforeEach(({ page }) => visit(page));

test('a slider drag pauses, changes the words, and is undone as one @both', async ({ page }) => {
  const duration = slider(page, 'Infection duration');
  const before = await duration.getAttribute('aria-valuetext');
  await press(page, 'Play');
  await expect(status(page)).toContainText('Playing');
  const { x, y, width, height } = await duration.boundingBox();
  await page.mouse.move(x + width * 0.1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width + 20, y + height / 2, { steps: 6 });
  await page.mouse.up();
  await expect(composition(page)).toContainText('cannot die for 30 Steps');
  await expect(status(page)).toContainText('Paused');

  await press(page, 'Undo');
  await expect(duration).toHaveAttribute('aria-valuetext', before);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('keys move a slider, and its far end turns the threshold off', async ({ page }) => {
  const threshold = slider(page, 'Infection threshold');
  await threshold.press('Home');
  await expect(threshold).toHaveAttribute('aria-valuetext', '0');
  await threshold.press('ArrowRight');
  await expect(composition(page)).toContainText('1 or more neighbors');
  await threshold.press('End');
  await expect(composition(page)).toContainText('starts no fever');
});

test('typing reaches past the slider, and nonsense is refused without harm', async ({ page }) => {
  await type(page, 'Infection duration', '200');
  await expect(composition(page)).toContainText('cannot die for 200 Steps');
  for (const nonsense of ['0/0', '256', '']) {
    await type(page, 'Infection duration', nonsense);
    await expect(notices(page)).toContainText('takes a whole number from 1 to 255');
    await expect(page.getByRole('textbox', { name: 'Infection duration' })).toHaveValue('200');
  }
  await page.getByRole('slider', { name: 'Infection duration' }).press('Home');
  await expect(notices(page)).toBeEmpty();
});

test('the rule string and the toggles follow each other, and shortcuts wait while it is typed', async ({
  page,
}) => {
  await unfold(page, 'Game of Life');
  const rule = page.getByRole('textbox', { name: 'Rule' });
  await rule.clear();
  await rule.pressSequentially('s23/b36');
  await rule.press('Enter');
  await expect(page.getByRole('button', { name: 'Birth at 6' })).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Survival at 2');
  await press(page, 'Survival at 8');
  await expect(rule).toHaveValue('B36/S38');
  await expect(status(page)).toContainText('generation 0');
});

test('a rewind past a rule edit moves the slider without logging an edit', async ({ page }) => {
  await press(page, 'Step');
  await type(page, 'Mandatory break', '9');
  await press(page, 'Step');
  await type(page, 'Go to generation', '0');
  await expect(slider(page, 'Mandatory break')).not.toHaveAttribute('aria-valuetext', '9');
  await type(page, 'Go to generation', '2');
  await expect(slider(page, 'Mandatory break')).toHaveAttribute('aria-valuetext', '9');
});

test('size, opening, density and seeds restart the run, and each can be undone', async ({ page }) => {
  await press(page, 'Step');
  await unfold(page, 'Field and opening');
  await page.getByRole('combobox', { name: 'Size' }).selectOption('80 × 80');
  await page.getByRole('combobox', { name: 'Opening' }).selectOption('Random soup');
  await type(page, 'Density', '100%');
  await page.getByRole('combobox', { name: 'Edges' }).selectOption('Bounded');
  await expect(status(page)).toContainText('80 × 80 bounded · generation 0 · 6,400 alive');

  await type(page, 'World seed', '4294967295');
  await expect(page.getByRole('textbox', { name: 'World seed' })).toHaveValue('4294967295');
  await press(page, 'New seeds');
  await expect(page.getByRole('textbox', { name: 'World seed' })).not.toHaveValue('4294967295');
  for (let undone = 0; undone < 6; undone++) await press(page, 'Undo');
  await expect(status(page)).toContainText('60 × 60 torus · generation 1');
  await expect(page.getByRole('combobox', { name: 'Opening' })).toHaveValue('pattern');
});

test('flat out, the status line shows the real rate', async ({ page }) => {
  await slider(page, 'Speed').press('End');
  await expect(page.getByRole('textbox', { name: 'Speed' })).toHaveValue('max');
  await page.keyboard.press('p');
  await expect(status(page)).toContainText(/Playing.* Steps\/s/s);
});

test('a refusal goes once the box has taken a good value, and Go to hands the keys back', async ({
  page,
}) => {
  await type(page, 'Go to generation', 'soon');
  await expect(notices(page)).toContainText('from 0 to 5,000,000');
  await type(page, 'Go to generation', '7');
  await page.keyboard.press('s');
  await expect(status(page)).toContainText('generation 8 ');
  await expect(notices(page)).toBeEmpty();
});

test('the shortcuts work straight after a choice from a list', async ({ page }) => {
  await unfold(page, 'Field and opening');
  await page.getByRole('combobox', { name: 'Edges' }).focus();
  // B begins one of the list's options, so it is the list's.
  for (const key of 'bss') await page.keyboard.press(key);
  await expect(status(page)).toContainText('bounded · generation 2 ');
  await page.keyboard.press('ArrowUp');
  await expect(status(page)).toContainText('torus');
  await page.keyboard.press('Control+z');
  await expect(status(page)).toContainText('bounded');
});

test('an empty field says what to do, and offers nobody to inspect', async ({ page }) => {
  await press(page, 'Clear');
  await expect(page.locator('.inspector')).toContainText('Nobody is alive');
  await expect(page.getByRole('button', { name: 'Inspect an organism' })).toHaveCount(0);
});

test("after Enter in a slider's box, S takes a Step", async ({ page }) => {
  await type(page, 'Mandatory break', '9');
  await page.keyboard.press('s');
  await expect(status(page)).toContainText('generation 1 ');
  await expect(page.getByRole('textbox', { name: 'Mandatory break' })).toHaveValue('9');
});

test('an absurd speed is refused', async ({ page }) => {
  await type(page, 'Speed', '12');
  for (const absurd of ['9999999', '0', '1e999', 'NaN']) {
    await type(page, 'Speed', absurd);
    await expect(notices(page)).toContainText('from 1 to 10,000');
    await expect(page.getByRole('textbox', { name: 'Speed' })).toHaveValue('12');
  }
});

test('a slider dragged away and back keeps the future', async ({ page }) => {
  await slider(page, 'Mandatory break').press('Home');
  await type(page, 'Go to generation', '140');
  await expect(status(page)).toContainText('generation 140 ');
  await type(page, 'Go to generation', '30');
  const { x, y, width, height } = await slider(page, 'Mandatory break').boundingBox();
  await page.mouse.move(x + 6, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 4 });
  await expect(slider(page, 'Generation')).toHaveAttribute('max', '100');
  await page.mouse.move(x - 5, y + height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(slider(page, 'Generation')).toHaveAttribute('max', '140');
});

test('with the switch on, the run plays on through a change of rule', async ({ page }) => {
  await page.getByRole('checkbox', { name: 'Keep playing while tuning' }).check();
  await press(page, 'Play');
  await slider(page, 'Infection duration').press('End');
  await expect(composition(page)).toContainText('cannot die for 30 Steps');
  await expect(status(page)).toContainText(/Playing.*generation \d\d/s);
});
