import { ALL_OF, counted, every, numeral } from '../../text/names.ts';
import { groupedBy } from './grouped.ts';
import { WIDEST, type Cycle, type Identity, type Tally, type Thing, type Unknown } from './identity.ts';

const NOUNS = {
  still: 'still life',
  oscillates: 'oscillator',
  orbits: 'orbiter',
  drifts: 'drifter',
  emits: 'emitter',
  dies: 'spark',
};
/** A sentence names this many sorts of object, and counts the rest. */
const MOST_NAMED = 8;

/** The answer in a few plain sentences. */
export function identityText(identity: Identity): string {
  return [fateText(identity), doubtText(identity)].filter(Boolean).join(' ');
}

export function fateText(identity: Identity): string {
  if (identity.kind === 'unknown') return `Unknown: ${unknownText(identity, identity.steps)}.`;
  const { after, objects } = identity;
  if (identity.kind === 'dies')
    return after === 0 ? 'Nothing is alive here.' : `It dies out after ${counted(after, 'Step')}.`;
  const it = after === 0 ? 'It' : `After ${counted(after, 'Step')} it`;
  if (identity.kind === 'settles')
    return `${it} ${after === 0 ? 'is' : 'settles into'} ${counted(identity.population, 'organism')}: ${listText(objects)}.`;
  const isOne = objects.length <= 1 && !(objects[0]?.count > 1);
  const fate = identity.kind === 'emits' ? `emits ${emissionsText(objects)}` : cycleText(identity);
  return `${it} ${fate}.${isOne ? '' : ` It is made of ${listText(objects)}.`}`;
}

/** Why the answer is not proved; empty if it is, or if there is no answer. */
export function doubtText(identity: Identity): string {
  if (identity.proved || identity.kind === 'unknown') return '';
  if (identity.kind === 'dies') return 'That is not proved to last: a mod may spawn on the empty plane.';
  const isCycle = identity.kind !== 'settles' && identity.kind !== 'emits';
  const soFar = `This has ${isCycle ? 'repeated' : 'held'} so far, up to Step ${numeral(identity.steps)}, but is not proved`;
  if (identity.dependsOnMod)
    return `${soFar}: a mod may act otherwise at another site or generation${isCycle ? '' : ', or from afar'}.`;
  if (identity.kind === 'emits' && identity.period === null) return `${soFar}: no exact period was found.`;
  return `${soFar}: with both births and fever, it depends on the compasses that newborns draw.`;
}

/** Such as "block", or "orbiter of 5" for a thing with no name. */
export function nounOf({ name, kind, organisms }: Thing, count = 1): string {
  const noun = name ?? NOUNS[kind];
  const plural = noun.endsWith('loaf') ? noun.replace(/f$/, 'ves') : `${noun}s`;
  return `${count === 1 ? noun : plural}${name ? '' : ` of ${numeral(organisms.length)}`}`;
}

/** Such as "south 4 in 16"; empty for what stays. */
export function courseText({ period, dx, dy }: Pick<Thing, 'period' | 'dx' | 'dy'>): string {
  if (period === null || dx === null || dy === null || (dx === 0 && dy === 0)) return '';
  const [across, down] = [dx > 0 ? 'east' : 'west', dy > 0 ? 'south' : 'north'];
  const [wide, tall] = [Math.abs(dx), Math.abs(dy)];
  const straight = dy === 0 ? `${across} ${wide}` : `${down}${dx === 0 ? '' : `-${across}`} ${tall}`;
  const isStraight = dx === 0 || dy === 0 || wide === tall;
  return `${isStraight ? straight : `${across} ${wide} and ${down} ${tall}`} in ${numeral(period)}`;
}

/** What some emitters give off, and how often. */
export function emissionsText(emitters: readonly Tally[]): string {
  const parts = emitters.flatMap(({ emits, period, count }) => {
    const lines = emits.map((one) => ({ one, line: `${one.id} ${courseText(one)} ${one.every}` }));
    return groupedBy(lines, ({ line }) => line).map((alike) => {
      const { one } = alike[0];
      const often = `${period === null ? 'about ' : ''}${every(one.every)}`;
      const course = count === 1 ? courseText(one) : '';
      return { what: `${someText(one, alike.length * count)}${course && ` (going ${course})`}`, often };
    });
  });
  return groupedBy(parts, ({ often }) => often)
    .map((all) => `${ALL_OF.format(all.map(({ what }) => what))} ${all[0].often}`)
    .join(', and ');
}

function listText(objects: readonly Tally[]): string {
  const named = objects.slice(0, MOST_NAMED).map((tally) => {
    const going = tally.courses.length === 1 ? ` going ${courseText(tally)}` : '';
    return someText(tally, tally.count) + going;
  });
  const others = objects.slice(MOST_NAMED).reduce((sum, { count }) => sum + count, 0);
  return ALL_OF.format(others > 0 ? [...named, counted(others, 'other object')] : named);
}

function someText(thing: Thing, count: number): string {
  const noun = nounOf(thing, count);
  return `${count > 1 ? numeral(count) : /^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Finishes "It …". */
export function cycleText({ kind, period, dx, dy }: Pick<Cycle, 'kind' | 'period' | 'dx' | 'dy'>): string {
  switch (kind) {
    case 'still':
      return 'is still: its shape never changes';
    case 'oscillates':
      return `oscillates: it repeats ${every(period)}, and no body moves`;
    case 'orbits':
      return `orbits: it moves, and is back where it began ${every(period)}`;
    case 'drifts':
      return `drifts ${shiftText(dx, dy)} ${every(period)}`;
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
