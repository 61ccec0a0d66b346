/** The selected organism's next Steps, found by letting a second world go ahead. */
import {
  has,
  headingBetween,
  NOWHERE,
  pointOf,
  siteAfter,
  siteAt,
  takeSnapshot,
  type Point,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import { Cursor } from '../history/cursor.ts';
import { affordableSteps } from '../history/keyframes.ts';
import { distance, momentAt, type Entry } from '../history/moment.ts';
import type { Run } from '../history/run.ts';
import { unlessModFails } from './fault.ts';
import type { Forecast, ForecastStep } from './picture.ts';

export const FORECAST_STEPS = 24;
/** How long one frame may wait for the forecast. The next frame goes on from where it stopped. */
const MILLISECONDS = 10;
/** A larger population gets no forecast, since merely copying it would take longer than `MILLISECONDS`. */
const MOST_ORGANISMS = 30_000;
/** Faster than this, in Steps a second, the run would be past the forecast before anyone had read it. */
const FASTEST = 30;

interface Lookahead {
  /** The end of the log that it follows. */
  readonly entry: Entry;
  readonly cursor: Cursor;
  /** What ends the organism after the last of `steps`, or else the run, if anything does. */
  end: 'step' | 'edit' | 'fault' | null;
  /** The generation of the first of `steps`, which is the present. */
  from: number;
  readonly steps: ForecastStep[];
}

export class Forecaster {
  private ahead: Lookahead | null = null;

  constructor(
    private readonly run: Run,
    private readonly now: () => number,
  ) {}

  /** Whether the last forecast was cut short by the clock. */
  get isUnfinished(): boolean {
    const { ahead } = this;
    return (
      ahead?.end === null &&
      ahead.steps.length <= FORECAST_STEPS &&
      ahead.cursor.moment.generation < LIMITS.steps
    );
  }

  /** `speed` is 0 while paused. */
  take(point: Point | null, speed: number): Forecast | null {
    const { world, moment, entries } = this.run;
    const deadline = this.now() + MILLISECONDS;
    // After a rewind the log may hold edits that are still to come, and those are work too.
    const work = distance(moment, momentAt(entries, moment.generation + FORECAST_STEPS));
    const affordable =
      speed <= FASTEST &&
      world.index.population <= MOST_ORGANISMS &&
      work <= affordableSteps(world) &&
      this.run.editsLeft === 0;
    if (!point || !affordable || !has(world.index.occupied, siteAt(world.field, ...point)))
      return (this.ahead = null);

    const ahead = (this.ahead = this.caughtUp(point) ?? this.start(point));
    while (this.isUnfinished) {
      extend(ahead, entries);
      if (this.now() >= deadline) break;
    }
    return { steps: ahead.steps.slice(1), dies: ahead.end === 'step' };
  }

  /** What has been worked out so far, if the run has only moved along it. */
  private caughtUp([x, y]: Point): Lookahead | null {
    const { ahead, run } = this;
    const here = ahead?.steps[run.generation - ahead.from];
    if (ahead?.entry !== run.branch.last || here?.x !== x || here.y !== y) return null;
    ahead.steps.splice(0, run.generation - ahead.from);
    ahead.from = run.generation;
    return ahead;
  }

  private start([x, y]: Point): Lookahead {
    const { world, moment, branch, entries } = this.run;
    const present = { ...moment, snapshot: takeSnapshot(world, { withEvidence: false }) };
    const cursor = Cursor.at(present, branch.origin, entries);
    const steps = [{ x, y, direction: null, recovering: false }];
    return { entry: branch.last, cursor, end: null, from: moment.generation, steps };
  }
}

function extend(ahead: Lookahead, entries: readonly Entry[]): void {
  const { cursor, steps } = ahead;
  const { field } = cursor.world;
  const from = siteAt(field, steps.at(-1)!.x, steps.at(-1)!.y);
  const journal = unlessModFails(() => cursor.advance(entries));
  if (!journal) return void (ahead.end = 'fault');
  const stepped = siteAfter(journal, from);
  const recovering = has(cursor.world.lastStep!.start.recovering, from);
  const site = [...cursor.walk(entries)].reduce((before, edit) => siteAfter(edit, before), stepped);
  const [x, y] = pointOf(field, site);
  if (site === NOWHERE) ahead.end = stepped === NOWHERE ? 'step' : 'edit';
  else steps.push({ x, y, direction: headingBetween(field, from, stepped), recovering });
}
