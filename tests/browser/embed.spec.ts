import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Game } from '../../src/library/game.ts';
import { generationIn, presentEmbed, test } from './support/embedding.ts';
import { linkTo, openShare, press, status, visit } from './support/sharing.ts';
import { expect, expectAccessible, PHONE } from './support/test.ts';

const BLOCK = [
  [19, 19],
  [20, 19],
  [19, 20],
  [20, 20],
];
const RUN = { name: 'Tug "<b>"', description: 'A block that sails.', size: 40, cells: BLOCK };
const iframe = (src, [width, height] = [280, 280], rest = '') =>
  `<iframe title="Run" width="${width}" height="${height}" src="${src}" ${rest}></iframe>`;
const GAP = '<div style="height: 3000px"></div>';

/** Notes each storage API that any frame reaches for. */
function watchStorage() {
  const touched: string[] = (window.touchedStorage = []);
  for (const [owner, names] of [
    [window, ['localStorage', 'sessionStorage', 'indexedDB', 'caches']],
    [navigator, ['locks', 'storage']],
    [document, ['cookie']],
  ] as const)
    for (const name of names) Object.defineProperty(owner, name, { get: () => void touched.push(name) });
}

test('three players share a page of another origin, each in its own way and none with storage', async ({
  page,
  host,
  baseURL,
}) => {
  await visit(page, linkTo(RUN, { speed: 30 }));
  const looping = await presentEmbed(page, { autoplay: true, loop: [3, 6] });
  const pair = writeLink({ scenario: parseScenario({ ...RUN, script: [{ erase: [19, 19] }] }), other: [] });
  await page.addInitScript(watchStorage);
  const frames = await host(
    looping +
      iframe(new URL(linkTo(RUN), baseURL), [280, 280], 'sandbox="allow-scripts"') +
      iframe(`${baseURL}${pair};embed`, [700, 280]) +
      GAP,
  );
  const [loop, sandboxed, compared] = frames;

  await expect(loop.getByRole('heading')).toHaveText(RUN.name);
  const seen = await generationIn(loop).evaluate(
    (shown) =>
      new Promise((resolve) => {
        const values: number[] = [];
        new MutationObserver(() => {
          values.push(Number(shown.textContent));
          if (values.includes(6) && values.at(-1) !== 6) resolve(values);
        }).observe(shown, { subtree: true, characterData: true });
      }),
  );
  expect(seen.filter((value) => value < 3 || value > 6)).toEqual([]);
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);

  await expect(sandboxed.getByText(RUN.description)).toBeVisible();
  await sandboxed.getByRole('application').click();
  await expect(sandboxed.locator('.player-verdict')).toContainText('its body of 4');
  await sandboxed.getByRole('slider').fill('40');
  await expect(generationIn(sandboxed)).toHaveText('40');

  await expect(compared.getByTestId('difference')).toContainText('1 site');
  await expect(compared.locator('[data-renderer]')).toHaveCount(2);
  await expect(generationIn(compared)).toHaveText('0');

  for (const frame of frames) {
    const facts = await frame
      .locator('html')
      .evaluate((root) => [
        window.touchedStorage,
        root.scrollWidth - innerWidth,
        root.scrollHeight - innerHeight,
      ]);
    expect(facts).toEqual([[], 0, 0]);
    await expect(frame.locator('.notice')).toHaveCount(0);
    await expect(frame.getByRole('link', { name: 'Open in Shared Fever' })).toBeAttached();
  }
  await loop.getByRole('application').hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test('a player rests while it is off screen, and opens its run in the game', async ({
  page,
  host,
  baseURL,
}) => {
  const src = new URL(`${linkTo(RUN, { speed: 60 })};embed;autoplay`, baseURL);
  // A frame that is off screen is not redrawn either way, so only its worker's orders tell.
  await page.addInitScript(() => {
    MessagePort.prototype.postMessage = new Proxy(Reflect.get(MessagePort.prototype, 'postMessage'), {
      apply(send, port, words) {
        const type = words[0]?.argumentList?.[0]?.value?.type;
        if (type === 'play' || type === 'pause') (window.orders ??= []).push(type);
        return Reflect.apply(send, port, words);
      },
    });
  });
  const [above, below] = await host(iframe(src) + GAP + iframe(src));
  const orders = () =>
    Promise.all([above, below].map((frame) => frame.locator('html').evaluate(() => window.orders ?? [])));
  await expect(generationIn(above)).toHaveText(/^[1-9]/);
  await expect(generationIn(below)).toHaveText('0');
  expect(await orders()).toEqual([['play'], []]);
  await page.locator('iframe').last().scrollIntoViewIfNeeded();
  await expect.poll(orders).toEqual([['play', 'pause'], ['play']]);
  await page.locator('iframe').first().scrollIntoViewIfNeeded();
  await expect.poll(orders).toEqual([
    ['play', 'pause', 'play'],
    ['play', 'pause'],
  ]);

  await above.getByRole('slider').fill('17');
  const [game] = await Promise.all([page.context().waitForEvent('page'), above.getByRole('link').click()]);
  await expect(status(game)).toContainText('generation 17 · 4 alive');
});

test("a figure is picked in Share, and a mod's slider and New seeds change its run", async ({
  page,
  host,
}) => {
  await visit(page, linkTo({ size: 24, soup: {}, mods: ['one-ring'] }));
  const dialog = await openShare(page, 'Embed');
  const chance = { name: /^Chance/ };
  for (const control of [chance, { name: 'Plot' }, { name: 'New seeds' }])
    await dialog.getByRole('switch', control).check();
  await expect(dialog.getByRole('group', { name: 'Preview' }).getByRole('slider', chance)).toHaveValue('100');
  await expectAccessible(page);
  const snippet = await dialog.getByLabel('Embed code', { exact: true }).inputValue();

  const [figure] = await host(snippet.replace('width="480"', 'width="280"'));
  const shownRun = async () => {
    const link = figure.getByRole('link');
    await link.dispatchEvent('pointerdown');
    return readLink((await link.getAttribute('href'))!).recording;
  };
  await figure.getByRole('slider', { name: 'Generation' }).fill('9');
  await figure.getByRole('slider', chance).fill('25');
  await expect.poll(shownRun).toMatchObject({ scenario: { rules: { chance: 25 }, script: [{ step: 9 }] } });
  const before = await shownRun();
  await press(figure, 'New seeds');
  await expect.poll(async () => (await shownRun()).scenario.soup).not.toEqual(before.scenario.soup);
  const now = await shownRun();
  expect(now.scenario.rules).toEqual(before.scenario.rules);
  const infected = new Game(writeLink(now)!).organisms().filter(({ infection }) => infection > 0).length;
  await expect(figure.getByRole('listitem').filter({ hasText: 'Infected' })).toHaveText(
    `Infected ${infected}`,
  );
  const extras = figure.locator('.player-extras');
  expect(await extras.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

test('the course in a frame leaves its host where it is', async ({ page, host, baseURL }) => {
  const [course] = await host(GAP + iframe(`${baseURL}#learn`, [400, 300]));
  await expect(course.locator('.course-map [aria-current]')).toBeAttached();
  expect(await page.evaluate(() => [scrollY, document.activeElement === document.body])).toEqual([0, true]);
});

test('a damaged link says so, and the single file plays in a sandboxed frame', async ({
  page,
  host,
  baseURL,
}) => {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(readFileSync('dist/shared-fever.html')),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const single = new URL(
      `${linkTo(RUN)};embed;autoplay`,
      `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    );
    await page.addInitScript(watchStorage);
    const [damaged, alone] = await host(
      iframe(new URL(`${linkTo(RUN).replace(/run=\d+\./, '$&AAAA')};embed`, baseURL)) +
        iframe(single, [280, 500], 'sandbox="allow-scripts"'),
    );
    await expect(damaged.getByRole('alert')).toContainText('This link is damaged');
    await expect(generationIn(alone)).toHaveText(/^[1-9]/);
    await expect(alone.locator('[data-renderer]')).toBeVisible();
    expect(await alone.locator('html').evaluate(() => window.touchedStorage)).toEqual([]);
  } finally {
    server.close();
  }
});

test.describe('on a phone that asks for less motion', () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

  test('autoplay waits, a touch inspects, and a swipe over the field scrolls the page', async ({
    page,
    host,
    baseURL,
  }) => {
    const src = new URL(`${linkTo(RUN)};embed;autoplay`, baseURL);
    const [frame] = await host(iframe(src, [360, 460]) + GAP);
    await frame.getByRole('application').tap();
    await expect(frame.locator('.player-verdict')).toContainText('its body of 4');
    await expect(frame.getByRole('button', { name: 'Play' })).toBeVisible();
    await expect(generationIn(frame)).toHaveText('0');

    const browser = await page.context().newCDPSession(page);
    for (const [type, y] of [
      ['touchStart', 280],
      ['touchMove', 200],
      ['touchMove', 100],
      ['touchEnd'],
    ] as const)
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 180, y }] : [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);

    await page.goto(src.href);
    await expect(generationIn(page)).toHaveText('0');
    await expectAccessible(page);
  });
});
