/**
 * A mod that a run carries as text. Its declarations travel beside the source as plain data, so a run can be checked,
 * predicted and shown where no code may run. The interpreter refuses to run a source that declares anything else.
 */
import type { SystemName } from './about.ts';
import type * as calls from './calls.ts';
import type { ColumnDeclaration } from './components.ts';
import { checkMod, type AnyMod, type ModMeasure, type ModSystem } from './mod.ts';
import type { World } from './world/world.ts';

export const COLUMN_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

type SourceColumn = Omit<ColumnDeclaration, 'type'> & { readonly type: keyof typeof COLUMN_TYPES };
type Place = { readonly before?: SystemName; readonly after?: SystemName };

export interface SourceMod extends Omit<AnyMod, 'components' | 'systems' | 'measures'> {
  readonly components?: Readonly<Record<string, Readonly<Record<string, SourceColumn>>>>;
  readonly systems?: readonly (Omit<ModSystem<never>, 'run' | keyof Place> & Place)[];
  readonly measures?: Readonly<Record<string, Omit<ModMeasure<never>, 'read'>>>;
  readonly source: string;
}

/** One of a run's `mods`: the name of a stock mod or of a program's own, or else a whole mod. */
export type ModEntry = string | SourceMod;

export type Calls = typeof calls;

/** What a method throws may have the source's `line`. */
export interface Interpreter {
  /** Unchecked. */
  declarationsOf(source: string): unknown;
  run(mod: SourceMod, system: number, world: World): void;
  measure(mod: SourceMod, name: string, world: World): unknown;
}

let provide = (): Interpreter => {
  throw new Error('A mod with its own code needs the interpreter: await loadInterpreter() first.');
};

/** The page's own thread never calls this. `provider` is asked whenever a source is to be run. */
export function provideInterpreter(provider: () => Interpreter): void {
  provide = provider;
}

export function interpreter(): Interpreter {
  return provide();
}

export function nameOf(entry: ModEntry): string {
  return typeof entry === 'string' ? entry : entry.name;
}

export function namesOf(entries: readonly ModEntry[]): string[] {
  return entries.map(nameOf);
}

/** The list with this mod in place of any of its name, or else at the end. */
export function withMod(entries: readonly ModEntry[], mod: ModEntry): ModEntry[] {
  const at = namesOf(entries).indexOf(nameOf(mod));
  return at < 0 ? [...entries, mod] : entries.with(at, mod);
}

/** Short, and the same on one thread for equal lists. */
export function keyOfMods(entries: readonly ModEntry[]): string {
  return JSON.stringify(entries.map((entry) => (typeof entry === 'string' ? entry : madeOf(entry).number)));
}

/** As an ordinary mod, the same object for equal entries. Throws an InputError if its declarations cannot hold. */
export function modOf(entry: SourceMod): AnyMod {
  return madeOf(entry).mod;
}

interface Made {
  readonly mod: AnyMod;
  readonly number: number;
}

/** Every frame brings the page a new copy of each entry. */
const byText = new Map<string, Made>();
const byEntry = new WeakMap<SourceMod, Made>();

function madeOf(entry: SourceMod): Made {
  const known = byEntry.get(entry);
  if (known) return known;
  const text = JSON.stringify(entry);
  const made = byText.get(text) ?? { mod: makeMod(JSON.parse(text) as SourceMod), number: byText.size };
  byText.set(text, made);
  byEntry.set(entry, made);
  return made;
}

function makeMod(entry: SourceMod): AnyMod {
  const { source: _, components = {}, systems = [], measures = {}, ...rest } = entry;
  const mod = {
    ...rest,
    components: mapValues(components, (fields) =>
      mapValues(fields, (field) => ({ ...field, type: COLUMN_TYPES[field.type] })),
    ),
    systems: systems.map((system, at) => ({
      ...system,
      run: (world: World) => interpreter().run(entry, at, world),
    })),
    measures: mapValues(measures, (measure, name) => ({
      ...measure,
      read: (world: World) => interpreter().measure(entry, name, world),
    })),
  } as AnyMod;
  checkMod(mod);
  return mod;
}

function mapValues<From, To>(
  values: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, map(value, key)]));
}
