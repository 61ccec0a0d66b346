import { DEFAULT_TRAITS, type Organism, type Traits } from '../../systems/index.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { identify } from '../../src/lab/identify/identify.ts';
import { takeSpecimen } from '../../src/lab/identify/specimen.ts';
import { Run } from '../../src/history/run.ts';

export const BLOCK = 'oo/oo';
export const BLINKER = 'ooo';
export const GLIDER = '.o./..o/ooo';
export const GUN = [
  '........................o',
  '......................o.o',
  '............oo......oo............oo',
  '...........o...o....oo............oo',
  'oo........o.....o...oo',
  'oo........o...o.oo....o.o',
  '..........o.....o.......o',
  '...........o...o',
  '............oo',
].join('/');
export const PLAIN = { threshold: null };
export const DRIFTING = { duration: 7, break: 1, interval: 1 };

/** Rows are parted by slashes. Sites wrap round a field of `size`. */
export function shape(
  rows: string,
  left: number,
  top: number,
  traits: Partial<Traits> = {},
  size = Infinity,
): Organism[] {
  return rows
    .split('/')
    .flatMap((row, y) =>
      row
        .split('')
        .flatMap((mark, x) =>
          mark === 'o' ? [{ x: (left + x) % size, y: (top + y) % size, ...DEFAULT_TRAITS, ...traits }] : [],
        ),
    );
}

export function played(scenario: object) {
  const run = new Run({ scenario: parseScenario(scenario) }, 0);
  run.settle();
  return run.world;
}

export function identified(scenario: object, stepLimit = 2000) {
  return identify(takeSpecimen(played(scenario)), stepLimit);
}
