/** What the built game costs the main thread on the Canvas renderer, and how soon it answers. */
import type { Browser, Page } from '@playwright/test';
import { writeLink } from '../../src/formats/link.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import type { StoredView } from '../../src/formats/view.ts';
import { DESKTOP } from '../browser/support/screens.ts';
import { withBuiltGame } from './built-game.ts';
import { median, printRows, under, type Row } from './report.ts';
import { JAMMED_AT } from './workloads.ts';

const SAMPLES = 7;
const SAMPLE_MILLISECONDS = 700;
const WARM_UP_MILLISECONDS = 2000;
/** The farthest zoom that still has outlines, and so the one with the most of them. */
const WIDEST_WITH_OUTLINES = { x: 512, y: 512, span: 200 };

export async function benchFrames(): Promise<void> {
  printRows(await withBuiltGame(measureFrames));
}

async function measureFrames(browser: Browser, address: string): Promise<Row[]> {
  const rows: Row[] = [];
  const playJam = async (size: number, view: StoredView, measure: (page: Page) => Promise<void>) => {
    const page = await browser.newPage(DESKTOP);
    const scenario = parseScenario({ size, soup: { density: 0.3 }, script: [{ step: JAMMED_AT }] });
    await page.goto(address + writeLink({ scenario }, view));
    await page.getByTestId('status').getByText(`generation ${JAMMED_AT}`).waitFor({ timeout: 120_000 });
    await page.keyboard.press('p');
    await page.waitForTimeout(WARM_UP_MILLISECONDS);
    await measure(page);
    await page.close();
  };
  const record = async (work: string, target: number, sample: () => Promise<number>) => {
    const samples: number[] = [];
    while (samples.length < SAMPLES) samples.push(await sample());
    rows.push(under(work, median(samples), target));
  };
  await playJam(160, { speed: 'max' }, (page) =>
    record('Frame, 160², with outlines', 8, () => frameCost(page)),
  );
  await playJam(1024, { speed: 'max' }, (page) =>
    record('Frame, 1024², whole field', 16, () => frameCost(page)),
  );
  await playJam(1024, { speed: 'max', camera: WIDEST_WITH_OUTLINES }, async (page) => {
    await record('Frame, 1024², with outlines', 16, () => frameCost(page));
    await record('Pan shows, 1024² flat out', 100, () => panDelay(page));
    await record('Stroke shows, 1024² flat out', 100, () => strokeDelay(page));
    await record('Pause shows, 1024² flat out', 100, () => pauseDelay(page));
  });
  return rows;
}

/** All the main thread's processor time, panels and layout included, over the pictures drawn meanwhile. */
async function frameCost(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value;
  const before = await busy();
  const pictures = await page.evaluate(async (milliseconds) => {
    let drawn = 0;
    const observer = new MutationObserver((changes) => (drawn += changes.length));
    observer.observe(document.querySelector('[data-renderer]')!, { attributeFilter: ['data-renderer'] });
    while (drawn < 5) await new Promise((resolve) => setTimeout(resolve, milliseconds));
    observer.disconnect();
    return drawn;
  }, SAMPLE_MILLISECONDS);
  const seconds = (await busy()) - before;
  await session.detach();
  return (1000 * seconds) / pictures;
}

async function panDelay(page: Page) {
  await page.mouse.move(650, 300);
  await page.mouse.down({ button: 'right' });
  const delay = await delayOf(page, 'pointermove', '.stage-field', 'style', () => page.mouse.move(660, 305));
  await page.mouse.up({ button: 'right' });
  return delay;
}

async function strokeDelay(page: Page) {
  await page.locator('.stage-echo').waitFor({ state: 'detached' });
  const delay = await delayOf(page, 'pointerdown', '.stage-echo', 'd', () => page.mouse.down());
  await page.mouse.up();
  return delay;
}

async function pauseDelay(page: Page) {
  const delay = await delayOf(page, 'keydown', '.status .playing', 'class', () => page.keyboard.press('p'));
  await page.keyboard.press('p');
  await page.locator('.status .playing').waitFor();
  return delay;
}

/** From an input event to the end of the first screen frame in which an element's attribute has changed. */
async function delayOf(
  page: Page,
  event: string,
  selector: string,
  attribute: string,
  act: () => Promise<void>,
) {
  const watch = await page.evaluateHandle(
    ([type, watched, name]) => {
      const before = document.querySelector(watched)?.getAttribute(name);
      const input = new Promise<Event>((resolve) => addEventListener(type, resolve, { once: true }));
      const delay = input.then(async ({ timeStamp }) => {
        do await new Promise((resolve) => requestAnimationFrame(() => resolve(null)));
        while (document.querySelector(watched)?.getAttribute(name) === before);
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - timeStamp;
      });
      return { delay };
    },
    [event, selector, attribute],
  );
  await act();
  return watch.evaluate(({ delay }) => delay);
}
