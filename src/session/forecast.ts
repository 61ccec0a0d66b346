/** The selected organism's next Steps, found by letting a second world go ahead. */
import { has, MOVES, numberAt, pointOf, siteAt, takeSnapshot, type Point } from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import { Follower } from '../history/follower.ts';
import { affordableSteps } from '../history/keyframes.ts';
import { distance, momentAt, type Entry } from '../history/moment.ts';
import type { Run } from '../history/run.ts';
import type { Forecast, ForecastStep } from './picture.ts';
import { Replay } from './replay.ts';

export const FORECAST_STEPS = 24;
/** How long one frame may wait for the forecast. The next frame goes on from where it stopped. */
const MILLISECONDS = 10;
/** Merely copying a larger population would overrun that. */
const MOST_ORGANISMS = 30_000;
/** Faster than this, in Steps a second, the run would be past the forecast before anyone had read it. */
const FASTEST = 30;

interface Lookahead {
  /** The end of the log that it follows. */
  readonly entry: Entry;
  readonly replay: Replay;
  readonly follower: Follower;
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
      ahead?.follower.end === null &&
      ahead.steps.length <= FORECAST_STEPS &&
      ahead.replay.moment.generation < LIMITS.steps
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
      extend(ahead);
      if (this.now() >= deadline) break;
    }
    return { steps: ahead.steps.slice(1), dies: Boolean(ahead.follower.end?.evidence) };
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
    const { run } = this;
    const replay = new Replay(run, {
      ...run.moment,
      snapshot: takeSnapshot(run.world, { withEvidence: false }),
    });
    const follower = (replay.watcher = new Follower({ ...run.moment, site: siteAt(run.world.field, x, y) }));
    const steps = [{ x, y, direction: null, recovering: false }];
    return { entry: run.branch.last, replay, follower, from: run.generation, steps };
  }
}

function extend({ replay, follower, steps }: Lookahead): void {
  const from = follower.seen.site;
  let step: Omit<ForecastStep, 'x' | 'y'> = steps[0];
  replay.advance(({ evidence }) => {
    const direction = has(evidence.outcomes[MOVES], from) ? numberAt(evidence.directions, from) : null;
    step = { direction, recovering: has(evidence.recovering, from) };
  });
  const [x, y] = pointOf(replay.world.field, follower.seen.site);
  if (!follower.end) steps.push({ ...step, x, y });
}
