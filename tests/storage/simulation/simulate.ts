import fc from 'fast-check';
import { ELSEWHERE, HABITS, IN_MY_RUNS, IN_SANDBOX, MISHAPS } from './actions.ts';
import { Player } from './player.ts';

const ACTIONS = { ...IN_SANDBOX, ...ELSEWHERE, ...IN_MY_RUNS, ...MISHAPS, ...HABITS };
const COMMON = [
  'draw',
  'draw',
  'draw',
  'step',
  'rewind',
  'undo',
  'build',
  'build',
  'export',
  'import',
  'reload',
  'mend everything',
];
export const scripts = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), ...COMMON), fc.nat(2), fc.nat(99)),
  {
    maxLength: 40,
    size: 'max',
  },
);

/** Whatever a person made is on screen, stored, or was deleted by them, or the page has said that it is not stored. */
export async function expectNothingLost(hasLocks: boolean, script: [string, number, number][]) {
  const player = new Player();
  player.browser.hasLocks = hasLocks;
  await player.open();
  for (const [name, page, number] of script) {
    await ACTIONS[name](player, player.pages[page % player.pages.length], number);
    await player.wait();
    await player.expectNothingLost();
  }
  // Once storage works again, it catches up by itself.
  MISHAPS['mend everything'](player, player.pages[0], 0);
  for (const { store } of player.pages) store.send({ type: 'pause' });
  await player.wait(12_000);
  await player.expectNothingLost(false);
}
