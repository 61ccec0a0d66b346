import { COLORS, FEVER_COLORS } from '../../src/render/palette.ts';
import { RELAY } from '../support/relay.ts';
import { linkTo, presentLink, press, status, unfold, visit, unfoldTimeline } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const after = (step: number) => ({ ...RELAY, script: [{ step }] });
const named = (page, name) => page.getByRole('button', { name });
const chapters = (page) => page.locator('.chapter');
const trace = (page) => page.getByRole('region', { name: 'Where the fever came from' });
const events = (page) => page.getByRole('group', { name: 'Events' });
const expectAt = (page, generation: number) =>
  expect(status(page)).toContainText(new RegExp(`Paused.*generation ${generation}\\b`, 's'));
/** Away from the press before it, since two quick ones on one spot count as a double click. */
const ASIDE = { position: { x: 30, y: 15 } };
/** One that has just ended has no name. */
const namesOfWorkers = async (page) =>
  String(await Promise.all(page.workers().map((worker) => worker.evaluate('self.name').catch(() => ''))));
/** By key, since one of the kinds of event comes up where the button was. */
const openEvents = (page) => page.getByRole('button', { name: 'Events', exact: true }).press('Enter');
const marksOf = (page, kind) => page.locator(`.event-marks [data-kind=${kind}] path`);

test('a story has its path over the seam, links to its moments, and ends in a death that lies ahead', async ({
  page,
}) => {
  const stage = await StageDriver.open(page, after(45));
  await page.getByRole('slider', { name: 'Generation' }).fill('35');
  await expectAt(page, 35);
  await stage.press('i');
  await stage.drag([8, 10]);
  await unfold(page, 'Life story');
  const story = [
    'Gen. 0 In the opening at (21, 10)',
    'Step 1 Fever by crowding, 40 Steps',
    'Step 41 Break, 1 Step',
    'Step 41 Dies on its break at (13, 10)',
  ];
  await expect(chapters(page)).toHaveText(story);
  for (const x of [47, 0])
    await expect.poll(async () => (await stage.colorsAround(0.2, [x, 10]))[0]).toContain(COLORS.silver);
  await expectAccessible(page);

  await named(page, 'Dies on its break').click();
  await expectAt(page, 40);
  await stage.press('s');
  await expect(page.locator('.obituary')).toContainText('Died in Step 41');
  await named(page, 'In the opening').click();
  await expectAt(page, 0);
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Site 21, 10');
  await expect(chapters(page)).toHaveText(story);

  await stage.press('e');
  await page.getByRole('slider', { name: 'Generation' }).fill('3');
  await expectAt(page, 3);
  await stage.drag([24, 10]);
  await expect(chapters(page).last()).toHaveText('Gen. 3 Removed by an edit at (23, 10)');
  await stage.press('Control+z');
  await expect(chapters(page)).toHaveText(story);
});

test('the keys follow a fever back through either group of carriers to the crowding that began it', async ({
  page,
}) => {
  await visit(page, linkTo(after(20), { selection: [45, 10] }));
  await page.locator('summary', { hasText: 'Life story' }).press('Enter');
  await named(page, 'Where did this fever come from?').press('Enter');
  await expectAt(page, 13);
  await expect(trace(page)).toContainText('4 organisms fell ill at once, in a cluster with 8 carriers');
  await expect(trace(page).locator('.follow')).toHaveText([
    'A · 4 ill since Step 1',
    'B · 4 ill since Step 7',
  ]);
  await expect(page.locator('.stage-label')).toHaveText(['A', 'B']);
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expectAt(page, 6);
  await expect(named(page, 'Where did the carriers catch it?')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectAt(page, 0);
  await expect(trace(page)).toContainText(
    'all 4 were crowded. No carrier was there, so the chain ends here.',
  );
  await named(page, 'Back to the later fever').press('Enter');
  await expectAt(page, 6);
  await page.keyboard.press('s');
  await expect(trace(page)).toBeHidden();
});

test('a trace goes on at a press that comes before the field has caught up', async ({ page }) => {
  await visit(page, linkTo(after(20), { selection: [45, 10] }));
  await unfold(page, 'Life story');
  await press(page, 'Where did this fever come from?');
  await named(page, 'B · 4 ill').evaluate((group) => {
    const observer = new MutationObserver(() => {
      const next = document.querySelector<HTMLElement>('.follow');
      if (!next?.textContent.includes('Where did the carriers')) return;
      observer.disconnect();
      next.click();
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    (group as HTMLElement).click();
  });
  await expectAt(page, 0);
  await expect(trace(page)).toContainText('the chain ends here');
});

test('a long story comes a page at a time, and grows as the run does', async ({ page }) => {
  const block = {
    ...RELAY,
    organisms: RELAY.organisms.slice(0, 4),
    rules: { duration: 1, break: 1, interval: 0 },
  };
  await visit(page, linkTo({ ...block, script: [{ step: 20 }] }, { selection: [30, 10] }));
  await unfold(page, 'Life story');
  await expect(chapters(page)).toHaveCount(5);
  await named(page, '17 earlier').click(ASIDE);
  await expect(named(page, '4 later')).toBeVisible();
  await page.keyboard.press('s');
  await expect(named(page, '5 later')).toBeVisible();
});

test('a story is laid out the same after a visit to Learn', async ({ page }) => {
  await visit(page, linkTo(after(20), { selection: [45, 10] }));
  await unfold(page, 'Life story');
  const before = await chapters(page).first().boundingBox();
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(named(page, /^Lesson 1:/)).toBeVisible();
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect.poll(() => chapters(page).first().boundingBox()).toEqual(before);
});

test('a trace, events and a walk come back as they were left, and have workers only while shown', async ({
  page,
}) => {
  await visit(page, linkTo(after(20), { selection: [45, 10] }));
  await unfold(page, 'Life story');
  await named(page, 'Fever by crowding').click();
  await expectAt(page, 14);
  await press(page, 'Where did this fever come from?');
  await expect(page.getByRole('region', { name: 'Inspector' })).toContainText('Falls ill now');
  await press(page, 'Events');
  await expect(page.locator('.stage-label')).toHaveText(['A', 'B']);
  await press(page, 'Systems');
  await press(page, 'Next system');
  await expect(page.locator('.system-tag')).toHaveText('Step 14, after infect');
  expect(await namesOfWorkers(page)).toMatch(/questions.*systems/);

  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(named(page, /^Lesson 1:/)).toBeVisible();
  await expect.poll(() => namesOfWorkers(page)).not.toMatch(/questions|systems/);
  await page.getByRole('link', { name: 'Sandbox' }).click();
  await expect(page.locator('.system-tag')).toHaveText('Step 14, after infect');
  await press(page, 'Close Systems');
  await expect(page.locator('.stage-label')).toHaveText(['A', 'B']);
  await expect(marksOf(page, 'contact')).toHaveAttribute('d', /^M6 [^M]*M13 [^M]*$/);
  await named(page, 'B · 4 ill since Step 7').click();
  await expectAt(page, 6);
  await press(page, 'Events');
  await press(page, 'Deselect');
  await expect.poll(() => namesOfWorkers(page)).not.toMatch(/questions|systems/);
});

test('a slow answer shows its progress and can be stopped', async ({ page }) => {
  await visit(page, linkTo({ size: 600, soup: {}, rules: { threshold: null } }));
  await page.keyboard.press('k');
  const progress = page.getByRole('progressbar', { name: 'Replay for an answer' });
  await expect(progress).toBeVisible();
  await press(events(page), 'Stop');
  await expect(progress).toBeHidden();
  await expectAt(page, 0);
});

test('events are marked, and the keys and buttons go to them, anywhere or for the selection', async ({
  page,
}) => {
  await visit(page, linkTo(RELAY, { selection: [40, 10] }));
  await page.keyboard.press('k');
  await expectAt(page, 6);
  await expect(events(page)).toContainText('Coming in Step 7: 1 contact of 8 organisms');
  await expect(page.locator('.stage-label')).toHaveText('Contact');
  await expect(page.locator('.sandbox')).toHaveClass(/zoomed/);
  await page.keyboard.press('k');
  await expectAt(page, 13);
  await expect(marksOf(page, 'contact')).toHaveAttribute('d', /^M6 [^M]*M13 [^M]*$/);
  await expectAccessible(page);
  await press(page, 'Only for the selected organism');
  await page.keyboard.press('j');
  await expect(events(page)).toContainText('No earlier contact for this organism.');
  await press(page, 'Only for the selected organism');
  await press(page, 'Last');
  await expectAt(page, 6);

  await page.keyboard.press('Home');
  await press(page, 'Clear');
  await expect(marksOf(page, 'contact')).toHaveAttribute('d', '');
});

test('with nobody selected, each jump selects one who catches the fever there', async ({ page }) => {
  await visit(page, linkTo(RELAY));
  await page.keyboard.press('k');
  await unfold(page, 'Life story');
  await expect(chapters(page).last()).toContainText(/Step 7\s+Fever by contact/);
  await page.keyboard.press('k');
  await expect(chapters(page).last()).toContainText(/Step 14\s+Fever by contact/);
  await page.keyboard.press('k');
  await expect(events(page)).toContainText('No later contact up to Step 2,013.');
});

test('play says when the event will come, or that none is in sight', async ({ page }) => {
  await visit(page, linkTo(RELAY, { speed: 1 }));
  await openEvents(page);
  await press(page, 'Death');
  await press(page, 'Play until');
  await expect(events(page)).toContainText('Playing until the next death on a break, in Step 41.');
  await press(page, 'Merge');
  await press(page, 'Play until');
  await expect(events(page)).toContainText(/Playing until the next merge\. None up to Step \d{3}\./);
});

test('a fever that lasts is never called its last while the story catches up with play', async ({ page }) => {
  const rules = { ...RELAY.rules, duration: 60 };
  await visit(page, linkTo({ ...after(1), rules }, { selection: [21, 10], speed: 30 }));
  await unfold(page, 'Life story');
  const question = await named(page, 'Where did this fever come from?').elementHandle();
  await press(page, 'Play');
  const changedAt = await question!.evaluate(async (button) => {
    while (button.textContent.includes('this fever')) await new Promise(requestAnimationFrame);
    return document.querySelector('[data-testid=status]')!.textContent;
  });
  expect(Number(/generation (\d+)/.exec(changedAt)![1])).toBeGreaterThan(50);
});

test('Systems has the stage to itself, and brings whom it selects into view', async ({ page }) => {
  const stage = await StageDriver.open(page, after(10), { camera: { x: 8, y: 40, span: 16 } });
  const pathColors = async () => (await stage.colorsAround(0.2, [25, 11]))[0];
  await press(page, 'Systems');
  await expect(page.getByRole('region', { name: 'Systems' })).toContainText('Organism at (30, 11)');
  await expect.poll(async () => (await stage.positionsOf([30, 11]))[0].y).toBeGreaterThan(0);
  await press(page, 'Close Systems');
  await press(page, 'Fit the field');
  await unfold(page, 'Life story');
  await expect.poll(pathColors).toContain(COLORS.silver);
  await press(page, 'Systems');
  await expect.poll(pathColors).not.toContain(COLORS.silver);
});

test('play stops at the event at the highest speed', async ({ page }) => {
  await visit(page, linkTo(RELAY, { speed: 'max' }));
  await openEvents(page);
  await press(page, 'Death');
  await press(page, 'Play until');
  await expect(events(page)).toContainText('Step 41: 2 deaths on a break');
  await expectAt(page, 40);
  await expect(named(page, 'Play until')).toHaveAttribute('aria-pressed', 'false');
});

test('fever age colors by when each was caught, past a change of duration, and a link keeps it', async ({
  page,
}) => {
  const script = [{ step: 3 }, { rules: { duration: 30 } }, { step: 11 }];
  const stage = await StageDriver.open(page, { ...RELAY, script });
  await unfold(page, 'View');
  await page.getByRole('combobox', { name: 'Color by' }).selectOption('Fever age');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Just caught');
  const expectAges = () =>
    stage.expectColors([[34, 10], FEVER_COLORS[4]], [[37, 9], FEVER_COLORS[3]], [[41, 10], FEVER_COLORS[0]]);
  await expectAges();
  await page.goto(await presentLink(page));
  await page.reload();
  await expectAt(page, 14);
  await expectAges();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps go to an event, read a story and trace a fever', async ({ page }) => {
    await visit(page, linkTo(after(20), { selection: [45, 10] }));
    await unfoldTimeline(page);
    await named(page, 'Events').tap();
    await named(events(page), 'Last').tap();
    await expectAt(page, 13);
    for (const control of await events(page).getByRole('button').all()) {
      const { x, width, height } = (await control.boundingBox())!;
      expect([Math.min(width, height) >= 44, x + width <= PHONE.viewport.width]).toEqual([true, true]);
    }
    await expectAccessible(page);
    await named(page, 'Inspector').tap();
    await page.locator('summary', { hasText: 'Life story' }).tap();
    await named(page, 'Where did this fever come from?').tap(ASIDE);
    await named(page, 'A · 4 ill since Step 1').tap();
    await expectAt(page, 0);
    await expect(trace(page)).toContainText('the chain ends here');
    await expectAccessible(page);
  });
});
