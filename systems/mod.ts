/** A mod is a named bundle of components, rules and systems. docs/mods.md is the manual. */
import { SYSTEM_ORDER, type About, type SystemName } from './about.ts';
import { columnsOf, rangeOf, unmetRange, type Declarations } from './components.ts';
import { InputError } from './input-error.ts';
import type { RuleDeclarations } from './rules.ts';
import type { World } from './world/world.ts';

type Place =
  | { readonly before: SystemName; readonly after?: undefined }
  | { readonly after: SystemName; readonly before?: undefined };

/** It keeps its place even if that system is off. Systems shows its `rule`, `reads` and `writes`. */
export type ModSystem<Of> = Place &
  Partial<Omit<About, 'whenOff'>> & { readonly name: string; run(this: void, world: Of): void };

/** A number that a sweep reports of each run. */
export interface ModMeasure<Of> {
  readonly label?: string;
  readonly meaning?: string;
  /** Whether it lies from 0 to 1, and is shown as a percentage. */
  readonly isShare?: boolean;
  /** Is called between Steps, and must change nothing. NaN stands for no value. */
  read(this: void, world: Of): number;
}

export interface Mod<Own extends Declarations = {}, OwnRules extends RuleDeclarations = {}> {
  /** Like every name in a mod, a letter and up to 39 more letters, digits or hyphens. */
  readonly name: string;
  /** One sentence on what it changes. */
  readonly description?: string;
  readonly components?: Own;
  readonly rules?: OwnRules;
  readonly systems?: readonly ModSystem<World<NoInfer<Own>, NoInfer<OwnRules>>>[];
  readonly measures?: Readonly<Record<string, ModMeasure<World<NoInfer<Own>, NoInfer<OwnRules>>>>>;
  /**
   * Promises that, but for `random`, it treats every site, generation and direction alike, and heeds compasses
   * only in bodies. Identify proves a cycle only under such mods.
   */
  readonly uniform?: boolean;
}

/** A mod whose declarations are not known to the compiler. */
export type AnyMod = Omit<Mod<Declarations, RuleDeclarations>, 'systems' | 'measures'> & {
  readonly systems?: readonly ModSystem<never>[];
  readonly measures?: Readonly<Record<string, ModMeasure<never>>>;
};

const NAME = /^[a-z][\w-]{0,39}$/i;
const KEYS = {
  mod: ['name', 'description', 'components', 'rules', 'systems', 'measures', 'uniform'],
  field: ['type', 'initial', 'trait', 'min', 'max', 'oneOf'],
  rule: ['initial', 'min', 'max', 'usualMax', 'canBeOff', 'label', 'unit', 'meaning'],
  system: ['name', 'before', 'after', 'run', 'rule', 'reads', 'writes'],
  measure: ['label', 'meaning', 'isShare', 'read'],
};
/** bitecs takes an object with either key for a request to set a component. */
const RESERVED_BY_BITECS = ['component', 'data'];

/** Checks a mod, and gives its systems a `world` that is typed from its declarations. */
export function defineMod<const Own extends Declarations = {}, const OwnRules extends RuleDeclarations = {}>(
  mod: Mod<Own, OwnRules>,
): Mod<Own, OwnRules> {
  checkMod(mod);
  return mod;
}

/** Checks every part, since a program without types may pass anything. Names that clash are found later, by the rulebook. */
export function checkMod(mod: AnyMod): void {
  if (!isObject(mod)) throw new InputError(`A mod is what defineMod gives, not ${JSON.stringify(mod)}.`);
  checkName("A mod's name", mod.name);
  try {
    checkKeys('a mod', mod, KEYS.mod);
    checkComponents(mod.components ?? {});
    checkRules(mod.rules ?? {});
    if (!Array.isArray(mod.systems ?? [])) refuse('systems must be a list');
    mod.systems?.forEach(checkSystem);
    Object.entries(mod.measures ?? {}).forEach(checkMeasure);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`The mod ${mod.name}: ${error.message}`) : error;
  }
}

function checkComponents(components: Declarations): void {
  for (const [name, fields] of Object.entries(components)) {
    checkName("A component's name", name);
    if (!isObject(fields)) refuse(`${name}: expected its fields, such as { steps: { type: Uint8Array } }`);
    for (const [key, field] of Object.entries(fields)) {
      checkName(`A field of ${name}`, key);
      if (RESERVED_BY_BITECS.includes(key)) refuse(`${name}.${key}: bitecs reserves that name`);
      if (!isColumnType(field?.type))
        refuse(`${name}.${key}: expected a declaration such as { type: Uint8Array }`);
      checkKeys(`${name}.${key}`, field, KEYS.field);
    }
  }
  for (const column of columnsOf(components)) {
    const [place, holds] = [`${column.component}.${column.key}`, rangeOf(column.type)];
    if (column.trait !== undefined) checkName(`The trait of ${place}`, column.trait);
    if (!(column.min >= holds.min && column.max <= holds.max))
      refuse(`${place}: a ${column.type.name} holds ${holds.min} to ${holds.max}`);
    const range = unmetRange(column, column.initial);
    if (range) refuse(`${place}: initial must be ${range}, not ${column.initial}`);
  }
}

function checkRules(rules: RuleDeclarations): void {
  for (const [name, rule] of Object.entries(rules)) {
    checkName("A rule's name", name);
    const { min, initial, max } = { ...rule };
    if (![min, initial, max].every(Number.isSafeInteger))
      refuse(`the rule ${name} needs whole numbers for initial, min and max`);
    checkKeys(`the rule ${name}`, rule, KEYS.rule);
    if (initial < min || initial > max) refuse(`the rule ${name}: initial must be from ${min} to ${max}`);
  }
}

function checkSystem(system: ModSystem<never>): void {
  if (typeof system?.run !== 'function') refuse('a system is { name, before or after, run(world) }');
  checkName("A system's name", system.name);
  checkKeys(`the system ${system.name}`, system, KEYS.system);
  // Only async and generator functions have this tag. Their work would fall outside the Step.
  if (Symbol.toStringTag in system.run)
    refuse(`the system ${system.name} must finish at once: no async, and no generator`);
  const places = [system.before, system.after].filter((place) => place !== undefined);
  if (places.length !== 1 || !SYSTEM_ORDER.includes(places[0]))
    refuse(`the system ${system.name} goes either before or after one of ${SYSTEM_ORDER.join(', ')}`);
}

function checkMeasure([name, measure]: [string, ModMeasure<never>]): void {
  checkName("A measure's name", name);
  if (typeof measure?.read !== 'function') refuse(`the measure ${name} needs read(world)`);
  checkKeys(`the measure ${name}`, measure, KEYS.measure);
}

/** Names become keys, flags and columns of tables. */
function checkName(what: string, name: unknown): void {
  if (typeof name === 'string' && name in Object.prototype)
    refuse(`${what} cannot be ${name}, which every object has`);
  if (typeof name !== 'string' || !NAME.test(name))
    refuse(`${what} is a letter and up to 39 more letters, digits or hyphens, not ${JSON.stringify(name)}`);
}

function checkKeys(what: string, object: object, known: readonly string[]): void {
  const stray = Object.keys(object).find((key) => !known.includes(key));
  if (stray !== undefined) refuse(`${what} has no key ${stray}; use ${known.join(', ')}`);
}

function isColumnType(type: unknown): boolean {
  return typeof type === 'function' && 'BYTES_PER_ELEMENT' in type && !type.name.startsWith('Big');
}

function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null;
}

function refuse(cause: string): never {
  throw new InputError(cause);
}
