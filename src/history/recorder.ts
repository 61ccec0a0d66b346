import {
  atStart,
  decide,
  feverCounts,
  has,
  keptJournal,
  newcomersOf,
  rewrite,
  sitesWhere,
  type Plane,
} from '../../systems/index.ts';
import type { Cursor } from './cursor.ts';
import type { Entry } from './moment.ts';
import type { StepRecord } from './step-record.ts';

const PLANES = { always: 11, changedBeforeFreeze: 3 };
/** Roughly, for the objects round a record's numbers, and for one site of an act. */
const BYTES = { record: 2000, change: 90 };

/** Makes this generation's edits, of which none may have been made yet, and decides the next Step. */
export function recordGeneration(cursor: Cursor, entries: readonly Entry[]): StepRecord {
  const { world } = cursor;
  const { field, index, columns } = world;
  const clocks = cursor.dueIn(entries) && columns.infection.slice();
  const before = Array.from(cursor.walk(entries), (journal) => journal.before).flat();
  const edits = { field, before, marks: null, after: [] };
  const newcomers = clocks && newcomersOf(edits);
  const isGiven = (site: number, entity = index.entities[site]): boolean =>
    columns.infection[entity] > 0 && (has(newcomers!, site) || columns.infection[entity] !== clocks![entity]);

  const { journal, bodies, active } = decide(world);
  const { marks, start } = journal;
  const { count, word, bits, group } = bodies.pieces;
  // All the record's planes share one buffer, since allocating a plane costs more than filling it.
  const planes = PLANES.always + (start === marks ? 0 : PLANES.changedBeforeFreeze);
  const buffer = new Int32Array(planes * field.words + 3 * count);
  let used = 0;
  const copy = (numbers: Int32Array): Plane => {
    buffer.set(numbers, used);
    return buffer.subarray(used, (used += numbers.length));
  };
  const piecesOf = (numbers: Int32Array): Int32Array => copy(numbers.subarray(0, count));
  const [kept, crowded, infected] = [keptJournal(journal, copy), copy(marks.alive), copy(start.infected)];
  rewrite(crowded, active).withCount(marks.neighbors, feverCounts(world.rules));
  const changed = [...before, ...kept.before, ...kept.after].reduce(
    (sum, { sites }) => sum + sites.length,
    0,
  );
  return {
    field,
    generation: world.generation,
    edits,
    givenFever: clocks && sitesWhere(index.occupied, isGiven),
    journal: kept,
    alive: start === marks ? kept.marks!.alive : copy(start.alive),
    infected,
    recovering: copy(start.recovering),
    crowded: atStart(kept, crowded),
    members: copy(atStart(kept, marks.members)),
    outcomes: bodies.outcome.slice(0, bodies.count),
    pieces: { count, word: piecesOf(word), bits: piecesOf(bits), group: piecesOf(group) },
    frozenInfected: start === marks ? infected : copy(marks.infected),
    bytes: BYTES.record + buffer.byteLength + BYTES.change * changed,
  };
}
