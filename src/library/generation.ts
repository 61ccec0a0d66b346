import {
  listJournal,
  type JournalEntry,
  bodySizes,
  countBirthsAndDeaths,
  listBodies,
  takeCensus,
  thoseWho,
  type Body as BodySoFar,
  type Census,
} from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { entriesOf, type Branch } from '../history/branch.ts';
import { Cursor } from '../history/cursor.ts';
import { StepEvents, type StepEvent } from '../history/events.ts';
import { recordGeneration } from '../history/recorder.ts';
import type { StepRecord } from '../history/step-record.ts';
import { Tracker, type Track } from './tracker.ts';

export type Body = Required<BodySoFar>;

export interface Statistics extends Omit<Census, 'shape'> {
  readonly births: number;
  readonly deaths: number;
}

/**
 * One generation of a replay, and the Step that follows it. Nothing is worked out until it is asked for, so call its
 * methods before taking the next.
 */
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
  /** Who is born, moves and dies in the Step. */
  journal(): JournalEntry[];
}

export function* generationsOf(branch: Branch, last: number): Generator<Generation, void> {
  const entries = entriesOf(branch);
  const cursor = Cursor.at(null, branch.origin, entries);
  const { world } = cursor;
  const tracker = new Tracker(world);
  cursor.watcher = (journal) =>
    tracker.note(journal, world.lastStep === journal ? world.lastStep.start.alive : undefined);
  for (let previous: StepRecord | null = null; ;) {
    const step = recordGeneration(cursor, entries);
    const { generation, journal, alive } = step;
    const events = new StepEvents(step, previous);
    tracker.numberNewcomers();
    const whileHere =
      <Value>(read: () => Value) =>
      (): Value => {
        if (world.generation === generation) return read();
        throw new InputError(`The replay has left generation ${generation}: ask about it inside the loop.`);
      };
    yield {
      generation,
      statistics: whileHere(() => {
        const { shape: _, ...census } = takeCensus(world.plan);
        return { ...census, ...countBirthsAndDeaths(world.plan.journal) };
      }),
      bodies: whileHere(() => listBodies(world)),
      bodySizes: whileHere(() => Array.from(bodySizes(world.plan.bodies))),
      events: whileHere(() => events.list()),
      tracks: whileHere(() => tracker.tracksOn(alive)),
      dying: whileHere(() => tracker.tracksOn(thoseWho('die', journal, alive))),
      journal: whileHere(() => listJournal(journal)),
    };
    if (generation >= last) return;
    cursor.advance(entries);
    previous = step;
  }
}
