import { rmSync } from 'node:fs';
import { serve } from '../support/served.ts';
import { followTutorial } from '../support/tutorial.ts';
import { status } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

test("the tutorial's system runs on the page under npm start, with a slider of its own", async ({ page }) => {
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
  } finally {
    await page.close();
    await served.stop();
    rmSync(cwd, { recursive: true });
  }
});
