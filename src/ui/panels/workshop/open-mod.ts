import type { SourceMod } from '../../../../systems/index.ts';
import type { PinnedTest } from '../../../formats/pinned-test.ts';
import type { Fault } from '../../../session/fault.ts';
import { computed, signal, type Signal } from '../../../signals.ts';
import type { Doc } from '../../../storage/document.ts';
import type { Documents } from '../../../storage/documents.ts';
import { MOD, type StoredMod } from '../../../storage/kinds/mod.ts';
import type { Attempt } from '../../../workers/workshop-jobs.ts';

/** The mod in the editor. It becomes a document at its first change, so that merely reading a mod leaves nothing. */
export class OpenMod {
  readonly stored: Signal<Doc<StoredMod> | undefined>;
  private readonly value: Signal<StoredMod>;
  readonly name = computed(() => this.value.value.name);
  readonly source = computed(() => this.value.value.source);
  readonly tests = computed(() => this.value.value.tests);
  /** The texts that it has had at its opening and at each Apply, by which it is known in a run under a former name. */
  readonly versions: Set<string>;
  /** The last text that was a mod. */
  readonly lastSound = signal<SourceMod | null>(null);
  private readonly lastRead = signal<{ source: string; fault: Fault | null } | null>(null);
  /** Why the text as it stands is no mod. */
  readonly fault = computed(() =>
    this.lastRead.value?.source === this.source.value ? this.lastRead.value.fault : null,
  );
  /** The text as it stands, once it is known to be a mod. */
  readonly sound = computed(() =>
    this.lastSound.value?.source === this.source.value ? this.lastSound.value : null,
  );

  constructor(
    private readonly documents: Documents,
    from: Doc<StoredMod> | string,
  ) {
    const isText = typeof from === 'string';
    const value = isText ? { name: nameIn(from), source: from, tests: [] } : from.value;
    this.stored = signal(isText ? undefined : from);
    this.value = signal(value);
    this.versions = new Set([value.source]);
  }

  /** The document's name follows the one in the source, unless the author has given it another. */
  type(source: string): void {
    const [was, now] = [nameIn(this.source.value), nameIn(source)];
    const follows = now !== was && this.name.value.replace(/ \d+$/, '') === was;
    this.keep({ source, ...(follows && { name: this.unused(now) }) });
  }

  changeTests(change: (tests: readonly PinnedTest[]) => PinnedTest[]): void {
    this.keep({ tests: change(this.tests.value) });
  }

  keep(change: Partial<StoredMod> = {}): void {
    const base = this.stored.value;
    const next = { ...this.value.value, ...change };
    if (!base) next.name = this.unused(next.name);
    this.stored.value = this.documents.save(MOD, next, { base });
    this.value.value = next;
  }

  /** Takes over another tab's change. If both tabs typed at once, each stays with its own version. */
  catchUp(): void {
    const seen = this.stored.value;
    const stored = seen && this.documents.current(MOD, seen);
    if (!stored) return;
    this.stored.value = stored;
    if (stored.revision !== seen.revision) this.value.value = stored.value;
  }

  noteReading(source: string, { value, fault }: Attempt<SourceMod>): void {
    this.lastRead.value = { source, fault };
    if (value) this.lastSound.value = value;
  }

  private unused(name: string): string {
    const others = this.documents.list(MOD).filter(({ id }) => id !== this.stored.value?.id);
    const taken = new Set(others.map(({ value }) => value.name));
    let free = name;
    for (let number = 2; taken.has(free); number++)
      free = `${name.slice(0, MOD.naming!.longest - ` ${number}`.length)} ${number}`;
    return free;
  }
}

/** By a look at the text, since a broken mod needs a name too. */
export function nameIn(source: string): string {
  return /\bname['"]?\s*:\s*['"`]([\w-]{0,40})/.exec(source.split('defineMod(').at(-1)!)?.[1] || 'untitled';
}
