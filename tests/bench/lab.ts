/** What a second worker adds on the command line, and how soon the Atlas shows its default map. */
import { execFileSync } from 'node:child_process';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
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

export async function benchLab(): Promise<void> {
  await build({ mode: 'node', logLevel: 'warn' });
  const speedups = Object.entries(JOBS).map(([work, command]) => speedupOf(work, command.split(' ')));
  printRows([...speedups, ...(await withBuiltGame(atlasTimes))]);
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

async function atlasTimes(browser: Browser, address: string): Promise<Row[]> {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const page = await browser.newPage(DESKTOP);
    await page.goto(address);
    await page.getByTestId('status').waitFor();
    rounds.push(await page.getByRole('link', { name: 'Atlas' }).evaluate(pressAndTime));
    await page.close();
  }
  return [
    under('Atlas, from the press to the first tile', median(rounds.map(({ first }) => first)), 1000),
    under('Atlas, to the whole map of 105 runs', median(rounds.map(({ whole }) => whole)) / 1000, 20, 's'),
  ];
}

/** Runs in the page, so that the times hold no round trips to the browser. */
async function pressAndTime(link: HTMLElement) {
  const start = performance.now();
  const until = async (isSo: () => unknown) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  link.click();
  const first = await until(() => document.querySelector('.atlas .tiles canvas'));
  return { first, whole: await until(() => !document.querySelector('.atlas .work progress')) };
}
