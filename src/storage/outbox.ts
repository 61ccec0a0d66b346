/** The one place that knows what is not yet stored. It writes until it succeeds, and keeps a copy of the rest. */
import { signal } from '../signals.ts';
import { keyOf, type Doc } from './document.ts';
import { faultOf, FAULTS, inTime, type Environment } from './environment.ts';
import { isWork } from './kinds/index.ts';
import { deleteSpares, writeSpare } from './spares.ts';
import { storeWrite, readAll, type Shelved } from './transactions.ts';
import { idsOf, includes, lineOf, place, type Landing, type Write } from './write.ts';

export const RETRY_MILLISECONDS = 5000;
/** A write that has not landed by then gets a spare copy, in case the page crashes. */
const SPARE_AFTER_MILLISECONDS = 100;

export interface Pending extends Write {
  /** Where else it is: in a spare copy, in a backup being imported, or where an older version stored it. */
  heldIn?: 'spare' | 'backup' | 'old storage';
  readonly checkpoint?: unknown;
  readonly onLanded?: (id?: string) => void;
}

export interface Trouble {
  /** Finishes "… because". */
  readonly cause: string;
  /** How many documents with somebody's work in them are waiting. */
  readonly works: number;
}

export interface Conflict {
  readonly kind: string;
  readonly wasDeletion: boolean;
}

export class Outbox {
  /** Set while the database refuses something. */
  readonly trouble = signal<Trouble | null>(null);
  /** The latest conflict that the player should hear of. */
  readonly conflict = signal<Conflict | null>(null);
  /** Why the database could not be read, if so. */
  readFault: string | null = null;
  private stored: Shelved = new Map();
  private pending: Pending[] = [];
  private merged: Shelved | null = null;
  private queue: Promise<void> = Promise.resolve();
  private readonly waiting = new Map<'read' | 'write', Promise<void>>();
  private cancelRetry = (): void => {};

  constructor(
    private readonly environment: Environment,
    private readonly onChange: () => void,
  ) {}

  /** The documents by key, as they will be once all is written. */
  get all(): Shelved {
    return (this.merged ??= withWrites(this.stored, this.pending));
  }

  /** The write that will store this revision, if it is not stored yet. */
  writeOf({ revision }: Pick<Doc, 'revision'>): Pending | undefined {
    return this.pending.find(({ doc }) => doc.revision === revision);
  }

  /** The write takes the place of any waiting writes that it was made from. */
  add(write: Pending): void {
    if (this.pending.some((other) => includes(other, write))) return;
    const replaced = this.pending.filter((other) => includes(write, other));
    const callbacks = [write, ...replaced].flatMap(({ onLanded }) => onLanded ?? []);
    const onLanded =
      callbacks.length > 1 ? (id?: string) => callbacks.forEach((call) => call(id)) : callbacks[0];
    const inherited = replaced.flatMap(({ from }) => from);
    const added = { ...write, onLanded, from: latestOfEachLine([...write.from, ...inherited]) };
    this.pending = [...this.pending.filter((other) => !replaced.includes(other)), added];
    this.changed();
    const cause = this.trouble.value?.cause;
    if (cause) this.report(cause);
    else if (!added.heldIn)
      this.environment.clock.after(
        SPARE_AFTER_MILLISECONDS,
        () => this.pending.includes(added) && this.spare(added),
      );
    void this.flush();
  }

  /** Resolves when all that has been added so far is written, or has failed to be. */
  flush(): Promise<void> {
    return this.inTurn('write', () => this.writeAll());
  }

  /** Takes in what other tabs have written. */
  refresh(): Promise<void> {
    return this.inTurn('read', async () => {
      const { clock, database } = this.environment;
      const [before, faultBefore] = [this.stored, this.readFault];
      try {
        this.stored = await inTime(clock, readAll(database, before));
        this.readFault = null;
      } catch (error) {
        this.readFault = faultOf(error);
      }
      if (this.stored !== before || this.readFault !== faultBefore) this.changed();
    });
  }

  /** For a page that may not live to hear from the database. Returns whether all work is safe. */
  writeSpares(): boolean {
    for (const write of this.pending) this.spare(write);
    return this.works.every(({ heldIn }) => heldIn === 'spare');
  }

  private get unstored(): Pending[] {
    return this.pending.filter(({ heldIn }) => heldIn !== 'old storage');
  }

  private get works(): Pending[] {
    return this.unstored.filter(({ doc, isDeletion }) => !isDeletion && isWork(doc));
  }

  private spare(write: Pending): void {
    if (!write.heldIn && writeSpare(this.environment.local, write)) write.heldIn = 'spare';
  }

  /** One job at a time, so that an answer never overtakes a later one. */
  private inTurn(job: 'read' | 'write', run: () => Promise<void>): Promise<void> {
    const waiting = this.waiting.get(job);
    if (waiting) return waiting;
    this.queue = this.queue.then(() => (this.waiting.delete(job), run()));
    this.waiting.set(job, this.queue);
    return this.queue;
  }

  private async writeAll(): Promise<void> {
    let cause = null;
    let failed = false;
    // One document that does not fit must not hold up the others.
    for (const write of this.pending) {
      if (!this.pending.includes(write)) continue;
      const fault = await this.write(write).then(() => null, faultOf);
      failed ||= fault !== null;
      if (write.heldIn !== 'old storage' || fault === FAULTS.silent) cause = fault ?? cause;
      if (fault === FAULTS.silent) break;
    }
    this.cancelRetry();
    if (failed) this.cancelRetry = this.environment.clock.after(RETRY_MILLISECONDS, () => void this.flush());
    if (this.unstored.length === 0) this.trouble.value = null;
    else if (cause) this.report(cause);
  }

  private async write(write: Pending): Promise<void> {
    const { clock, database, local } = this.environment;
    const landing = await inTime(clock, storeWrite(database, write));
    const { outcome } = landing;
    // Another tab stored it, and it must not vanish from this one until that is heard of.
    if (outcome === 'done' || outcome === 'refused')
      this.stored = await inTime(clock, readAll(database, this.stored));
    else this.stored = withPlacement(new Map(this.stored), write, landing, landing.order);
    this.pending = this.pending.filter((other) => other !== write);
    deleteSpares(local, write);
    write.onLanded?.('id' in landing ? landing.id : undefined);
    this.changed();
    if ((outcome === 'copy' || outcome === 'refused') && write.heldIn !== 'backup' && isWork(write.doc))
      this.conflict.value = { kind: write.doc.kind, wasDeletion: outcome === 'refused' };
  }

  private report(cause: string): void {
    this.writeSpares();
    const [before, works] = [this.trouble.value, this.works.length];
    if (before?.cause !== cause || before.works !== works) this.trouble.value = { cause, works };
  }

  private changed(): void {
    this.merged = null;
    this.onChange();
  }
}

function withWrites(stored: Shelved, writes: readonly Write[]): Shelved {
  const all = new Map(stored);
  let highest = [...all.values()].reduce((most, { order }) => Math.max(most, order), 0);
  for (const write of writes) {
    const rivals = idsOf(write).map((id) => all.get(keyOf({ kind: write.doc.kind, id })));
    withPlacement(all, write, place(write, rivals), write.doc.order ?? ++highest);
  }
  return all;
}

function withPlacement(all: Map<string, Doc>, { doc }: Write, landing: Landing, order = 0): Map<string, Doc> {
  if (!('id' in landing)) return all;
  const { id } = landing;
  const key = keyOf({ kind: doc.kind, id });
  if (landing.outcome === 'delete') all.delete(key);
  else all.set(key, { ...doc, id, order, value: landing.value });
  return all;
}

function latestOfEachLine(revisions: readonly string[]): string[] {
  return revisions.filter((one, at) => revisions.findIndex((other) => lineOf(other) === lineOf(one)) === at);
}
