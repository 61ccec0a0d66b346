/** What an organism is made of. Storage, snapshots, poses, scenarios and saves are all derived from such declarations. */
import { HEADINGS, NORTH, type Sense } from './grid/compass.ts';
import { MAX_CLOCK } from './rules.ts';

/** The game's own. A mod declares more in the same way. */
export const COMPONENTS = {
  Position: { x: { type: Uint16Array }, y: { type: Uint16Array } },
  Heading: { value: { type: Uint8Array, trait: 'heading', max: HEADINGS - 1, initial: NORTH } },
  Sense: { value: { type: Int8Array, trait: 'sense', oneOf: [1, -1], initial: 1 } },
  Clocks: {
    /** Steps since the compass last turned. */
    turn: { type: Uint8Array, trait: 'turn', max: MAX_CLOCK - 1 },
    /** Vulnerable Steps left. */
    break: { type: Uint8Array, trait: 'break', max: MAX_CLOCK },
  },
  /** Protected Steps left. The healthy have it too, at 0, since adding and removing components is slow. */
  Infection: { left: { type: Uint8Array, trait: 'infection', max: MAX_CLOCK } },
} as const;

/** One number for every entity. */
export type Column =
  Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

/** One field of a component. */
export interface ColumnDeclaration {
  readonly type: { new (length: number): Column; readonly prototype: Column };
  /** What every organism starts with; 0 if left out. */
  readonly initial?: number;
  /** Its key in plain data, such as a scenario's organisms. Without one, only systems can set it. */
  readonly trait?: string;
  /** What plain data may set it to. Left out, it is all that the type holds. */
  readonly min?: number;
  readonly max?: number;
  readonly oneOf?: readonly number[];
}

/** Components by name, each with its fields by name. */
export type Declarations = Readonly<Record<string, Readonly<Record<string, ColumnDeclaration>>>>;

export type ComponentsOf<Declared extends Declarations> = {
  readonly [Name in keyof Declared]: {
    readonly [Key in keyof Declared[Name]]: Declared[Name][Key]['type']['prototype'];
  };
};

/** A declaration with nothing left out. */
export interface DeclaredColumn extends ColumnDeclaration {
  /** Its trait, or else `Component.key`. */
  readonly name: string;
  readonly component: string;
  readonly key: string;
  readonly initial: number;
  readonly min: number;
  readonly max: number;
  readonly isWhole: boolean;
}

/** In the order in which files and the ids of finds spell them. */
export const TRAIT_NAMES = ['heading', 'sense', 'turn', 'infection', 'break'] as const;
export type TraitName = (typeof TRAIT_NAMES)[number];

/** All that travels with an organism, as plain data: the game's own traits, and those of any mods. */
export type Traits = { readonly [Name in TraitName]: Name extends 'sense' ? Sense : number } & {
  readonly [trait: string]: number;
};

export type Organism = { readonly x: number; readonly y: number } & Traits;

/** The columns of the game's own traits. */
export const TRAITS = TRAIT_NAMES.map((name) => columnsOf(COMPONENTS).find(({ trait }) => trait === name)!);
export const DEFAULT_TRAITS = initialValues(TRAITS) as Traits;

export function columnsOf(components: Declarations): DeclaredColumn[] {
  return Object.entries(components).flatMap(([component, fields]) =>
    Object.entries(fields).map(([key, field]) => {
      const { min, max, isWhole } = rangeOf(field.type);
      const range = { min: field.min ?? min, max: field.max ?? max, isWhole };
      const name = field.trait ?? `${component}.${key}`;
      return { ...field, ...range, initial: field.initial ?? 0, name, component, key };
    }),
  );
}

export function initialValues(columns: readonly DeclaredColumn[]): Record<string, number> {
  return Object.fromEntries(columns.map(({ name, initial }) => [name, initial]));
}

/** What a column can be set to, as in "from 0 to 7"; `null` if `value` is one of those. */
export function unmetRange({ min, max, oneOf, isWhole }: DeclaredColumn, value: unknown): string | null {
  if (oneOf) return oneOf.includes(value as number) ? null : oneOf.join(' or ');
  const isNumber = isWhole ? Number.isInteger(value) : Number.isFinite(value);
  if (isNumber && (value as number) >= min && (value as number) <= max) return null;
  return Number.isFinite(max - min) ? `from ${min} to ${max}` : 'a finite number';
}

/** Found by trying the type out, since a typed array does not say what it holds. */
export function rangeOf(type: ColumnDeclaration['type']): Pick<DeclaredColumn, 'min' | 'max' | 'isWhole'> {
  const trial = new type(2);
  trial.set([0.5, -1]);
  const largest = trial.BYTES_PER_ELEMENT === 4 ? (2 - 2 ** -23) * 2 ** 127 : Number.MAX_VALUE;
  if (trial[0] === 0.5) return { min: -largest, max: largest, isWhole: false };
  const values = 2 ** (8 * trial.BYTES_PER_ELEMENT);
  const min = trial[1] < 0 ? -values / 2 : 0;
  return { min, max: min + values - 1, isWhole: true };
}
