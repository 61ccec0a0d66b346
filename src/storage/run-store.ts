/**
 * The runs in this browser. A run is a label, a save and perhaps a checkpoint in the database. When the database
 * cannot be waited for or refuses, a spare copy goes to the synchronous store. Every write is numbered, and of
 * two copies the one with the higher `order` counts, wherever it is and whenever it arrives.
 */
import { InputError } from '../formats/input-error.ts';
import { faultOf, FAULTS, readRecord, type Environment } from './environment.ts';
import { dispensable, isReadable, latestFirst, readLabel, type Listed, type StoredRun } from './label.ts';

const ORDER_KEY = 'shared-fever/order';
const TAB_KEY = 'shared-fever/tab';
const SPARE_PREFIX = 'shared-fever/spare/';
const LOCK_PREFIX = 'shared-fever/run/';
/** Version 1's spare copies have no `order` to compare, so each is a run of its own, whose id is its whole key. */
const OLD_SPARE_PREFIX = 'shared-fever/run/';
/** Some browsers' storage never answers, and the game must go on all the same. */
const PATIENCE_MILLISECONDS = 5000;

export interface Listing {
  /** Latest first. */
  readonly runs: readonly Listed[];
  /** The ids of those that some tab has open. */
  readonly open: readonly string[];
  /** Why the database could not be read, if so. */
  readonly fault: string | null;
}

export class RunStore {
  /** The fingerprints of the edited runs last listed. A log does not show that its name is the player's own work. */
  edited: ReadonlySet<string> = new Set();
  private lastOrder = 0;

  constructor(readonly environment: Environment) {}

  /** Higher than any that this tab has seen, or that another tab has taken. */
  nextOrder(): number {
    const { local } = this.environment;
    this.lastOrder = Math.max(this.lastOrder, Number(local.get(ORDER_KEY)) || 0) + 1;
    local.set(ORDER_KEY, `${this.lastOrder}`);
    return this.lastOrder;
  }

  /** Only the tab that holds a run's lock writes to it. */
  claim(id: string): Promise<'ours' | 'taken' | 'unknown'> {
    return this.environment.locks.claim(LOCK_PREFIX + id);
  }

  /** The run that this tab showed before it was reloaded. */
  get runOfThisTab(): string | null {
    return this.environment.tab.get(TAB_KEY);
  }

  set runOfThisTab(id: string) {
    this.environment.tab.set(TAB_KEY, id);
  }

  async list(): Promise<Listing> {
    // Spares are read first, since another tab may be moving one into the database.
    const all = this.spareIds().map((id) => readLabel(id, this.spare(id)?.label));
    let fault = null;
    try {
      const stored = await this.inTime(this.environment.database.entries('label/'));
      all.push(...stored.map(([key, label]) => readLabel(key.slice('label/'.length), label)));
    } catch (error) {
      fault = faultOf(error);
    }
    const runs = all.sort(latestFirst).filter(({ id }, at) => all.findIndex((run) => run.id === id) === at);
    this.lastOrder = Math.max(this.lastOrder, runs.at(0)?.order ?? 0);
    this.edited = new Set(runs.flatMap((run) => (run.kind === 'edited' ? [run.fingerprint] : [])));
    return { runs, open: await this.openIds(), fault };
  }

  async read(id: string): Promise<StoredRun & { readonly checkpoint?: string }> {
    const { label, save, checkpoint } = await this.readUnchecked(id);
    const listed = readLabel(id, label);
    if (listed.kind === 'newer')
      throw new InputError('That run was stored by a newer version of Shared Fever. Update to open it.');
    if (!isReadable(listed) || typeof save !== 'string')
      throw new InputError('That stored run is damaged, or no longer there.');
    this.lastOrder = Math.max(this.lastOrder, listed.order);
    return { label: listed, save, ...(typeof checkpoint === 'string' && { checkpoint }) };
  }

  /** All or nothing. A save that is already there is not written again, so that play costs only the label. */
  async write({ label, save }: StoredRun): Promise<void> {
    const { database } = this.environment;
    const { id, order, fingerprint } = label;
    const put = (): Promise<void> =>
      database.update(`label/${id}`, (stored) => {
        const before = readLabel(id, stored);
        if (stored !== undefined && before.order > order) return {};
        const sameSave = isReadable(before) && before.fingerprint === fingerprint;
        return { [`label/${id}`]: label, ...(!sameSave && { [`save/${id}`]: save }) };
      });
    const makeRoom = async (error: unknown): Promise<void> => {
      if (faultOf(error) !== FAULTS.full) throw error;
      await database.deleteAll('checkpoint/');
      await put();
    };
    await this.inTime(put().catch(makeRoom));
    if (readLabel(id, this.spare(id)?.label).order <= order) this.environment.local.set(spareKey(id), null);
  }

  /** Returns whether it was stored. */
  writeSpare(run: StoredRun): boolean {
    return this.environment.local.set(spareKey(run.label.id), JSON.stringify(run));
  }

  writeCheckpoint(id: string, checkpoint: string): Promise<void> {
    const change = (label: unknown): Record<string, string> =>
      label ? { [checkpointKey(id)]: checkpoint } : {};
    return this.inTime(this.environment.database.update(`label/${id}`, change));
  }

  /** Returns the way to put it back as it was, even if this release cannot read it. */
  async delete(id: string): Promise<() => Promise<void>> {
    if ((await this.openIds()).includes(id))
      throw new InputError('That run is open in another tab, so it was not deleted.');
    const { database, local } = this.environment;
    const parts = await this.readUnchecked(id);
    await database.update(`label/${id}`, () => entriesOf(id, {}));
    local.set(spareKey(id), null);
    return () => database.update(`label/${id}`, (stored) => (stored ? {} : entriesOf(id, parts)));
  }

  /** Moves spare copies into the database, and deletes the runs that can go without anybody's work. */
  async tidy(): Promise<void> {
    const { database } = this.environment;
    const { runs, open } = await this.list();
    const unwanted = dispensable(runs).filter(({ id }) => !open.includes(id));
    // What fails here stays as it is until the next time.
    await Promise.allSettled(this.spareIds().map(async (id) => this.write(await this.read(id))));
    const deleteUnlessChanged = ({ id, order }: Listed): Promise<void> =>
      database.update(`label/${id}`, (stored) =>
        readLabel(id, stored).order === order ? entriesOf(id, {}) : {},
      );
    await Promise.allSettled(unwanted.map((run) => this.inTime(deleteUnlessChanged(run))));
  }

  private async readUnchecked(id: string): Promise<Parts> {
    const spare = this.spare(id);
    const keys = [`label/${id}`, `save/${id}`, checkpointKey(id)];
    const reading = this.environment.database.get(keys);
    const [label, save, checkpoint] = await (spare ? this.inTime(reading).catch(() => []) : reading);
    const spareCounts = spare && (!label || readLabel(id, spare.label).order > readLabel(id, label).order);
    return { label, save, ...(spareCounts && spare), checkpoint };
  }

  private spare(id: string): Parts | null {
    return readRecord(this.environment.local, spareKey(id)) as Parts | null;
  }

  private spareIds(): string[] {
    const { local } = this.environment;
    const ids = local.keys(SPARE_PREFIX).map((key) => key.slice(SPARE_PREFIX.length));
    return [...ids, ...local.keys(OLD_SPARE_PREFIX)];
  }

  private async openIds(): Promise<string[]> {
    return (await this.environment.locks.held()).map((name) => name.slice(LOCK_PREFIX.length));
  }

  private inTime<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new DOMException(FAULTS.silent, 'TimeoutError'));
      void work.then(resolve, reject).finally(this.environment.clock.after(PATIENCE_MILLISECONDS, giveUp));
    });
  }
}

type Parts = Partial<Record<'label' | 'save' | 'checkpoint', unknown>>;

function entriesOf(id: string, { label, save, checkpoint }: Parts): Record<string, unknown> {
  return { [`label/${id}`]: label, [`save/${id}`]: save, [checkpointKey(id)]: checkpoint };
}

function checkpointKey(id: string): string {
  return `checkpoint/${id.replace(OLD_SPARE_PREFIX, '')}`;
}

function spareKey(id: string): string {
  return id.startsWith(OLD_SPARE_PREFIX) ? id : SPARE_PREFIX + id;
}
