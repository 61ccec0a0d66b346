import { press, status } from './support/sharing.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';

const ill = (x, y, heading) => ({ x, y, heading, infection: 3 });
const BOARD = {
  size: 16,
  rules: { life: 'B/S23', threshold: null, duration: 3, break: 2, interval: 0 },
  organisms: [
    ill(2, 2, 3),
    ill(3, 2, 3),
    ill(2, 7, 1),
    ill(3, 7, 5),
    ill(2, 12, 3),
    { x: 3, y: 12, break: 2 },
  ],
};
const inspector = (page) => page.getByRole('region', { name: 'Inspector' });
const verdict = (page) => inspector(page).locator('.verdict');
const fact = (page, label) => inspector(page).locator(`dt:text-is("${label}") + dd`);

async function openAndInspect(page, site) {
  const stage = await StageDriver.open(page, BOARD);
  await stage.button('Inspect').click();
  await stage.drag(site);
  return stage;
}

test('the inspector explains a moving, a resting and a blocked body, and paints nothing @both', async ({
  page,
}) => {
  const stage = await openAndInspect(page, [2, 2]);
  await expect(verdict(page)).toHaveText('Moves east: its body of 2 votes east, and the way is clear.');
  await expect(fact(page, 'Next site')).toHaveText('(3, 2)');
  await expect(inspector(page).getByRole('img', { name: 'Vote rose' })).toBeVisible();
  await stage.drag([2, 7]);
  await expect(verdict(page)).toHaveText('Rests: the votes of its body of 2 cancel out exactly.');
  await stage.drag([2, 12]);
  await expect(verdict(page)).toContainText('but an organism on break at (3, 12) is in the way');
  await stage.drag([10, 10]);
  await expect(verdict(page)).toContainText('Stays empty');
  await stage.expectAlive(6);
});

test('the selection follows its organism, says when and why it died, and rewinds with it', async ({
  page,
}) => {
  const stage = await openAndInspect(page, [2, 2]);
  await stage.press('s', 's', 's');
  await expect(fact(page, 'Site')).toHaveText('(5, 2), on break');
  await stage.press('s');
  await expect(inspector(page).locator('.obituary')).toContainText(
    'Died in Step 4 at (5, 2): it was on its break',
  );
  await stage.press('b', 'b');
  await expect(fact(page, 'Site')).toHaveText('(4, 2), infected');
  await expect(inspector(page).locator('.obituary')).toHaveCount(0);
});

test('a compass, or a whole cluster of them, is set as an edit that can be undone', async ({ page }) => {
  await openAndInspect(page, [2, 2]);
  await inspector(page).getByText('Set its compass and clocks').click();
  await press(inspector(page), 'Head west');
  await expect(verdict(page)).toContainText('cancel out');
  await press(inspector(page), 'Cluster');
  await press(inspector(page), 'Head south');
  await expect(verdict(page)).toContainText('Moves south');
  await press(inspector(page), 'Turn counter-clockwise');
  await expect(fact(page, 'Compass')).toHaveText('Heading south, counter-clockwise');
  for (let undone = 0; undone < 3; undone++) await press(page, 'Undo');
  await expect(verdict(page)).toContainText('Moves east');
});

test('a screen reader hears the verdict when paused, and is left in peace during play', async ({ page }) => {
  const stage = await StageDriver.open(page, {
    size: 16,
    organisms: [ill(2, 2, 3)],
    rules: { life: 'B/S0', threshold: 0 },
  });
  await press(page, 'Inspect an organism');
  const spoken = inspector(page).getByRole('status');
  await expect(spoken).toContainText('Site 2, 2. Moves east');
  await stage.press('p');
  await expect(status(page)).toContainText(/generation \d\d/);
  await expect(spoken).toContainText('Site 2, 2. Moves east');
  await stage.press('p');
  await expect(status(page)).toContainText('Paused');
  await expect(spoken).toContainText(await verdict(page).innerText());
});
