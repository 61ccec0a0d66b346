/**
 * Everything that people make, as this tab knows it. Reading and saving are immediate: each tab holds every document
 * but the bodies, and the outbox sees to the database.
 */
import { InputError } from '../formats/input-error.ts';
import { dependOn, signal } from '../signals.ts';
import { keyOf, newId, standsIn, STORAGE_VERSION, type Doc, type Kind } from './document.ts';
import { faultOf, inTime, type Environment } from './environment.ts';
import { readingOf } from './kinds/index.ts';
import { Outbox, type Pending } from './outbox.ts';
import { readSpares } from './spares.ts';
import { readWhole, type Whole } from './transactions.ts';
import { lineOf, numberOf } from './write.ts';

export const MOST_WATCHED = 20;

export interface SaveOptions {
  /** The version that the change was made to. If that is no longer the stored one, both are kept. */
  readonly base?: Doc;
  /** Of a document with no `base`. Left out, it is a new one. */
  readonly id?: string;
  readonly body?: unknown;
  /** Whether it keeps the date of `base`, and its place in the list. Otherwise it becomes the latest. */
  readonly staysPut?: boolean;
}

export class Documents {
  /** Rises after any change, by any tab. Never in the middle of an action. */
  readonly changes = signal(0);
  readonly outbox: Outbox;
  /** The last revision of each line that this tab began. */
  private readonly ownRevisions = new Set<string>();
  private readonly gatherers = new Set<(evenUnchanged: boolean) => void>();
  private changeIsDue = false;

  constructor(readonly environment: Environment) {
    this.outbox = new Outbox(environment, () => this.announce());
    environment.database.onChange(() => void this.outbox.refresh());
  }

  /** The latest first, whether or not they can be read. */
  get all(): Doc[] {
    return [...this.byKey.values()].sort(latestFirst);
  }

  /** The latest first, less any that are damaged or from a newer version. */
  list<Value>(kind: Kind<Value>): Doc<Value>[] {
    return this.all.flatMap((doc) => checked(kind, doc) ?? []);
  }

  get<Value>(kind: Kind<Value>, id: string): Doc<Value> | undefined {
    return checked(kind, this.byKey.get(keyOf({ kind: kind.name, id })));
  }

  /** The document as it is now: the same revision, even if a conflict has given it a new id, or else whatever has its id. */
  current<Value>(kind: Kind<Value>, doc: Pick<Doc, 'id' | 'revision'>): Doc<Value> | undefined {
    return checked(kind, this.withRevision(doc.revision)) ?? this.get(kind, doc.id);
  }

  /** A stored document that can stand in for `value`, if there is any. */
  twinOf<Value>(kind: Kind<Value>, value: Value): Doc<Value> | undefined {
    const sound = normalized(kind, value);
    return this.list(kind).find((doc) => standsIn(kind, doc.value, sound));
  }

  isStored(doc: Doc): boolean {
    return !this.outbox.writeOf(doc);
  }

  /** Returns the base for the next change. Throws rather than store what could not be read again. */
  save<Value>(kind: Kind<Value>, value: Value, { base, id, body, staysPut }: SaveOptions = {}): Doc<Value> {
    const sound = normalized(kind, value);
    const { from, ...place } = this.after(base, id);
    const { order, savedAt = this.environment.date() }: Partial<Doc> = (staysPut && base) || {};
    const doc = { version: STORAGE_VERSION, kind: kind.name, ...place, savedAt, value: sound };
    this.outbox.add({ doc: { ...doc, order }, from, body });
    return { ...doc, order: order ?? Infinity };
  }

  /** The document as it is now, with its body. */
  async read(wanted: Doc): Promise<Whole> {
    const doc = this.withRevision(wanted.revision) ?? wanted;
    const write = this.outbox.writeOf(doc);
    if (write) return { doc, body: write.body, checkpoint: write.checkpoint };
    const { clock, database } = this.environment;
    const whole = await inTime(clock, readWhole(database, keyOf(doc))).catch((error: unknown) => {
      throw new InputError(`It could not be read, because ${faultOf(error)}.`);
    });
    if (!whole) throw new InputError('It is no longer in this browser.');
    return whole;
  }

  async rename<Value>(kind: Kind<Value>, listed: Doc<Value>, name: string): Promise<void> {
    const { doc, body } = await this.read(listed);
    const base = checked(kind, doc);
    if (base && kind.naming)
      this.save(kind, kind.naming.renamed(base.value, name), { base, body, staysPut: true });
  }

  /** Deletes the version that the person saw, and no later one. Returns the way to put it back as it was. */
  async delete(seen: Doc): Promise<() => void> {
    const { doc, body } = await this.read(seen);
    const deletion = this.remove(seen);
    return () => {
      const { revision } = this.after();
      this.outbox.add({ doc: { ...doc, revision }, from: [deletion.doc.revision], body });
    };
  }

  /** Deletes what was merely watched, where it is a repeat or older than the latest 20, unless it `isOpen`. */
  prune<Value>(kind: Kind<Value>, isOpen: (doc: Doc) => boolean = () => false): void {
    const all = this.list(kind);
    const staying = all.filter(({ value }) => !kind.isWatched?.(value));
    const most = staying.length + MOST_WATCHED;
    for (const doc of all.filter((one) => !staying.includes(one))) {
      const isRepeat = staying.some(({ value }) => standsIn(kind, value, doc.value));
      if (!isRepeat && staying.length < most) staying.push(doc);
      else if (!isOpen(doc)) this.remove(doc);
    }
  }

  /** For something that saves at its own pace: `gather` is called whenever all that is on screen must be here. */
  gatherFrom(gather: (evenUnchanged: boolean) => void): void {
    this.gatherers.add(gather);
  }

  gather(evenUnchanged = false): void {
    for (const gather of this.gatherers) gather(evenUnchanged);
  }

  /** Resolves when all that is on screen is written, or has failed to be. */
  flush(): Promise<void> {
    this.gather();
    return this.outbox.flush();
  }

  /** For a page that is closing. Returns whether all work is safe. */
  flushNow(): boolean {
    this.gather();
    return this.outbox.writeSpares();
  }

  /** Finishes the writes that other pages had to leave. */
  takeSpares(): void {
    for (const write of readSpares(this.environment.local)) this.outbox.add({ ...write, heldIn: 'spare' });
  }

  private remove(base: Doc): Pending {
    const { from, ...place } = this.after(base);
    const deletion = { doc: { ...base, ...place }, from, isDeletion: true };
    this.outbox.add(deletion);
    return deletion;
  }

  /** The id and revision of a change to `base`. */
  private after(base?: Doc, id = newId()): { id: string; revision: string; from: string[] } {
    const isOwn = base && this.ownRevisions.delete(base.revision);
    const revision = isOwn ? `${lineOf(base.revision)}.${numberOf(base.revision) + 1}` : `${newId()}.1`;
    this.ownRevisions.add(revision);
    if (!base) return { id, revision, from: [] };
    // While the base is unwritten, the change aims at the same id that it did, so that it meets the same conflict.
    const earlier = isOwn ? this.outbox.writeOf(base)?.doc : undefined;
    return { id: (earlier ?? this.withRevision(base.revision) ?? base).id, revision, from: [base.revision] };
  }

  /** Whatever reads a document is run again after a change. */
  private get byKey(): Outbox['all'] {
    dependOn(this.changes);
    return this.outbox.all;
  }

  private withRevision(revision: string): Doc | undefined {
    return [...this.byKey.values()].find((doc) => doc.revision === revision);
  }

  private announce(): void {
    if (this.changeIsDue) return;
    this.changeIsDue = true;
    queueMicrotask(() => {
      this.changeIsDue = false;
      this.changes.value++;
    });
  }
}

export function latestFirst(a: Doc, b: Doc): number {
  return b.order - a.order || b.savedAt - a.savedAt;
}

/** The document with its value as the schema gives it, if it is of that kind and can be read. */
export function checked<Value>(kind: Kind<Value>, doc: Doc | undefined): Doc<Value> | undefined {
  if (doc?.kind !== kind.name) return undefined;
  const reading = readingOf(doc);
  return typeof reading === 'string' ? undefined : { ...doc, value: reading.value as Value };
}

/** The value as it would come back from a backup. */
function normalized<Value>(kind: Kind<Value>, value: Value): Value {
  return kind.parse(JSON.parse(JSON.stringify(value)));
}
