/** The Workshop, from the template to a link in a friend's browser. The single file is read from dist/, so build first. */
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { delayMessages } from './support/late-messages.ts';
import {
  downloadBy,
  drop,
  linkTo,
  notices,
  openRuns,
  presentLink,
  press,
  status,
  unfoldTimeline,
  unfold,
  visit,
} from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const TEMPLATE = readFileSync('assets/mod-template.ts', 'utf8').replace('initial: 3', 'initial: 4');
/** A plus that nothing but a mod changes. Its middle has four neighbors, and each arm three. */
const PLUS = linkTo({
  size: 12,
  rules: { life: 'B/S012345678', threshold: null },
  cells: [
    [5, 4],
    [4, 5],
    [5, 5],
    [6, 5],
    [5, 6],
  ],
});

const workshop = (page) => page.getByRole('region', { name: 'Workshop' });
const code = (page) => page.getByRole('textbox', { name: 'Code' });
const standing = (page) => workshop(page).getByRole('status');

async function openWorkshop(page, address = PLUS) {
  await visit(page, address);
  await unfold(page, 'Mods');
  await press(page, 'Workshop: write a mod');
  await expect(code(page)).toContainText('defineMod');
}

async function write(page, source) {
  await code(page).press('Control+a');
  await page.keyboard.insertText(source);
}

async function apply(page, source) {
  await write(page, source);
  await page.keyboard.press('Control+Enter');
}

test('a mod goes from the template to a link, which plays, tunes and reads on a phone', async ({
  page,
  browser,
}) => {
  await openWorkshop(page);
  await expect(standing(page)).toContainText('Not in the run yet');
  await apply(page, TEMPLATE.replace('initial: 10', 'initial: 1').replace('A crowd is', '<b>Crowd</b>'));
  await expect(standing(page)).toContainText('The run has this code');
  await expectAccessible(page);

  // Neither the game's letters nor its Undo are heard in the editor, and the keyboard can leave it.
  await page.keyboard.type('// sp');
  await expect(standing(page)).toContainText('Not applied');
  await page.keyboard.press('Control+z');
  await expect(standing(page)).toContainText('The run has this code');
  await page.keyboard.press('Control+Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(status(page)).toContainText(/Paused[^]*generation 0 /);
  await page.keyboard.press('Control+z');
  await expect(standing(page)).toContainText('Not in the run yet');
  await press(page, 'Redo');
  await expect(standing(page)).toContainText('The run has this code');

  const link = await presentLink(page);
  const phone = await (await browser.newContext(PHONE)).newPage();
  await visit(phone, link);
  await unfoldTimeline(phone);
  await press(phone, 'Step');
  await expect(status(phone)).toContainText(/generation 1 .*4 alive/);
  await phone.locator('.mods-badge button').click();
  await phone.getByLabel('<b>Crowd</b> (neighbors), typed').fill('2');
  await phone.keyboard.press('Enter');
  await press(phone, 'Step');
  await expect(status(phone)).toContainText(/generation 2 .*2 alive/);
  await press(phone, 'Code of my-mod');
  await expect(code(phone)).toContainText("name: 'my-mod'");
  await expect(standing(phone)).toContainText('The run has this code');
  await expectAccessible(phone);
  await phone.setViewportSize({ width: 844, height: 390 });
  const linesOfRoom = (box) => box.clientHeight / parseFloat(getComputedStyle(box).lineHeight);
  await expect.poll(() => phone.locator('.cm-scroller').evaluate(linesOfRoom)).toBeGreaterThan(8.5);
  await phone.context().close();
});

test('the keys leave the editor straight after Apply, and a Step then is taken with the mod', async ({
  page,
  context,
}) => {
  await delayMessages(context, 500);
  await openWorkshop(page);
  await write(page, TEMPLATE.replace('initial: 10', 'initial: 1'));
  for (const key of ['Control+Enter', 'Escape', 'Tab', 's']) await page.keyboard.press(key);
  await expect(status(page)).toContainText(/generation 1 .*4 alive/);
});

test('bad input is named and marked, and is kept as typed in every tab', async ({ page, context }) => {
  await openWorkshop(page);
  const inSystem = (line) => TEMPLATE.replace('const { Position', `${line} const { Position`);
  for (const [source, message, marked] of [
    [inSystem('let = = 1;'), /Not in the run\. Line 23: SyntaxError/, 'let = = 1'],
    [`import fs from 'node:fs';\n${TEMPLATE}`, /Line 1: .*node:fs/, 'node:fs'],
    [inSystem("throw new Error('<i>no</i>');"), /my-mod .* stress, at line 23: .*<i>no<\/i>/, 'throw'],
    [inSystem('while (true) {}'), /line 23: It went past the limit of work/, 'while (true)'],
  ] as const) {
    await apply(page, source);
    await expect(standing(page)).toContainText(message);
    await press(page, /^Go to line/);
    await expect(page.locator('.cm-fault')).toContainText(marked);
  }
  await apply(page, TEMPLATE.replace('my-mod', 'renamed'));
  await expect(standing(page)).toContainText('The run has this code');
  await expect(page.locator('.cm-fault')).toHaveCount(0);
  await expect(page.locator('.mods-badge')).not.toContainText('my-mod');

  await write(page, "const broken = { name: 'renamed'");
  const other = await context.newPage();
  await visit(other);
  await (await openRuns(other)).getByRole('list', { name: 'Mods' }).getByText('1 line, 0 tests').click();
  await code(other).press('End');
  await other.keyboard.type(', more');
  await expect(code(page)).toHaveText("const broken = { name: 'renamed', more");
});

test('a reload brings back the Workshop and the mod that it had, unless it was closed', async ({ page }) => {
  await openWorkshop(page);
  await apply(page, TEMPLATE);
  await workshop(page).getByLabel('Color by').selectOption({ label: 'Stress' });
  await press(page, 'Inspect');
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('Stress');
  await press(page, 'Step');
  await press(page, 'Compare');
  await workshop(page).getByRole('combobox', { name: 'Mod' }).selectOption({ label: 'New from bounce' });
  await write(page, 'const unfinished = {');
  await expect(standing(page)).toContainText('SyntaxError');
  await page.reload();
  await expect(code(page)).toHaveText('const unfinished = {');

  await press(page, 'Close the Workshop');
  await page.reload();
  await press(page, 'Step');
  await expect(status(page)).toContainText('generation 2 ');
  await expect(workshop(page)).toHaveCount(0);

  // On a short phone the badge stands in the field's corner, which the heading of a comparison needs.
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole('group', { name: 'This future' })).toBeVisible();
  await expect(page.locator('.mods-badge')).toBeHidden();
});

test('completion knows the calls and the mod, and a clash with a stock mod is refused', async ({ page }) => {
  await openWorkshop(page);
  await press(page, 'Apply');
  await expect(standing(page)).toContainText('The run has this code');
  await code(page).press('Control+End');
  await page.keyboard.type('world.rules.pat');
  await expect(page.getByRole('option', { name: 'patience' })).toBeVisible();
  await page.keyboard.type('; preventB');
  await expect(page.getByText('Stops a birth by Life.')).toBeVisible();
  await page.getByRole('option', { name: 'preventBirth' }).click();
  await code(page).press('Control+Home');
  await expect(code(page)).toContainText('import { preventBirth, defineMod');

  await apply(page, TEMPLATE.replaceAll('patience', 'lifespan'));
  await expect(standing(page)).toContainText('The run has this code');
  await press(page, 'Close the Workshop');
  await page.getByRole('checkbox', { name: 'old-age' }).click();
  await expect(page.getByRole('alert')).toContainText('my-mod and old-age both declare the rule lifespan');
  await expect(page.getByRole('checkbox', { name: 'old-age' })).not.toBeChecked();
  await press(page, 'Workshop: write a mod');
  await page.getByRole('combobox', { name: 'Mod', exact: true }).selectOption({ label: 'New from old-age' });
  await press(page, 'Apply');
  await press(page, 'Replace my-mod');
  await expect(standing(page)).toContainText('The run has this code');
});

test('from disk, a dropped mod is tried alone, pinned, broken and exported', async ({ page }) => {
  await visit(page, pathToFileURL('dist/shared-fever.html').href + PLUS.slice(2));
  await drop(page, 'stress.ts', TEMPLATE);
  await press(page, 'Test');
  await page.keyboard.press('Control+a');
  await press(page, 'Take the marked rectangle');
  const [board, components] = [
    page.getByLabel('Board', { exact: true }),
    page.getByRole('group', { name: 'Components' }),
  ];
  await expect(board).toHaveValue(/^(\. ){11}\.\n/);
  await expect(components.locator('mark')).toHaveText(['0 → 1']);
  await board.fill('o x');
  await expect(workshop(page).getByRole('alert')).toContainText('is no site of a board');
  await board.fill('. o .\no . o\n. o .');
  await page.getByRole('img', { name: 'The board' }).click();
  await expect(board).toHaveValue('. o .\no N o\n. o .');
  await expect(components.getByRole('row').nth(1)).toContainText(/1, 1.*0 → 1/);
  await press(page, 'Pin');
  await expect(page.getByRole('button', { name: 'Test · 1 passing' })).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Code');
  await apply(page, TEMPLATE.replace('[entity]++', '[entity] += 2'));
  await press(page, 'Test · 1 failing');
  await expect(page.getByRole('list', { name: 'Pinned tests' })).toContainText(
    'Stress.level: expected [0,0,1,0,0]',
  );
  const testFile = page.waitForEvent('download', (file) => file.suggestedFilename() === 'my-mod.test.ts');
  expect(String((await downloadBy(page, 'Export mod and tests')).bytes)).toContain('+= 2');
  await testFile;
  await drop(page, 'binary.js', '\0\0\0\u0001');
  await expect(notices(page)).toContainText('not the text of a mod');
});
