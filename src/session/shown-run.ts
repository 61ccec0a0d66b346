import { compositionOf, decide, takeCensus } from '../../systems/index.ts';
import type { Run } from '../history/run.ts';
import { faultOf, unlessModFails } from './fault.ts';
import { FeverAges } from './fever-ages.ts';
import { Forecaster } from './forecast.ts';
import type { FutureFrame } from './frame.ts';
import { inspect } from './inspection.ts';
import type { PictureOptions } from './picture.ts';
import { plotOf } from './plot.ts';
import { Selection } from './selection.ts';
import { takePicture } from './take-picture.ts';
import { Trails } from './trails.ts';

/** A run with all that it takes to show it. A comparison has two. */
export class ShownRun {
  readonly selection: Selection;
  readonly trails: Trails;
  readonly forecaster: Forecaster;
  readonly feverAges: FeverAges;

  constructor(
    readonly run: Run,
    now: () => number,
  ) {
    this.selection = new Selection(run);
    this.feverAges = new FeverAges(run);
    this.trails = new Trails(run);
    this.forecaster = new Forecaster(run, now);
  }

  /** `speed` is 0 while paused, and the plot goes up to generation `end`. */
  take(options: PictureOptions, speed: number, isSeeking: boolean, end: number): FutureFrame {
    const { selection } = this;
    const { world, statistics } = this.run;
    if (!options.feverAges) this.feverAges.release();
    // No selection is shown during a seek, since it still belongs to the moment that was left.
    const selected = isSeeking ? null : selection.point;
    const { failure } = decide(world);
    return {
      edges: world.edges,
      ...compositionOf(world),
      population: world.index.population,
      picture: {
        ...takePicture(world, selected, options),
        ...(!isSeeking && { trails: this.trails.take(selected) }),
        ...(!isSeeking &&
          options.feverAges && { feverAges: unlessModFails(() => this.feverAges.take()) ?? null }),
        forecast: this.forecaster.take(selected, speed),
      },
      selection: selected && selection.kind,
      picked: selected && selection.picked,
      inspection: selected && inspect(world, selected),
      death: selected && selection.death,
      statistics: takeCensus(decide(world)),
      plot: plotOf(statistics, end),
      fault: failure && faultOf(failure),
    };
  }
}
