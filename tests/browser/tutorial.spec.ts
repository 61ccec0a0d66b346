import { rmSync } from 'node:fs';
import { serve } from '../support/served.ts';
import { followTutorial } from '../support/tutorial.ts';
import { status } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

test("the tutorial's system runs on the page under npm start, with a slider and a place in Systems", async ({
  page,
}) => {
  const cwd = followTutorial();
  const served = await serve('npm', ['start'], { cwd });
  try {
    await page.goto(served.address);
    await page.getByRole('slider', { name: /^Immune after/ }).press('ArrowRight');
    const goTo = page.getByRole('textbox', { name: 'Go to generation' });
    await goTo.fill('100');
    await goTo.press('Enter');
    await expect(status(page)).toContainText('generation 100');
    await page.getByRole('button', { name: 'Inspect an organism' }).click();
    const inspector = page.getByRole('region', { name: 'Inspector' });
    await expect(inspector.locator('.verdict')).toContainText('on its break');
    await expect(inspector.locator('dt:text-is("Fevers") + dd')).toHaveText('1');

    // Systems selects an organism that falls ill in Step 1, for 15 Steps.
    await page.getByRole('button', { name: 'Deselect' }).click();
    await page.getByRole('button', { name: 'Reset', exact: true }).click();
    await page.getByRole('button', { name: 'Systems' }).click();
    const systems = page.getByRole('region', { name: 'Systems' });
    await expect(systems).toContainText('Organism at');
    await goTo.fill('14');
    await goTo.press('Enter');
    await expect(systems).toContainText('Step 15, after freeze');
    await expect(systems.locator('.name')).toContainText(['commit', 'immunize', 'tick']);
    await systems.getByRole('button', { name: /^immunize/ }).click();
    await expect(systems).toContainText('Counts each fever as it ends');
    await expect(systems.locator('dt:text-is("Writes") + dd')).toHaveText('Fevers Clocks');
    await expect(systems.getByRole('list', { name: 'Figures' })).toContainText('Changed fevers 39');
    await expect(systems.locator('dt:text-is("Fevers") + dd')).toHaveText('count 0 → 1');
  } finally {
    await page.close();
    await served.stop();
    rmSync(cwd, { recursive: true });
  }
});
