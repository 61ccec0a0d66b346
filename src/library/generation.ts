import { countSites, type Census } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { bodySizes, listBodies, type Body } from '../history/body-list.ts';
import { entriesOf, type Branch } from '../history/branch.ts';
import { StepEvents, type StepEvent } from '../history/events.ts';
import { Recorder } from '../history/recorder.ts';
import { measureGeneration } from '../history/statistics.ts';
import type { StepRecord } from '../history/step-record.ts';
import { Tracker, type Track } from '../history/tracker.ts';

export interface Statistics extends Omit<Census, 'shape'> {
  readonly births: number;
  readonly deaths: number;
}

/** One generation of a replay, and the Step that follows it. Nothing is worked out until it is asked for. */
export interface Generation {
  readonly generation: number;
  statistics(): Statistics;
  bodies(): Body[];
  /** In no set order. */
  bodySizes(): number[];
  events(): StepEvent[];
  /** Every organism, by y, then x. */
  tracks(): Track[];
  /** Those that die in the Step. */
  dying(): Track[];
}

export function* generationsOf(branch: Branch, last: number): Generator<Generation, void> {
  const entries = entriesOf(branch);
  const recorder = new Recorder(branch.origin, entries[0]);
  const { world } = recorder;
  const tracker = new Tracker(world);
  for (let previous: StepRecord | null = null; ;) {
    const step = recorder.record(entries);
    const { generation } = step;
    const events = new StepEvents(step, previous);
    tracker.noteNewcomers(step);
    const whileHere =
      <Value>(read: () => Value) =>
      (): Value => {
        if (world.generation === generation) return read();
        throw new InputError(`The replay has left generation ${generation}: ask about it inside the loop.`);
      };
    yield {
      generation,
      statistics: whileHere(() => {
        const { shape: _, ...census } = measureGeneration(world);
        const { births, deaths } = world.plan.marks;
        return { ...census, births: countSites(births), deaths: countSites(deaths) };
      }),
      bodies: whileHere(() => listBodies(world)),
      bodySizes: whileHere(() => bodySizes(world)),
      events: whileHere(() => events.list()),
      tracks: whileHere(() => tracker.tracksOn(world.index.occupied)),
      dying: whileHere(() => tracker.tracksOn(world.plan.marks.deaths)),
    };
    if (generation >= last) return;
    tracker.noteMoves(step);
    recorder.step();
    previous = step;
  }
}
