/** The hosted game, installed and offline. These read dist/, so build first. */
import { copyFileSync, cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { build } from 'vite';
import { PROBE, PROBE_RESULT } from '../support/probe-mod.ts';
import { serve } from '../support/served.ts';
import { test } from './support/host.ts';
import { linkTo, notices, openShare, press, status, unfold, visit } from './support/sharing.ts';
import { expect } from './support/test.ts';

const FOLDER = '/play/shared%20fever/';
const SOUP = linkTo({ size: 20, soup: {} }).slice(2);

const isKept = (page: Page) => page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated');
const releaseIn = (page: Page) => page.evaluate(() => Reflect.get(window, 'release') ?? 'first');
const assetsIn = (folder: string) => readdirSync(`${folder}/assets`).sort();
const keptAssets = (page: Page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.flatMap(({ url }) => url.split('/assets/').slice(1)).sort();
  });

/** The game once more, with a line added to every script, which gives each another name. */
async function buildNextRelease(outDir: string): Promise<void> {
  const rolldownOptions = { output: { intro: 'globalThis.release = "next";' } };
  await build({ logLevel: 'error', build: { outDir, rolldownOptions }, worker: { rolldownOptions } });
}

/** With no reload, so each part is fetched by a page that is already open. */
async function expectLazyPartsToLoad(page: Page): Promise<void> {
  await unfold(page, 'Mods');
  await press(page, 'Workshop: write a mod');
  await expect(page.getByText('Not in the run yet')).toBeVisible();
  await page.evaluate((link) => (location.hash = link), linkTo({ size: 8, mods: [PROBE] }).slice(2));
  await expect(notices(page)).toContainText(PROBE_RESULT);
  await press(await openShare(page, 'Picture'), 'Close');
  await page.getByRole('link', { name: 'Learn' }).click();
  await expect(page.getByRole('button', { name: /^Lesson 1:/ })).toBeVisible();
  await page.getByRole('link', { name: 'Atlas' }).click();
  await expect(page.getByRole('button', { name: /: (Dies|Lively|Jams)/ }).first()).toBeVisible();
}

test('after one visit the whole game plays with no host @both', async ({ page, context, site }, info) => {
  site.folders[FOLDER] = 'dist/web';
  await visit(page, site.origin + FOLDER + SOUP);
  await expect.poll(() => isKept(page)).toBe(true);
  expect(await keptAssets(page)).toEqual(assetsIn('dist/web'));
  await page.close();

  const later = await context.newPage();
  for (const state of ['failing', 'silent', 'down'] as const) {
    site.state = state;
    await visit(later, `${site.origin}${FOLDER}?host=${state}${SOUP}`);
  }
  await expect(later.locator('[data-renderer]')).toHaveAttribute('data-renderer', info.project.name);
  await expectLazyPartsToLoad(later);
});

test('a release reaches the next visit, and leaves an open tab whole', async ({
  page,
  context,
  site,
}, info) => {
  const [game, next] = [site.origin + FOLDER, info.outputPath('next')];
  await buildNextRelease(next);
  site.folders[FOLDER] = 'dist/web';
  await visit(page, game + SOUP);
  await expect.poll(() => isKept(page)).toBe(true);
  const takenOver = await page.evaluateHandle(() => ({
    done: new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve)),
  }));
  await press(page, 'Play');

  site.folders[FOLDER] = next;
  const second = await context.newPage();
  await visit(second, game + SOUP);
  expect(await releaseIn(second)).toBe('next');
  await takenOver.evaluate(({ done }) => done.then(() => true));
  site.state = 'down';
  await visit(second, `${game}index.html${SOUP}`);
  expect(await releaseIn(second)).toBe('next');
  await second.close();

  await expect(status(page)).toContainText('Playing');
  await expectLazyPartsToLoad(page);
  expect(await releaseIn(page)).toBe('first');

  // A closed tab takes a moment to leave the browser's list, and until then its files stay.
  await page.close();
  await expect(async () => {
    const last = await context.newPage();
    await visit(last, game + SOUP);
    const kept = await keptAssets(last);
    await last.close();
    expect(kept).toEqual(assetsIn(next));
  }).toPass();
});

test("a game at a host's root leaves other pages alone", async ({ page, site, errors }, info) => {
  errors.allow(/Failed to load/);
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath('index.html'), '<h1>A blog</h1>');
  Object.assign(site.folders, { '/': 'dist/web', '/blog/': info.outputDir });
  await visit(page, `${site.origin}/${SOUP}`);
  await expect.poll(() => isKept(page)).toBe(true);
  expect((await page.goto(`${site.origin}/blog/`))!.fromServiceWorker()).toBe(false);
  await expect(page.getByRole('heading')).toHaveText('A blog');
});

test("a release whose host still gives another's page is not taken up", async ({
  page,
  site,
  errors,
}, info) => {
  errors.allow(/another release|favicon/);
  site.folders[FOLDER] = info.outputPath('half');
  cpSync('dist/web', site.folders[FOLDER], { recursive: true });
  writeFileSync(info.outputPath('half/index.html'), '<a href="./assets/index-older.js">Older</a>');
  await page.goto(site.origin + FOLDER);
  const install = () =>
    page.evaluate(async () => {
      const worker = (await navigator.serviceWorker.register('service-worker.js')).installing!;
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      return worker.state;
    });
  expect(await install()).toBe('redundant');
  site.folders[FOLDER] = 'dist/web';
  expect(await install()).not.toBe('redundant');
  await expect.poll(() => isKept(page)).toBe(true);
  site.state = 'down';
  await visit(page, `${site.origin}${FOLDER}index.html${SOUP}`);
});

test("the worker leaves when another site has taken the game's place", async ({
  page,
  context,
  site,
  errors,
}, info) => {
  errors.allow(/Failed to load/);
  site.folders[FOLDER] = 'dist/web';
  await visit(page, site.origin + FOLDER + SOUP);
  await expect.poll(() => isKept(page)).toBe(true);
  await page.close();
  mkdirSync(info.outputDir, { recursive: true });
  writeFileSync(info.outputPath('index.html'), '<h1>A blog</h1>');
  site.folders[FOLDER] = info.outputDir;
  await expect(async () => {
    const later = await context.newPage();
    await later.goto(site.origin + FOLDER);
    const left = await later.evaluate(async () => [
      (await navigator.serviceWorker.getRegistrations()).length,
      (await caches.keys()).length,
    ]);
    await later.close();
    expect(left).toEqual([0, 0]);
  }).toPass();
});

test('the manifest, its icons and the preview hold in any folder', async ({ page, site }) => {
  site.folders[FOLDER] = 'dist/web';
  await visit(page, site.origin + FOLDER + SOUP);
  const fetched = async (address: string) =>
    Buffer.from(
      await page.evaluate(
        async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())],
        address,
      ),
    );
  const manifest = JSON.parse(
    String(await fetched((await page.locator('link[rel=manifest]').getAttribute('href'))!)),
  );
  expect(manifest).toMatchObject({ name: 'Shared Fever', start_url: '.', scope: '.', display: 'standalone' });
  expect(manifest.icons.map(({ purpose, sizes }) => `${purpose} ${sizes}`)).toEqual(
    expect.arrayContaining(['any 192x192', 'any 512x512', 'maskable 512x512']),
  );
  for (const { src, sizes, purpose } of manifest.icons) {
    const { width, height, data } = decode(await fetched(src));
    expect(`${width}x${height}`).toBe(sizes);
    let reach = 0;
    for (let at = 0; at < width * height; at++)
      if (data[4 * at + 1] > 100)
        reach = Math.max(reach, Math.hypot((at % width) / width - 0.5, at / width / height - 0.5));
    expect(reach).toBeGreaterThan(0.3);
    if (purpose === 'maskable') expect(reach).toBeLessThan(0.4);
  }
  const content = (name: string) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  expect([await content('title'), await content('description')]).toEqual([
    'Shared Fever',
    expect.stringContaining('fever'),
  ]);
  expect(
    await page.evaluate(
      async (url) => (await fetch(url!)).headers.get('content-type'),
      await content('image'),
    ),
  ).toBe('image/png');
});

test.describe('a service worker is registered', () => {
  test.beforeEach(async ({ context }) => {
    await context.clock.install();
    await context.addInitScript(() => {
      if (isSecureContext)
        Object.assign(navigator.serviceWorker, {
          register: async () => Object.assign(top!, { hasAsked: true }),
        });
    });
  });

  /** A minute after the field is drawn. */
  async function asks(page: Page, address: string): Promise<boolean> {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.frames().at(-1)!.locator('[data-renderer]')).toBeVisible();
    await page.clock.fastForward('01:00');
    return page.evaluate(() => 'hasAsked' in window);
  }

  test('by the hosted game, but not by an embed, a frame or the single file', async ({
    page,
    site,
  }, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    copyFileSync('dist/shared-fever.html', info.outputPath('index.html'));
    const frame = (address: string) =>
      `<link rel="icon" href="data:,"><iframe width="900" height="600" src="${address}"></iframe>`;
    writeFileSync(info.outputPath('embed.html'), frame(FOLDER + SOUP));
    writeFileSync(info.outputPath('frame.html'), frame(FOLDER));
    Object.assign(site.folders, { '/': info.outputDir, [FOLDER]: 'dist/web' });
    expect(await asks(page, site.origin + FOLDER + SOUP)).toBe(true);
    for (const path of [`${FOLDER}${SOUP};embed`, '/embed.html', '/frame.html', `/${SOUP}`])
      expect(await asks(page, site.origin + path), path).toBe(false);
  });

  test('never by vite preview', async ({ page }) => {
    expect(await asks(page, `./${SOUP}`)).toBe(false);
  });

  for (const [command, words] of [
    ['shared-fever play', ['dist/node/shared-fever.js', '--port', '0']],
    [
      'npm start',
      [
        'node_modules/vite/bin/vite.js',
        '--config',
        'tests/browser/support/dev-server.config.ts',
        '--port',
        '0',
      ],
    ],
  ] as const)
    test(`never by ${command}`, async ({ page }) => {
      const served = await serve(process.execPath, [...words]);
      try {
        expect(await asks(page, served.address + SOUP)).toBe(false);
      } finally {
        await page.close();
        await served.stop();
      }
    });
});
