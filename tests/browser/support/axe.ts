import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';

/** Fails with the rule and the elements at fault if axe finds anything on the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // A color caught halfway through a fade would be judged for contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity),
  );
  if (!(await page.evaluate('window.axe !== undefined'))) await page.evaluate(`${axe.source};0`);
  // Describing all that passes, and sending it here, costs more than the checks.
  const violations = await page.evaluate<axe.Result[]>(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations)",
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.join(' ')}: ${node.failureSummary}`),
  );
  expect(faults).toEqual([]);
}
