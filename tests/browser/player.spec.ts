/** The package's player in a page of someone else's. It reads dist/player, so build first. */
import { test } from './support/embedding.ts';
import { expect } from './support/test.ts';

const HOST = `<style>
  html { font-size: 40px; --lines: 9; --text: red; --target: 90px }
  body { letter-spacing: 9px; text-transform: uppercase; direction: rtl }
  figure *, button, input { padding: 50px !important; color: red !important }
</style><h1>Lesson</h1><figure style="width: 280px"></figure><figure></figure><div style="height: 3000px"></div>`;
/** uPlot adds these as it loads, and has no way to take them off. */
const OF_UPLOT = ['dppxchange', 'resize', 'scroll'];

test('two players keep to themselves in a page, take orders, and leave nothing behind @both', async ({
  page,
  host,
}) => {
  await page.route('**/player.js', (route) => route.fulfill({ path: 'dist/player/index.js' }));
  await page.setViewportSize({ width: 900, height: 1400 });
  await host(HOST);
  const browser = await page.context().newCDPSession(page);
  const listeners = async () => {
    const found: string[] = [];
    for (const expression of ['window', 'document']) {
      const { result } = await browser.send('Runtime.evaluate', { expression });
      const answer = await browser.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
      found.push(...answer.listeners.map(({ type }) => type));
    }
    return found.sort();
  };
  const heading = () =>
    page.getByRole('heading').evaluate((h1) => getComputedStyle(h1).font + getComputedStyle(h1).color);
  const lookBefore = await heading();
  const listenersBefore = await listeners();
  const fonts = () => page.evaluate(() => document.fonts.size);
  await page.evaluate(async (address) => void (window.api = await import(address)), '/player.js');

  const refusal = await page.evaluate(() =>
    api.readMod('\nexport default {;').catch(({ name, line }) => [name, line]),
  );
  expect(refusal).toEqual(['InputError', 2]);
  await page.evaluate(() => {
    [window.told, window.keys] = [[], []];
    addEventListener('keydown', ({ key, defaultPrevented }) => keys.push([key, defaultPrevented]));
    const [narrow, wide] = document.querySelectorAll('figure');
    const run = { name: 'Soup', size: 16, soup: {}, view: { speed: 200 } };
    const onGeneration = ({ generation }) => told.push(generation);
    window.first = api.mount(narrow, run, { sliders: ['duration'], plot: true, seeds: true, onGeneration });
    window.second = api.mount(wide, run, { plot: true });
  });
  const [first, second] = await page.locator('figure').all();
  await expect(page.locator('[data-renderer]')).toHaveCount(2);
  expect(await heading()).toBe(lookBefore);
  const seeds = first.getByRole('button', { name: 'New seeds' });
  await expect(seeds).toHaveCSS('font-size', '13px');
  await expect(seeds).toHaveCSS('height', '36px');
  await expect(first.getByText('Soup')).toHaveCSS('text-transform', 'none');
  await expect(first.getByText('Soup')).toHaveCSS('color', 'rgb(230, 237, 241)');
  expect(await page.evaluate(() => [scrollY, document.activeElement === document.body])).toEqual([0, true]);

  await page.keyboard.press('p');
  await first.getByRole('slider', { name: 'Duration' }).press('ArrowRight');
  await first.getByRole('application').press('ArrowRight');
  await expect(first.locator('.player-verdict')).toBeVisible();
  await page.keyboard.press('p');
  expect(await page.evaluate(() => [keys, first.playing, second.playing])).toEqual([
    [['p', false]],
    true,
    false,
  ]);
  await page.waitForFunction(() => told.length > 40);
  const told = await page.evaluate(() => (first.seek(3), told.slice(told.lastIndexOf(0))));
  expect(told).toEqual(told.map((_, at) => at));
  await expect(first.getByTestId('generation')).toHaveText('3');
  await page.evaluate(() => first.edit({ rules: { duration: 11 } }));
  await expect(first.getByRole('slider', { name: 'Duration' })).toHaveAttribute('aria-valuetext', '11');

  const canvas = await first.locator('.stage-display canvas').elementHandle();
  await page.evaluate(() => (first.dispose(), first.play(), first.seek(1), second.play()));
  expect(await canvas!.evaluate((own) => own.getContext('webgl2')?.isContextLost() ?? true)).toBe(true);
  await expect(second.getByTestId('generation')).toHaveText(/^[1-9]/);
  await expect(second.locator('[data-renderer]')).toBeVisible();
  expect(await fonts()).toBe(1);
  await page.evaluate(() => {
    second.dispose();
    api.mount(document.body, {}).dispose();
  });
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.locator('shared-fever-player')).toHaveCount(0);
  expect(await fonts()).toBe(0);
  expect(await listeners()).toEqual([...listenersBefore, ...OF_UPLOT, 'keydown'].sort());
});
