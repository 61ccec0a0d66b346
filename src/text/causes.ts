/** What a mod did, in words. */
import type { Cause } from '../../systems/index.ts';

const DONE: Record<Cause['kind'], string> = {
  kill: 'killed',
  spawn: 'spawned',
  move: 'moved',
  exempt: 'kept out of the fever',
  steer: 'steered',
  spare: 'spared',
  preventBirth: 'prevented',
};

/** Such as "spared by the mod NAME (its reason)". */
export function causeText({ kind, mod, reason }: Cause): string {
  return `${DONE[kind]} by ${mod === null ? 'a system' : `the mod ${mod}`}${reason ? ` (${reason})` : ''}`;
}

/** The last of one kind. */
export function causeAmong(causes: readonly Cause[], wanted: Cause['kind']): Cause | undefined {
  return causes.findLast(({ kind }) => kind === wanted);
}
