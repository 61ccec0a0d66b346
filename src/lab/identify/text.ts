import { counted, numeral } from '../../text/names.ts';
import type { Cycle, Identity, Unknown } from './identity.ts';
import { WIDEST } from './open-plane.ts';

/** The answer in a plain sentence or two. */
export function identityText(identity: Identity): string {
  if (identity.kind === 'unknown') return `Unknown: ${unknownText(identity, identity.steps)}.`;
  const { after, steps } = identity;
  if (identity.kind === 'dies') {
    const dies = after === 0 ? 'Nothing is alive here.' : `It dies out after ${counted(after, 'Step')}.`;
    return identity.proved ? dies : `${dies} That is not proved to last: a mod may spawn on the empty plane.`;
  }
  const sentence = `${after === 0 ? 'It' : `After ${counted(after, 'Step')} it`} ${cycleText(identity)}.`;
  if (identity.proved) return sentence;
  return (
    `${sentence} This has repeated so far, up to Step ${numeral(steps)}, but is not proved: ` +
    (identity.dependsOnMod
      ? 'a mod may act otherwise at another site or generation.'
      : 'with both births and fever, it depends on the compasses that newborns draw.')
  );
}

/** Finishes "It …". */
export function cycleText({ kind, period, dx, dy }: Pick<Cycle, 'kind' | 'period' | 'dx' | 'dy'>): string {
  const every = period === 1 ? 'every Step' : `every ${counted(period, 'Step')}`;
  switch (kind) {
    case 'still':
      return 'is still: its shape never changes';
    case 'oscillates':
      return `oscillates: it repeats ${every}, and no body moves`;
    case 'orbits':
      return `orbits: it moves, and is back where it began ${every}`;
    case 'drifts':
      return `drifts ${shiftText(dx, dy)} ${every}`;
  }
}

function shiftText(dx: number, dy: number): string {
  const [across, down] = [dx > 0 ? 'east' : 'west', dy > 0 ? 'south' : 'north'];
  const [wide, tall] = [counted(Math.abs(dx), 'site'), counted(Math.abs(dy), 'site')];
  if (dy === 0) return `${wide} ${across}`;
  if (dx === 0) return `${tall} ${down}`;
  return wide === tall ? `${wide} ${down}-${across}` : `${wide} ${across} and ${tall} ${down}`;
}

function unknownText({ reason }: Unknown, steps: number): string {
  if (reason === 'b0')
    return 'under B0 the whole of an open plane is born at once, so nothing can be taken alone';
  if (reason === 'limit') return `it has neither died nor repeated within ${counted(steps, 'Step')}`;
  return `by Step ${numeral(steps)} it is more than ${numeral(WIDEST)} sites across, too wide to follow`;
}
