import type { Field } from '../../systems/index.ts';
import { entriesOf, entryAfter, type Branch } from './branch.ts';
import { Keyframes } from './keyframes.ts';
import type { LoggedEdit } from '../formats/script.ts';
import { passesThrough, type Entry } from './moment.ts';
import { recordBytes, Recorder } from './recorder.ts';
import type { StepRecord } from './step-record.ts';

/** Work that a host can pause or drop at any point. It yields the generation that it has got to. */
export type Replaying<Answer> = Generator<number, Answer, void>;

/** The records' share holds a thousand Steps at 160², so a question about such a run plays it only once. */
const BUDGET = { records: 72_000_000, keyframes: 80_000_000 };

/**
 * Gives the record of any generation of a branch, in any order. It keeps the latest records and its own keyframes
 * between questions. Dropping either costs time and changes no answer.
 */
export class ReplayCache {
  private readonly entries: Entry[];
  private readonly recorder: Recorder;
  private readonly keyframes: Keyframes;
  /** Oldest first. */
  private readonly records = new Map<number, StepRecord>();
  private bytes = 0;

  constructor(
    private readonly branch: Branch,
    private readonly budget = BUDGET,
  ) {
    this.entries = entriesOf(branch);
    this.recorder = new Recorder(branch.origin, this.entries[0]);
    this.keyframes = new Keyframes(budget.keyframes);
  }

  get field(): Field {
    return this.recorder.world.field;
  }

  /** Keeps so many entries of the log, and adds others. */
  changeLog(kept: number, edits: readonly LoggedEdit[]): void {
    const { entries } = this;
    const changed = Math.min(entries.at(kept)?.generation ?? Infinity, edits.at(0)?.generation ?? Infinity);
    entries.length = kept;
    for (const logged of edits) entries.push(entryAfter(entries[entries.length - 1], logged));
    for (const record of this.records.values()) if (record.generation >= changed) this.drop(record);
  }

  *at(generation: number): Replaying<StepRecord> {
    const { recorder, entries } = this;
    let record = this.records.get(generation);
    if (record) yield generation;
    while (record?.generation !== generation) {
      this.approach(generation);
      record = recorder.record(entries);
      this.keep(record);
      this.keyframes.beforeStep(recorder, this.branch, entries);
      recorder.step();
      yield record.generation;
    }
    return record;
  }

  /** Jumps, unless playing on is the shortest way. The recorder always stands before its generation's edits. */
  private approach(generation: number): void {
    const { recorder, entries, keyframes } = this;
    const { moment } = recorder;
    const isOnTheWay = moment.generation <= generation && passesThrough(entries, moment);
    if (isOnTheWay && moment.generation === generation) return;
    const keyframe = keyframes.latestBefore(entries, generation);
    if (isOnTheWay && (keyframe?.generation ?? 0) <= moment.generation) return;
    recorder.jumpTo(keyframe, this.branch.origin, entries);
    keyframes.latest = recorder.moment.generation;
  }

  private keep(record: StepRecord): void {
    const known = this.records.get(record.generation);
    if (known) this.drop(known);
    this.bytes += recordBytes(record);
    for (const oldest of this.records.values()) {
      if (this.bytes <= this.budget.records) break;
      this.drop(oldest);
    }
    this.records.set(record.generation, record);
  }

  private drop(record: StepRecord): void {
    this.records.delete(record.generation);
    this.bytes -= recordBytes(record);
  }
}

/** For a host that can wait. */
export function finish<Answer>(work: Replaying<Answer>): Answer {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
