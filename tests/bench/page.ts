/** The built game as a whole: its size, what it costs when paused, and its memory over a long run. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { writeLink } from '../../src/formats/link.ts';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { DESKTOP } from '../browser/support/screens.ts';
import { withBuiltGame } from './built-game.ts';
import { inUnit, printRows, under, type Row } from './report.ts';
import { soup } from './workloads.ts';

/** Large enough that history reaches its cap early in the run, where memory must level off. */
const SIZE = 512;
const CHECKPOINTS = [4000, 8000, 12_000, 16_000, 20_000];
const LEVEL = 1.05;
const IDLE_SECONDS = 10;
/** A page may measure its own memory, workers included, only when it is isolated. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const COLLECT_AT_ONCE = '--enable-blink-features=ForceEagerMeasureMemory';

export function benchPage(): Promise<void> {
  return withBuiltGame(measurePage, { headers: ISOLATED, flags: [COLLECT_AT_ONCE] });
}

async function measurePage(browser: Browser, address: string): Promise<void> {
  const page = await browser.newPage(DESKTOP);
  await page.goto(address + writeLink({ scenario: scenarioOf(soup(SIZE)) }, { speed: 'max' }));
  await page.getByTestId('status').getByText(`${SIZE} × ${SIZE}`).waitFor();
  await page.keyboard.press('p');
  const memory = await memoryOverLongRun(page);
  await page.keyboard.press('p');
  printRows([
    memory,
    await idleCost(browser),
    under('What the first screen loads, gzipped', await firstScreenSize(browser, address), 420, 'kB'),
  ]);
}

async function memoryOverLongRun(page: Page): Promise<Row> {
  const readings = [];
  let strokes = 0;
  for (const checkpoint of CHECKPOINTS) {
    while ((await generationOf(page)) < checkpoint) await drawStroke(page, strokes++);
    const { bytes } = await page.evaluate<{ bytes: number }>('performance.measureUserAgentSpecificMemory()');
    readings.push(bytes / 1e6);
  }
  const growth = readings.at(-1)! / readings.at(-3)!;
  return {
    work: `Page and workers at ${SIZE}², every 4,000 Steps, with ${strokes} strokes`,
    measured: `${readings.map(Math.round).join(', ')} MB`,
    ratio: inUnit(growth, '×'),
    target: 'levels off',
    met: growth < LEVEL,
  };
}

async function generationOf(page: Page): Promise<number> {
  const status = await page.getByTestId('status').innerText();
  return Number(/generation\s+([\d,]+)/i.exec(status)![1].replaceAll(',', ''));
}

async function drawStroke(page: Page, number: number): Promise<void> {
  const { x, y, width, height } = (await page.locator('.stage-field:visible').boundingBox())!;
  const row = y + height * (0.2 + (number % 50) / 100);
  await page.mouse.move(x + 0.3 * width, row);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, row, { steps: 3 });
  await page.mouse.up();
  await setTimeout(500);
}

/** The processes that run the page and its workers, once the autosave that follows a pause is over. */
async function idleCost(browser: Browser): Promise<Row> {
  const session = await browser.newBrowserCDPSession();
  const busySeconds = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return processInfo
      .filter(({ type }) => type === 'renderer')
      .reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  await setTimeout(2000 * IDLE_SECONDS);
  const before = await busySeconds();
  await setTimeout(1000 * IDLE_SECONDS);
  return under(
    'Share of a core when paused',
    (100 * ((await busySeconds()) - before)) / IDLE_SECONDS,
    1,
    '%',
  );
}

async function firstScreenSize(browser: Browser, address: string): Promise<number> {
  const context = await browser.newContext(DESKTOP);
  const files = new Set<string>();
  context.on(
    'request',
    (request) =>
      request.url().startsWith(address) && files.add(request.url().slice(address.length) || 'index.html'),
  );
  const page = await context.newPage();
  await page.goto(address);
  await page.locator('[data-renderer]').waitFor();
  await page.waitForLoadState('networkidle');
  return (
    [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join('dist/web', file))).length, 0) / 1000
  );
}
