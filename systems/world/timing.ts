/** When in a Step each of a mod's calls belongs. */
import { SYSTEM_ORDER, type SystemName } from '../about.ts';
import type { World } from './world.ts';

export interface Time {
  readonly words: string;
  /** The game's systems that may be the last to have had their turn; `null` is none yet. */
  readonly after: readonly (SystemName | null)[];
}

export const ONCE_FROZEN: Time = { words: 'after freeze', after: SYSTEM_ORDER };
export const ONCE_GROUPED: Time = { words: 'after infect', after: SYSTEM_ORDER.slice(1) };
export const BEFORE_INFECT: Time = { words: 'after freeze and before infect', after: ['freeze'] };
export const BEFORE_ARBITRATE: Time = { words: 'after vote and before arbitrate', after: ['vote'] };
export const BEFORE_COMMIT: Time = { words: 'after life and before commit', after: ['life'] };
export const OUTSIDE_THE_PLAN: Time = {
  words: 'only before freeze or after commit',
  after: ['commit', null],
};

/** Throws, and says where the call belongs, unless it is time for it. */
export function checkTime({ plan: { ran, isOver } }: World, { words, after }: Time, call: string): void {
  const last = isOver || ran.length === 0 ? null : ran[ran.length - 1];
  // A mod makes such calls for every organism, and a loop is much quicker than `includes`.
  for (let at = 0; at < after.length; at++) if (after[at] === last) return;
  throw new Error(`${call} belongs ${words}, not ${last ? `after ${last}` : 'before freeze'}.`);
}
