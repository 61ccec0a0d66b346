/** What the built game costs the main thread on the Canvas renderer, and how soon it answers. */
import type { Browser, BrowserContextOptions, Page } from '@playwright/test';
import { writeLink } from '../../src/formats/link.ts';
import { parseScenario, type Scenario } from '../../src/formats/scenario.ts';
import type { StoredView } from '../../src/formats/view.ts';
import { ontoField } from '../../src/session/brush.ts';
import { compassOfPath } from '../../src/session/throw.ts';
import { DOODLE, FIRST_SCREEN, presetCalled } from '../../src/ui/panels/collection/presets.ts';
import { DESKTOP } from '../browser/support/screens.ts';
import { doodle } from '../content/doodles.ts';
import { withBuiltGame } from './built-game.ts';
import { inUnit, median, printRows, under, type Row } from './report.ts';
import { JAMMED_AT } from './workloads.ts';

const SAMPLES = 5;
/** An input falls anywhere in a screen frame, and in the Step under way, so its delay varies far more than a frame's cost. */
const INPUT_SAMPLES = 21;
const SAMPLE_MILLISECONDS = 700;
const WARM_UP_MILLISECONDS = 2000;
/** The farthest zoom that still has outlines, and so the one with the most of them. */
const WIDEST_WITH_OUTLINES = { x: 512, y: 512, span: 200 };
const LARGE_SCREEN = { viewport: { width: 2560, height: 1440 }, deviceScaleFactor: 2 };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const PHONE_SLOWDOWN = 4;
const MOST_TIMES_THE_FLOOR = 1.3;
/** Their strokes have about 250 sites in all. */
const DOODLE_SEEDS = [1, 2, 3, 4, 5];

const jam = (size: number) => parseScenario({ size, soup: { density: 0.3 }, script: [{ step: JAMMED_AT }] });
const RAFTS = presetCalled('rafts');
const SCENES: [name: string, scenario: Scenario, view: StoredView][] = [
  ['first screen', FIRST_SCREEN.scenario, FIRST_SCREEN.view],
  ['Doodle', withStrokes(DOODLE.scenario), DOODLE.view],
  ['Rafts', RAFTS.scenario, RAFTS.view],
  ['160² jam', jam(160), {}],
  ['160² jam flat out', jam(160), { speed: 'max' }],
];

function withStrokes(scenario: Scenario): Scenario {
  const script = DOODLE_SEEDS.flatMap((seed) => doodle(seed, scenario.size)).map((path) => ({
    brush: { tool: 'paint' as const, sites: ontoField(path, scenario), traits: compassOfPath(path) },
  }));
  return { ...scenario, script };
}

export async function benchFrames(): Promise<void> {
  printRows(await withBuiltGame(measureFrames));
}

async function measureFrames(browser: Browser, address: string): Promise<Row[]> {
  const play = async (screen: BrowserContextOptions, scenario: Scenario, view: StoredView) => {
    const page = await browser.newPage(screen);
    await page.goto(address + writeLink({ scenario }, view));
    const generation = scenario.script.some((entry) => 'step' in entry) ? JAMMED_AT : 0;
    await page.getByTestId('status').getByText(`generation ${generation}`).waitFor({ timeout: 120_000 });
    await page.keyboard.press('p');
    await page.waitForTimeout(WARM_UP_MILLISECONDS);
    return page;
  };
  const rows: Row[] = [];
  for (const [name, scenario, view] of SCENES) {
    const page = await play(LARGE_SCREEN, scenario, view);
    const cost = await medianOf(() => frameCost(page));
    const drawn = await page.locator('.stage-display canvas').evaluateAll(extentOf);
    await page.goto('about:blank');
    await page.evaluate(drawFloor, drawn);
    const floor = await medianOf(() => frameCost(page));
    await page.close();
    rows.push({
      work: `Frame, 2560 × 1440, ${name}`,
      measured: inUnit(cost, 'ms'),
      ratio: `${inUnit(cost / floor, '×')} of ${inUnit(floor, 'ms')}`,
      target: `at most ${MOST_TIMES_THE_FLOOR}×`,
      met: cost <= MOST_TIMES_THE_FLOOR * floor,
    });
  }
  for (const [name, scenario, view] of SCENES.slice(0, -1)) {
    const page = await play(PHONE, scenario, view);
    const [work, cost] = [
      `Frame, slow phone, ${name}`,
      await medianOf(() => frameCost(page, PHONE_SLOWDOWN)),
    ];
    rows.push(scenario === RAFTS.scenario ? { work, measured: inUnit(cost, 'ms') } : under(work, cost, 16));
    await page.close();
  }
  const whole = await play(DESKTOP, jam(1024), { speed: 'max' });
  rows.push(under('Frame, 1024², whole field', await medianOf(() => frameCost(whole)), 16));
  await whole.close();
  const page = await play(DESKTOP, jam(1024), { speed: 'max', camera: WIDEST_WITH_OUTLINES });
  rows.push(under('Frame, 1024², 200 sites high', await medianOf(() => frameCost(page)), 16));
  for (const [name, delay] of Object.entries({ Pan: panDelay, Stroke: strokeDelay, Pause: pauseDelay }))
    rows.push(under(`${name} shows, 1024² flat out`, await medianOf(() => delay(page), INPUT_SAMPLES), 100));
  return rows;
}

async function medianOf(sample: () => Promise<number>, count = SAMPLES) {
  const samples: number[] = [];
  while (samples.length < count) samples.push(await sample());
  return median(samples);
}

/** Of canvases that lie side by side, in CSS pixels. */
function extentOf(canvases: HTMLCanvasElement[]) {
  const width = canvases.reduce((sum, canvas) => sum + canvas.width, 0);
  return { width: width / devicePixelRatio, height: canvases[0].height / devicePixelRatio };
}

/** The least that a frame can be: one unsmoothed copy of a 120² field over as many pixels as the game draws, and forty sprites. */
function drawFloor({ width, height }: { width: number; height: number }) {
  const contextOf = (across: number, down: number) =>
    Object.assign(document.createElement('canvas'), { width: across, height: down }).getContext('2d')!;
  const [field, sprite] = [contextOf(120, 120), contextOf(32, 32)];
  const stage = contextOf(width * devicePixelRatio, height * devicePixelRatio);
  for (const context of [field, sprite]) context.fillRect(0, 0, 120, 120);
  stage.canvas.style.width = `${width}px`;
  stage.imageSmoothingEnabled = false;
  document.body.append(stage.canvas);
  const draw = () => {
    stage.drawImage(field.canvas, 0, 0, stage.canvas.width, stage.canvas.height);
    for (let at = 0; at < 40; at++) stage.drawImage(sprite.canvas, 50 * at, 40 * at);
    stage.canvas.dataset.renderer = 'floor';
    requestAnimationFrame(draw);
  };
  draw();
}

/** All the main thread's processor time, panels and layout included, over the pictures drawn meanwhile. */
async function frameCost(page: Page, slowdown = 1) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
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
  await page.locator('[data-strokes="0"]').waitFor();
  const delay = await delayOf(page, 'pointerdown', '.stage-field', 'data-strokes', () => page.mouse.down());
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
