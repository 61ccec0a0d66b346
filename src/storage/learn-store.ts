/** Learn's records. They are small, so they live in the synchronous store; where that refuses, in memory. */
import { atom, type WritableAtom } from 'nanostores';
import * as v from 'valibot';
import { checksumOf } from '../formats/checksum.ts';
import type { PuzzleEdit } from '../puzzles/puzzle.ts';
import { editSchema } from '../puzzles/schema.ts';
import type { ScoreName } from '../puzzles/score.ts';
import { readRecord, type SyncStore } from './environment.ts';

/** A later format takes a new prefix and reads this one, so that no release can spoil another's record. */
const PREFIX = 'shared-fever.learn.1';
const PROGRESS = '';
const OPENED = '.opened';
const EDITS = '.edits.';
const BESTS = '.bests.';

const progressSchema = v.object({
  /** By level: the fewest edits that have won it. */
  best: v.record(v.string(), v.number()),
  /** The level that was open last. */
  level: v.nullable(v.string()),
  tourOffered: v.boolean(),
});

const bestSchema = v.object({
  steps: v.pipe(v.number(), v.integer(), v.minValue(1)),
  solution: v.array(editSchema),
});
const bestsSchema = v.object({ organisms: bestSchema, steps: bestSchema });

/** The player's best solution for each score of a challenge. */
export type Bests = Record<ScoreName, { readonly steps: number; readonly solution: readonly PuzzleEdit[] }>;
export type Progress = v.InferOutput<typeof progressSchema>;

/** Each opened puzzle has an id of its own, so that its edits are still there when it is opened again. */
export function idOfOpened(file: string): string {
  return `opened/${checksumOf(file)}`;
}

export class LearnStore {
  readonly progress: WritableAtom<Progress>;
  private readonly refused = new Map<string, unknown>();

  constructor(private readonly local: SyncStore) {
    this.progress = atom(
      this.read(PROGRESS, progressSchema) ?? { best: {}, level: null, tourOffered: false },
    );
    // Version 1 had one record for the edits of whichever puzzle was opened last.
    const edits = local.get(`${PREFIX}${EDITS}opened`);
    if (edits !== null && local.set(PREFIX + EDITS + idOfOpened(local.get(PREFIX + OPENED) ?? ''), edits))
      local.set(`${PREFIX}${EDITS}opened`, null);
  }

  /** Wins are only ever added, whether they come from here, from another tab or from a backup. */
  updateProgress(change: Partial<Progress>): void {
    this.refresh(change);
    this.write(PROGRESS, this.progress.get());
  }

  /** Takes in what other tabs have won. It writes nothing, or two tabs would answer each other for ever. */
  refresh(change: Partial<Progress> = {}): void {
    const best = { ...this.progress.get().best };
    for (const wins of [change.best, this.read(PROGRESS, progressSchema)?.best])
      for (const [id, edits] of Object.entries(wins ?? {})) best[id] = Math.min(edits, best[id] ?? edits);
    this.progress.set({ ...this.progress.get(), ...change, best });
  }

  bestsOn(levelId: string): Bests | null {
    return this.read(BESTS + levelId, bestsSchema);
  }

  /** Keeps the better solution for each score. A tie goes by the other score, and then to the one already kept. */
  addBests(levelId: string, added: Bests): void {
    const kept = this.bestsOn(levelId) ?? added;
    const all = [kept.organisms, kept.steps, added.organisms, added.steps];
    const [organisms] = all.toSorted((a, b) => a.solution.length - b.solution.length || a.steps - b.steps);
    const [steps] = all.toSorted((a, b) => a.steps - b.steps || a.solution.length - b.solution.length);
    this.write(BESTS + levelId, { organisms, steps });
  }

  editsOn(levelId: string): PuzzleEdit[] {
    return this.read(EDITS + levelId, v.array(editSchema)) ?? [];
  }

  setEditsOn(levelId: string, edits: readonly PuzzleEdit[]): void {
    this.write(EDITS + levelId, edits);
  }

  /** The puzzle that was last opened from a file or a link, as JSON text. It may be large, so it is not parsed here. */
  get openedPuzzle(): string | null {
    return this.local.get(PREFIX + OPENED);
  }

  get hasOpenedPuzzle(): boolean {
    return this.local.keys(PREFIX + OPENED).length > 0;
  }

  /** Returns whether it will outlast the visit. */
  setOpenedPuzzle(file: string): boolean {
    return this.local.set(PREFIX + OPENED, file);
  }

  export(): Record<string, unknown> {
    const names = [...this.local.keys(PREFIX).map((key) => key.slice(PREFIX.length)), ...this.refused.keys()];
    return Object.fromEntries(names.map((name) => [name, this.read(name, v.unknown())]));
  }

  /** Adds the wins and bests, and each record that this browser does not have. Returns how many were damaged. */
  import(records: Record<string, unknown>): number {
    let damaged = 0;
    const take = <Value>(
      schema: v.GenericSchema<unknown, Value>,
      value: unknown,
      use: (sound: Value) => void,
    ): void => {
      const record = v.safeParse(schema, value);
      if (record.success) use(record.output);
      else damaged++;
    };
    for (const [name, value] of Object.entries(records)) {
      if (name === PROGRESS)
        take(progressSchema, value, ({ best }) => this.updateProgress({ best, tourOffered: true }));
      else if (name.startsWith(BESTS))
        take(bestsSchema, value, (bests) => this.addBests(name.slice(BESTS.length), bests));
      else if (name.startsWith(EDITS) && this.editsOn(name.slice(EDITS.length)).length === 0)
        take(v.array(editSchema), value, () => this.write(name, value));
      else if (name === OPENED && this.openedPuzzle === null) this.write(name, value);
    }
    return damaged;
  }

  private read<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | null {
    const record = v.safeParse(schema, this.refused.get(name) ?? readRecord(this.local, PREFIX + name));
    return record.success ? record.output : null;
  }

  private write(name: string, value: unknown): void {
    if (this.local.set(PREFIX + name, JSON.stringify(value))) this.refused.delete(name);
    else this.refused.set(name, value);
  }
}
