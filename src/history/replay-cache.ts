import type { Field } from '../../systems/index.ts';
import { entriesOf, entryAfter, type Branch } from './branch.ts';
import { Cursor } from './cursor.ts';
import { Keyframes } from './keyframes.ts';
import type { LoggedEdit } from '../formats/script.ts';
import { isBeforeEdits, passesThrough, type Entry } from './moment.ts';
import { recordGeneration } from './recorder.ts';
import type { StepRecord } from './step-record.ts';

/** Work that a host can pause or drop at any point. It yields the generation that it has got to. */
export type Replaying<Answer> = Generator<number, Answer, void>;

/** The records' share holds a thousand Steps at 160², so a question about such a run plays it only once. */
const BUDGET = { records: 78_000_000, keyframes: 74_000_000 };
/** Records are dropped in bulk, down to this share of their budget, since a Map is slow to drop its oldest one by one. */
const AFTER_TRIMMING = 0.95;

/**
 * Gives the record of any generation of a branch, in any order. It keeps the latest records and its own keyframes
 * between questions. Dropping either costs time and changes no answer.
 */
export class ReplayCache {
  private readonly entries: Entry[];
  private readonly cursor: Cursor;
  private readonly keyframes: Keyframes;
  /** Oldest first. */
  private readonly records = new Map<number, StepRecord>();
  private bytes = 0;

  constructor(
    private readonly branch: Branch,
    private readonly budget = BUDGET,
  ) {
    this.entries = entriesOf(branch);
    this.cursor = Cursor.at(null, branch.origin, this.entries);
    this.keyframes = new Keyframes(budget.keyframes);
  }

  get field(): Field {
    return this.cursor.world.field;
  }

  /** Keeps the first `kept` entries of the log, and adds `edits` after them. */
  changeLog(kept: number, edits: readonly LoggedEdit[]): void {
    const { entries } = this;
    const changed = Math.min(entries.at(kept)?.generation ?? Infinity, edits.at(0)?.generation ?? Infinity);
    entries.length = kept;
    for (const logged of edits) entries.push(entryAfter(entries[entries.length - 1], logged));
    for (const record of this.records.values()) if (record.generation >= changed) this.drop(record);
  }

  *at(generation: number): Replaying<StepRecord> {
    const { cursor, entries } = this;
    let record = this.records.get(generation);
    if (record) yield generation;
    else this.approach(generation);
    while (record?.generation !== generation) {
      record = recordGeneration(cursor, entries);
      this.keep(record);
      // A Step in which a mod throws is no part of the run, so it matters only to a question about what follows.
      if (!cursor.world.plan.failure || record.generation < generation) {
        this.keyframes.beforeStep(cursor, this.branch, entries);
        cursor.advance(entries);
      }
      yield record.generation;
    }
    return record;
  }

  /** Jumps, unless playing on is the shortest way. A record is made from before its generation's edits. */
  private approach(generation: number): void {
    const { cursor, entries, keyframes } = this;
    const { moment } = cursor;
    const isOnTheWay =
      moment.generation <= generation && isBeforeEdits(moment) && passesThrough(entries, moment);
    if (isOnTheWay && moment.generation === generation) return;
    const keyframe = keyframes.latestBefore(entries, generation);
    if (isOnTheWay && (keyframe?.generation ?? 0) <= moment.generation) return;
    cursor.jumpTo(keyframe, this.branch.origin, entries);
    keyframes.latest = cursor.moment.generation;
  }

  private keep(record: StepRecord): void {
    const known = this.records.get(record.generation);
    if (known) this.drop(known);
    this.bytes += record.bytes;
    for (const oldest of this.bytes > this.budget.records ? this.records.values() : []) {
      if (this.bytes <= AFTER_TRIMMING * this.budget.records) break;
      this.drop(oldest);
    }
    this.records.set(record.generation, record);
  }

  private drop(record: StepRecord): void {
    this.records.delete(record.generation);
    this.bytes -= record.bytes;
  }
}

/** Runs a replay to its end without a pause, for a host that can wait. */
export function finish<Answer>(work: Replaying<Answer>): Answer {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}
