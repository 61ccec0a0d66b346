/** When in a Step each of a mod's calls belongs. */
import { SYSTEM_ORDER, type SystemName } from '../about.ts';
import type { World } from './world.ts';

/** Each kind of call, with the game's systems that may be the last to have had their turn; `null` is none yet. */
const TIMES = {
  counts: { words: 'after freeze', after: SYSTEM_ORDER },
  bodies: { words: 'after infect', after: SYSTEM_ORDER.slice(1) },
  exempt: { words: 'after freeze and before infect', after: ['freeze'] },
  steer: { words: 'after vote and before arbitrate', after: ['vote'] },
  life: { words: 'after life and before commit', after: ['life'] },
  change: { words: 'only before freeze or after commit', after: [null, 'commit'] },
} satisfies Record<string, { words: string; after: readonly (SystemName | null)[] }>;

/** Throws, and says where the call belongs, unless it is time for it. */
export function checkTime({ plan: { ran, isOver } }: World, kind: keyof typeof TIMES, call: string): void {
  const last = isOver || ran.length === 0 ? null : ran[ran.length - 1];
  const { words, after } = TIMES[kind];
  if ((after as readonly (SystemName | null)[]).includes(last)) return;
  throw new Error(`${call} belongs ${words}, not ${last ? `after ${last}` : 'before freeze'}.`);
}
