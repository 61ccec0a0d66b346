/** The selected organism's next Steps, found by letting a second run go ahead. */
import {
  destinationOf,
  has,
  MOVES,
  NOWHERE,
  numberAt,
  pointOf,
  siteAt,
  takeSnapshot,
  type Point,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Entry } from '../history/moment.ts';
import type { Run } from '../history/run.ts';
import type { Forecast, ForecastStep } from './picture.ts';
import { replayOf, stepOnce } from './replay.ts';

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
  readonly replay: Run;
  /** The generation of the first of `steps`, which is the present. */
  from: number;
  readonly steps: ForecastStep[];
  end: 'died' | 'erased' | null;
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
      ahead?.end === null && ahead.steps.length <= FORECAST_STEPS && ahead.replay.generation < LIMITS.steps
    );
  }

  /** `speed` is 0 while paused. */
  take(point: Point | null, speed: number): Forecast | null {
    const { index, field } = this.run.world;
    const deadline = this.now() + MILLISECONDS;
    const affordable = speed <= FASTEST && index.population <= MOST_ORGANISMS && this.run.editsLeft === 0;
    if (!point || !affordable || !has(index.occupied, siteAt(field, ...point))) return (this.ahead = null);

    const ahead = (this.ahead = this.caughtUp(point) ?? this.start(point));
    while (this.isUnfinished) {
      extend(ahead);
      if (this.now() >= deadline) break;
    }
    return { steps: ahead.steps.slice(1), dies: ahead.end === 'died' };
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
    const replay = replayOf(run, run.generation, takeSnapshot(run.world, { withEvidence: false }));
    const steps = [{ x, y, direction: null, recovering: false }];
    return { entry: run.branch.last, replay, from: run.generation, steps, end: null };
  }
}

function extend(ahead: Lookahead): void {
  const { replay, steps } = ahead;
  const { world } = replay;
  const { x, y } = steps[steps.length - 1];
  const from = siteAt(world.field, x, y);
  let to = NOWHERE;
  stepOnce(replay, () => {
    const { evidence } = world;
    to = destinationOf(world, evidence, from);
    if (to === NOWHERE) return;
    const [nextX, nextY] = pointOf(world.field, to);
    const direction = has(evidence.outcomes[MOVES], from) ? numberAt(evidence.directions, from) : null;
    steps.push({ x: nextX, y: nextY, direction, recovering: has(evidence.recovering, from) });
  });
  // After a rewind the log may hold edits that are still to come.
  if (to === NOWHERE) ahead.end = 'died';
  else if (!has(world.index.occupied, to)) ahead.end = 'erased';
}
