import { shapeOf } from './form.ts';
import type { Track } from './track.ts';

/** Life's best-known objects, each with its period and its phase with the fewest cells. Rows are parted by slashes. */
const KNOWN: readonly (readonly [name: string, period: number, rows: string])[] = [
  ['block', 1, 'oo/oo'],
  ['beehive', 1, '.oo/o..o/.oo'],
  ['loaf', 1, '.oo/o..o/.o.o/..o'],
  ['boat', 1, 'oo/o.o/.o'],
  ['ship', 1, 'oo/o.o/.oo'],
  ['tub', 1, '.o/o.o/.o'],
  ['pond', 1, '.oo/o..o/o..o/.oo'],
  ['long boat', 1, 'oo/o.o/.o.o/..o'],
  ['long ship', 1, 'oo/o.o/.o.o/..oo'],
  ['barge', 1, '.o/o.o/.o.o/..o'],
  ['mango', 1, '.oo/o..o/.o..o/..oo'],
  ['eater', 1, 'oo/o.o/..o/..oo'],
  ['snake', 1, 'oo.o/o.oo'],
  ['aircraft carrier', 1, 'oo/o..o/..oo'],
  ['ship-tie', 1, 'oo/o.o/.oo/...oo/...o.o/....oo'],
  ['blinker', 2, 'ooo'],
  ['toad', 2, '.ooo/ooo'],
  ['beacon', 2, 'oo/o/...o/..oo'],
  [
    'pulsar',
    3,
    '..ooo...ooo//o....o.o....o/o....o.o....o/o....o.o....o/..ooo...ooo//..ooo...ooo/o....o.o....o/o....o.o....o/o....o.o....o//..ooo...ooo',
  ],
  ['pentadecathlon', 15, '..o....o/oo.oooo.oo/..o....o'],
  ['glider', 4, '.o/..o/ooo'],
  ['lightweight spaceship', 4, '.o..o/o/o...o/oooo'],
  ['middleweight spaceship', 4, '...o/.o...o/o/o....o/ooooo'],
  ['heavyweight spaceship', 4, '...oo/.o....o/o/o.....o/oooooo'],
  [
    'Gosper glider gun',
    30,
    '........................o/......................o.o/............oo......oo............oo/' +
      '...........o...o....oo............oo/oo........o.....o...oo/oo........o...o.oo....o.o/' +
      '..........o.....o.......o/...........o...o/............oo',
  ],
];

/** A still life's name goes to whatever keeps that shape, even as it sails. Any other needs Life's period too. */
export function nameOf({ phases, period, hasFever }: Track): string | null {
  for (const [name, knownPeriod, rows] of KNOWN) {
    const sites = rows
      .split('/')
      .flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === 'o' ? { x, y } : [])));
    const hasShape = (phase: Track['phases'][number]): boolean =>
      phase.length === sites.length && shapeOf(phase) === shapeOf(sites);
    if (
      knownPeriod === 1
        ? phases.every(hasShape)
        : period === knownPeriod && !hasFever && phases.some(hasShape)
    )
      return name;
  }
  return null;
}
