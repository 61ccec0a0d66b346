/** What an organism is made of. Spawning, snapshots, poses, scenarios and saves are all derived from this table. */
import { HEADINGS, NORTH, type Sense } from './grid/compass.ts';
import { MAX_CLOCK } from './rules.ts';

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

type WholeColumn = Uint8Array | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;
/** One number for every entity. */
export type Column = WholeColumn | Float32Array | Float64Array;

/** One field of a component. Every organism starts with `initial`, or with 0 if that is left out. */
interface ColumnDeclaration {
  readonly type: { new (length: number): Column; readonly prototype: Column };
  readonly initial?: number;
}

/** `trait` is the field's key in plain data, such as a scenario's organisms, where it is a whole number. */
type TraitDeclaration = ColumnDeclaration & {
  readonly type: { readonly prototype: WholeColumn };
  readonly trait: string;
} & ({ readonly max: number } | { readonly oneOf: readonly number[] });

/** Components by name, each with its fields by name. */
export type Declarations<Field = ColumnDeclaration> = Readonly<
  Record<string, Readonly<Record<string, Field>>>
>;

export type ComponentsOf<Declared extends Declarations> = {
  readonly [Name in keyof Declared]: {
    readonly [Key in keyof Declared[Name]]: Declared[Name][Key]['type']['prototype'];
  };
};

const { Position: _, ...TRAVELING } = COMPONENTS;

type FieldsOf<Table> = { [Name in keyof Table]: Table[Name][keyof Table[Name]] }[keyof Table];
export type TraitName = FieldsOf<typeof TRAVELING>['trait'];

/** All that travels with an organism, as plain data. */
export type Traits = { readonly [Name in TraitName]: Name extends 'sense' ? Sense : number };

export interface Organism extends Traits {
  readonly x: number;
  readonly y: number;
}

/** Files and the ids of finds spell these first, and in this order. */
const SPELLING: readonly string[] = ['heading', 'sense', 'turn', 'infection', 'break'];
const placeOf = (trait: string): number => [...SPELLING, trait].indexOf(trait);

/** Every field but Position's, with the place where it is kept. */
export const TRAITS = Object.entries<Declarations<TraitDeclaration>[string]>(TRAVELING)
  .flatMap(([component, fields]) =>
    Object.entries(fields).map(([key, field]) => ({
      ...field,
      trait: field.trait as TraitName,
      component,
      key,
    })),
  )
  .sort((a, b) => placeOf(a.trait) - placeOf(b.trait));

export const TRAIT_NAMES: readonly TraitName[] = TRAITS.map(({ trait }) => trait);
if (new Set(TRAIT_NAMES).size < TRAIT_NAMES.length)
  throw new Error(`A trait is named twice: ${TRAIT_NAMES.join()}`);
export const DEFAULT_TRAITS = byTrait(({ initial = 0 }) => initial) as Traits;

export function byTrait<Value>(valueOf: (trait: (typeof TRAITS)[number]) => Value): Record<TraitName, Value> {
  return Object.fromEntries(TRAITS.map((one) => [one.trait, valueOf(one)])) as Record<TraitName, Value>;
}
