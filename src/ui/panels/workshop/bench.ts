import { nameOf, rulebookOf, withMod, type ModEntry, type SourceMod } from '../../../../systems/index.ts';
import type { PinnedTest } from '../../../formats/pinned-test.ts';
import { faultOf, type Fault } from '../../../session/fault.ts';
import { computed, onChange, signal, together, watch, type Signal, type Stop } from '../../../signals.ts';
import type { Attempt, WorkshopJobs } from '../../../workers/workshop-jobs.ts';
import { documents } from '../../browser-storage.ts';
import type { Store } from '../../store.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { whileWorking } from '../../widgets/progress.ts';
import type { Job } from '../../worker-client.ts';
import { jobWorker } from '../../workers.ts';
import { refusalOfMods } from '../rail/tune.ts';
import type { OpenMod } from './open-mod.ts';

/** A pause in typing, after which a half-written line counts as a fault. */
const TYPING_MILLISECONDS = 500;

/** What stands between the text and a run. `rivals` are the run's mods that declare a name that it declares too. */
export interface Obstacle extends Pick<Fault, 'line' | 'message'> {
  readonly rivals?: readonly string[];
}

/** The Workshop's work: it reads the open mod, runs its pinned tests, and applies it to the run. */
export class Bench {
  readonly mod: Signal<OpenMod>;
  /** Of the last text that was a mod. `null` is a pass, and a test that has yet to run is left out. */
  readonly verdicts = signal<ReadonlyMap<PinnedTest, Fault | null>>(new Map());
  private readonly worker = jobWorker('workshop');
  private readonly refused = signal<SourceMod | null>(null);
  private testRounds = 0;

  constructor(
    readonly store: Store,
    first: OpenMod,
  ) {
    this.mod = signal(first);
  }

  /** The run's entry with the text as typed. */
  readonly applied = computed(() => this.store.asked.mods.some((entry) => this.isAsTyped(entry)));

  get obstacle(): Obstacle | null {
    const [{ frame, asked }, refused] = [this.store, this.refused.value];
    const failed = frame?.mods.find((entry) => nameOf(entry) === frame.fault?.mod);
    if (failed && this.isAsTyped(failed)) return frame!.fault;
    const mods = refused && this.isAsTyped(refused) && this.listWith(refused);
    const message = mods && refusalOfMods(asked, mods);
    if (!message) return this.mod.value.fault.value;
    const rivals = mods.filter((entry) => entry !== refused && clash(entry, refused)).map(nameOf);
    return { message, line: null, rivals };
  }

  start(): Stop {
    let [timer, reading] = [0, null as OpenMod | null];
    // The same cause shows in the reading, which says it in the Workshop.
    this.store.ask((host) => host.prepareInterpreter()).catch(() => undefined);
    this.mod.value.catchUp();
    return together(
      onChange(
        () => documents.changes.value,
        () => this.mod.value.catchUp(),
      ),
      watch(() => {
        const mod = this.mod.value;
        const source = mod.source.value;
        clearTimeout(timer);
        timer = window.setTimeout(
          () => void this.read(mod, source),
          mod === reading ? TYPING_MILLISECONDS : 0,
        );
        reading = mod;
      }),
      watch(() => this.runTests(this.mod.value.lastSound.value, this.mod.value.tests.value)),
      () => clearTimeout(timer),
    );
  }

  /** One edit, which also takes out the mods named in `replacing`. A run that is playing plays on. */
  apply(replacing: readonly string[] = []): Promise<void> {
    const { store } = this;
    const open = this.mod.value;
    const source = open.source.value;
    const read = (): Promise<SourceMod | null> =>
      whileWorking('Reading the mod', () => this.read(open, source));
    return store
      .keepTurn(read, (mod) => {
        if (!mod || open !== this.mod.value) return;
        const mods = this.listWith(mod).filter((entry) => !replacing.includes(nameOf(entry)));
        this.refused.value = refusalOfMods(store.asked, mods) ? mod : null;
        if (this.refused.value) return;
        open.versions.add(mod.source);
        store.send({ type: 'edit', edit: { mods }, label: `applying ${mod.name}`, keepPlaying: true });
      })
      .catch(notifyOfError);
  }

  /** A worker that dies is one more fault. */
  attempt<Value>(job: Job<WorkshopJobs, Attempt<Value>>): Promise<Attempt<Value>> {
    return this.worker.call(job).catch((error: Error) => ({ value: null, fault: faultOf(error) }));
  }

  private isAsTyped(entry: ModEntry): boolean {
    return typeof entry !== 'string' && entry.source === this.mod.value.source.value;
  }

  /** The run's mods with this one, in the place of any version of it that has another name. */
  private listWith(mod: SourceMod): ModEntry[] {
    const { versions } = this.mod.value;
    const isFormer = (entry: ModEntry): boolean =>
      typeof entry !== 'string' && entry.name !== mod.name && versions.has(entry.source);
    return withMod(
      this.store.asked.mods.filter((entry) => !isFormer(entry)),
      mod,
    );
  }

  private async read(mod: OpenMod, source: string): Promise<SourceMod | null> {
    const reading = await this.attempt<SourceMod>((jobs) => jobs.readMod(source));
    mod.noteReading(source, reading);
    return reading.value;
  }

  /** One at a time, so that an Apply waits for one test at most. */
  private async runTests(mod: SourceMod | null, tests: readonly PinnedTest[]): Promise<void> {
    const round = ++this.testRounds;
    const verdicts = new Map<PinnedTest, Fault | null>();
    for (const test of mod ? tests : []) {
      verdicts.set(
        test,
        await this.worker.call<Fault | null>((jobs) => jobs.runTest(mod!, test)).catch(faultOf),
      );
      if (round !== this.testRounds) return;
    }
    this.verdicts.value = verdicts;
  }
}

function clash(...mods: ModEntry[]): boolean {
  try {
    return !rulebookOf({ mods });
  } catch {
    return true;
  }
}
