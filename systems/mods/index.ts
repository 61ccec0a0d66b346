/** The mods that come with the game, in the order in which the page lists them. Nothing else knows one by name. */
import type { AnyMod } from '../mod.ts';
import bounce from './bounce.ts';
import hermits from './hermits.ts';
import immunity from './immunity.ts';
import oldAge from './old-age.ts';
import oneRing from './one-ring.ts';
import quarantine from './quarantine.ts';

export const STOCK_MODS: readonly AnyMod[] = [oneRing, hermits, immunity, oldAge, bounce, quarantine];
