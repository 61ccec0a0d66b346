/** What a second worker adds on the command line, what the measures cost, and how soon the Atlas shows a map and a curve. */
import { execFileSync } from 'node:child_process';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import { Run } from '../../src/history/run.ts';
import { overview } from '../../src/lab/sweep/atlas.ts';
import { playRun } from '../../src/lab/sweep/play.ts';
import { READY_MADE } from '../../src/lab/sweep/ready-made.ts';
import { countRuns, scenarioOfRun, type Sweep } from '../../src/lab/sweep/sweep.ts';
import { DESKTOP } from '../browser/support/screens.ts';
import { withBuiltGame } from './built-game.ts';
import { inUnit, median, printRows, timeOf, under, type Row } from './report.ts';

/** Long enough that starting Node and warming up each worker are a small part. */
const JOBS = {
  'Sweep of 300 runs': 'sweep - --density 0.25 --vary threshold=2..6 --vary duration=1..12 --seeds 5',
  'Find over 100,000 starts': 'find --starts 100000 --csv',
};
const ROUNDS = 3;
const LEAST_SPEEDUP = 1.7;
const MOST_COST = 1.3;

export async function benchLab(): Promise<void> {
  await build({ mode: 'node', logLevel: 'warn' });
  const speedups = Object.entries(JOBS).map(([work, command]) => speedupOf(work, command.split(' ')));
  const costs = [costOf('overview', overview()), costOf('town', READY_MADE[0].request().sweep)];
  printRows([...speedups, ...costs, ...(await withBuiltGame(atlasTimes))]);
}

/** Whole commands, start-up included, taking turns so that a change in load falls on both. */
function speedupOf(work: string, words: string[]): Row {
  const secondsOn = (workers: string) => {
    const command = ['dist/node/shared-fever.js', ...words, '--workers', workers];
    return timeOf(() => execFileSync(process.execPath, command, { input: '{}', stdio: 'pipe' })) / 1000;
  };
  const rounds = Array.from({ length: ROUNDS }, () => ['1', '2'].map(secondsOn));
  const [one, two] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  return {
    work: `${work}, on one worker and on two`,
    measured: `${inUnit(one, 's')}, ${inUnit(two, 's')}`,
    ratio: inUnit(one / two, '×'),
    target: `at least ${LEAST_SPEEDUP}×`,
    met: one / two >= LEAST_SPEEDUP,
  };
}

/** Against the same runs with no measure at all. */
function costOf(name: string, whole: Sweep): Row {
  const sweep = { ...whole, seeds: 1 };
  const timeOfAll = (play: (index: number) => unknown) =>
    timeOf(() => Array.from({ length: countRuns(sweep) }, (_, index) => void play(index)));
  const bare = (index: number) =>
    new Run({ scenario: scenarioOfRun(sweep, index), generation: sweep.steps }, 0).settle();
  const rounds = Array.from({ length: 2 * ROUNDS + 1 }, () =>
    [bare, (index: number) => playRun(sweep, index)].map(timeOfAll),
  );
  const [plain, measured] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
  return {
    work: `The runs of the ${name}, bare and with every measure`,
    measured: `${inUnit(plain, 'ms')}, ${inUnit(measured, 'ms')}`,
    ratio: inUnit(measured / plain, '×'),
    target: `at most ${MOST_COST}×`,
    met: measured / plain <= MOST_COST,
  };
}

async function atlasTimes(browser: Browser, address: string): Promise<Row[]> {
  const [rounds, curves] = [[], []] as { first: number; whole: number }[][];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage(DESKTOP);
    await page.goto(address);
    await page.getByTestId('status').waitFor();
    rounds.push(await page.getByRole('link', { name: 'Atlas' }).evaluate(pressAndTime, '.tiles canvas'));
    // The curve's third path is its first dot, after the grid and the axis.
    const curve = page.getByRole('button', { name: READY_MADE[0].label });
    curves.push(await curve.evaluate(pressAndTime, '.sheet .chart path:nth-of-type(3)'));
    await page.close();
  }
  return [
    under('Atlas, from the press to the first tile', median(rounds.map(({ first }) => first)), 1000),
    under('Atlas, to the whole map of 105 runs', median(rounds.map(({ whole }) => whole)) / 1000, 20, 's'),
    under('A curve of the town, to its first point', median(curves.map(({ first }) => first)), 1000),
    under('The same, to all 11 values by 20 seeds', median(curves.map(({ whole }) => whole)) / 1000, 10, 's'),
  ];
}

/** Runs in the page, so that the times hold no round trips to the browser. */
async function pressAndTime(link: HTMLElement, firstResult: string) {
  const start = performance.now();
  const until = async (isSo: () => unknown) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  link.click();
  const first = await until(() => document.querySelector(`.atlas ${firstResult}`));
  return { first, whole: await until(() => !document.querySelector('.atlas .map-work progress')) };
}
