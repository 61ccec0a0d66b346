/** The page's longest task in each of the heaviest things that a player can do, on a jammed field of the largest size. */
import { setTimeout } from 'node:timers/promises';
import type { Browser, Locator, Page } from '@playwright/test';
import { writeLink } from '../../src/formats/link.ts';
import { parseScenario, type Scenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { bodyPlane } from '../../src/session/picture-layers.ts';
import { bodySizes, decide, listSites, pointOf, type Point } from '../../systems/index.ts';
import { DESKTOP } from '../browser/support/screens.ts';
import { withBuiltGame } from './built-game.ts';
import { inUnit, printRows, under, type Row } from './report.ts';

const SIZE = 1024;
const LONGEST_MILLISECONDS = 200;
/** Long enough for the autosave and the checkpoint that follow an edit. */
const SETTLE_MILLISECONDS = 8000;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Processor time, in microseconds. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

export function benchFreezes(): Promise<void> {
  return withBuiltGame(async (browser, address) => {
    const page = await browser.newPage({ ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] });
    page.setDefaultTimeout(300_000);
    const rows: Row[] = [];
    for (const [work, act] of Object.entries(actionsOn(page, address))) {
      const { longest, seconds } = await measure(browser, page, act);
      const heap = await heapOf(page);
      const row = under(work, longest, LONGEST_MILLISECONDS);
      rows.push({
        ...row,
        measured: `${row.measured} of ${inUnit(seconds, 's')}, then ${inUnit(heap, 'MB')}`,
      });
    }
    printRows(rows);
  });
}

function actionsOn(page: Page, address: string): Record<string, () => Promise<unknown>> {
  const scenario = parseScenario({ size: SIZE, soup: { density: 0.3 }, script: [{ step: 70 }] });
  const selection = patientInLargestBody(scenario);
  const button = (name: string): Locator => page.getByRole('button', { name, exact: true }).first();
  const status = page.getByTestId('status');
  const keys = async (...names: string[]): Promise<void> => {
    for (const name of names) await page.keyboard.press(name);
  };
  const moveTo = async (share: number): Promise<void> => {
    const { x, y, width, height } = (await page.locator('.stage-field:visible').boundingBox())!;
    await page.mouse.move(x + share * width, y + share * height, { steps: 5 });
  };
  const drag = async (from: number, to: number): Promise<void> => {
    await moveTo(from);
    await page.mouse.down();
    await moveTo(to);
    await page.mouse.up();
  };
  /** Waits for the population to change. */
  const edit = async (act: () => Promise<unknown>): Promise<void> => {
    const [before] = /[\d,]+ alive/.exec(await status.innerText())!;
    await act();
    await status.filter({ hasNotText: before }).waitFor();
  };
  const atGeneration70 = (): Promise<void> =>
    status.filter({ hasText: /generation\s+70/i, hasNotText: 'Replaying' }).waitFor();

  return {
    async 'Open a link at generation 70'() {
      await page.goto(address + writeLink({ scenario }, { selection }));
      await atGeneration70();
    },
    async 'Trace a fever through the largest body, and move the pointer'() {
      await keys('s');
      await status.filter({ hasText: /generation\s+71/i }).waitFor();
      await page.locator('summary', { hasText: 'Life story' }).click();
      await page.getByRole('button', { name: /fever come from/ }).click();
      await button('Stop tracing').waitFor();
      await moveTo(0.3);
    },
    async 'Stop tracing, and go to an event'() {
      await button('Stop tracing').click();
      await page.locator('summary', { hasText: 'Life story' }).click();
      await keys('Escape', 'j');
      await page.getByText(/Coming in Step/).waitFor();
      await moveTo(0.5);
      await button('Events').click();
      await page.getByRole('slider', { name: 'Generation' }).fill('70');
      await atGeneration70();
      await keys('0');
    },
    async 'Copy the whole field'() {
      await keys('m');
      await drag(0.001, 0.998);
      await keys('Control+c');
      await page.getByText(/^Copied/).waitFor();
    },
    async 'Carry it, and take that back'() {
      await drag(0.5, 0.6);
      await setTimeout(SETTLE_MILLISECONDS);
      await keys('Control+z', 'Escape');
    },
    async 'Take the copy in hand, turn it, and see it in the palette'() {
      await keys('Control+v');
      await button('Put the stamp away').waitFor();
      await moveTo(0.4);
      await keys('r', 't');
      await button('Your copy').click();
      await moveTo(0.5);
    },
    'Place it': () => edit(() => drag(0.45, 0.45)),
    'Undo that': () => edit(() => keys('Control+z')),
    'Redo it': () => edit(() => keys('Control+Shift+z')),
    async 'Erase a stroke after it'() {
      await keys('e');
      await edit(() => drag(0.2, 0.8));
    },
    async 'Save file'() {
      await button('Share').click();
      await page.getByRole('dialog').getByText('More', { exact: true }).click();
      await Promise.all([page.waitForEvent('download'), button('Save file').last().click()]);
    },
    async 'Copy RLE'() {
      await page.getByRole('tab', { name: 'Forum' }).click();
      await button('Copy RLE').click();
      await page.getByText('RLE copied.').waitFor();
      await keys('Escape');
    },
    async 'Paste that text, and place it'() {
      await keys('Control+v');
      await page.getByText('now your stamp').waitFor();
      await edit(() => drag(0.3, 0.3));
    },
    async 'Export everything'() {
      await button('My runs').click();
      await Promise.all([page.waitForEvent('download'), button('Export everything').click()]);
    },
    async Reload() {
      await page.reload();
      await atGeneration70();
    },
  };
}

/** One who falls ill in the next Step, and so has the whole body's carriers to trace. */
function patientInLargestBody(scenario: Scenario): Point {
  const run = new Run({ scenario }, 0);
  run.settle();
  const { world } = run;
  const { bodies } = decide(world);
  const sizes = bodySizes(bodies);
  const largest = bodyPlane(world, sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size))));
  return pointOf(
    world.field,
    listSites(largest).find((site) => world.columns.infection[world.index.entities[site]] === 0)!,
  );
}

async function measure(
  browser: Browser,
  page: Page,
  act: () => Promise<unknown>,
): Promise<{ longest: number; seconds: number }> {
  await browser.startTracing(page, { categories: ['toplevel'] });
  const start = performance.now();
  await act();
  const seconds = (performance.now() - start) / 1000;
  await setTimeout(SETTLE_MILLISECONDS);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const threadOf = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const pages = new Set(traceEvents.filter(({ args }) => args.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => pages.has(threadOf(event)));
  return { longest: tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000, seconds };
}

/** Of the page's own thread, with its buffers. */
async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 1e6;
}
