/** The engine trusts what it is given, so a library user's scenarios, mods and edits are checked here first. */
import * as engine from '../../systems/index.ts';
import type {
  AnyMod,
  Declarations,
  Edit,
  ModEntry,
  Organism,
  RuleDeclarations,
  World,
} from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { openData } from '../formats/open.ts';
import { parseEdit, setupOfScenario, type WrittenScenario } from '../formats/scenario.ts';
import { isObject } from '../formats/schema.ts';

/** Mods by name, or as `defineMod` or `readMod` gave them. */
export type ModList = readonly (ModEntry | AnyMod)[];

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Declared<Mods extends ModList, Key extends keyof AnyMod> = Intersection<
  {} | NonNullable<Extract<Mods[number], object>[Key & keyof Extract<Mods[number], object>]>
>;

/** A world with the components and rules of the mods that were given as values. */
export type WorldWith<Mods extends ModList, Own extends Declarations = {}> = World<
  Own & Extract<Declared<Mods, 'components'>, Declarations>,
  Extract<Declared<Mods, 'rules'>, RuleDeclarations>
>;

/** The mod that `createWorld` makes of its `components`. */
const OWN_COMPONENTS = 'own-components';

/**
 * A bitecs world at generation 0: the scenario's opening, and its script's edits up to the first Step. `mods` may hold
 * mods themselves, and `components` is short for a mod that declares only those.
 */
export function createWorld<Own extends Declarations = {}, const Mods extends ModList = []>(
  written: Omit<WrittenScenario, 'mods'> & { readonly mods?: Mods } = {},
  components?: Own,
): WorldWith<Mods, Own> {
  const given: unknown = isObject(written) ? (written.mods ?? []) : null;
  const listed = Array.isArray(given) && [
    ...(given as ModList),
    ...(components ? [{ name: OWN_COMPONENTS, components }] : []),
  ];
  const isOwn = (mod: unknown): mod is AnyMod => isObject(mod) && !('source' in mod);
  const named = listed && { ...written, mods: listed.map((mod) => (isOwn(mod) ? mod.name : mod)) };
  const ownMods = listed ? checkedMods(listed.filter(isOwn)) : undefined;
  const { scenario } = openData(ownMods ? named : written, ownMods).recording;
  const world = engine.createWorld(setupOfScenario(scenario));
  for (const entry of scenario.script) {
    if (!('step' in entry)) applyEdit(world, entry);
    else if (entry.step > 0) break;
  }
  return world as WorldWith<Mods, Own>;
}

/** Makes any edit that a script can hold. Returns whether it changed anything. */
export function applyEdit(world: World, edit: Edit): boolean {
  engine.refreshIndex(world);
  const parsed = parseEdit(world, edit);
  // The components given to `createWorld` are a mod too. A program would not think to list that one, so it is kept on.
  const dropsOwn =
    'mods' in parsed && world.mods.includes(OWN_COMPONENTS) && !parsed.mods.includes(OWN_COMPONENTS);
  return engine.applyEdit(
    world,
    dropsOwn ? parseEdit(world, { mods: [...parsed.mods, OWN_COMPONENTS] }) : parsed,
  );
}

/** As plain data, by y, then x. */
export function listOrganisms(world: World): Organism[] {
  engine.refreshIndex(world);
  return engine.listOrganisms(world);
}

/** A checked copy of the list, or `undefined` if there are no mods. */
export function checkedMods(mods: unknown): AnyMod[] | undefined {
  if (!Array.isArray(mods)) throw new InputError('mods: expected a list of what defineMod gives');
  const list = [...(mods as AnyMod[])];
  list.forEach(engine.checkMod);
  const twice = list.find(({ name }, at) => list.findIndex((mod) => mod.name === name) < at);
  if (twice) throw new InputError(`mods: two mods are named ${twice.name}`);
  return list.length > 0 ? list : undefined;
}
