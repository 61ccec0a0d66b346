/** From a press of Apply until the frame that has the new code is on the screen, on the first screen's field. */
import { readFileSync } from 'node:fs';
import { DESKTOP } from '../browser/support/screens.ts';
import { withBuiltGame } from './built-game.ts';
import { median, printRows, under } from './report.ts';

const ROUNDS = 11;

export function benchWorkshop(): Promise<void> {
  const template = readFileSync('assets/mod-template.ts', 'utf8');
  return withBuiltGame(async (browser, address) => {
    const page = await browser.newPage(DESKTOP);
    await page.goto(address);
    await page.locator('summary').getByText('Mods', { exact: true }).click();
    await page.getByRole('button', { name: 'Workshop' }).click();
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.getByRole('textbox', { name: 'Code' }).press('Control+a');
      await page.keyboard.insertText(template.replace('my-mod', `round-${round}`));
      await page.waitForTimeout(1000);
      times.push(await page.evaluate(timeApply, `round-${round}`));
    }
    printRows([
      under('From the first Apply to its frame', times[0], 200),
      under('From any Apply to its frame', median(times), 200),
    ]);
  });
}

/** Undo's hint comes with the frame, so it tells when that has arrived. */
async function timeApply(name: string): Promise<number> {
  const start = performance.now();
  document.querySelector<HTMLElement>('.workshop .primary')!.click();
  while (!document.querySelector(`[title="Undo applying ${name}"]`)) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}
