/** A run's rulebook is the game, plus its mods, less the systems that are off. Schemas, saves and panels derive from it. */
import { SYSTEM_ORDER, type About, type SystemName } from './about.ts';
import { arbitrate } from './arbitrate.ts';
import { commit } from './commit.ts';
import { columnsOf, COMPONENTS, TRAITS, type Declarations, type DeclaredColumn } from './components.ts';
import { freeze } from './freeze.ts';
import { infect } from './infect.ts';
import { InputError } from './input-error.ts';
import { life } from './life.ts';
import type { AnyMod } from './mod.ts';
import { STOCK_MODS } from './mods/index.ts';
import { declaredRules, RULES, type DeclaredRule } from './rules.ts';
import { keyOfMods, modOf, nameOf, namesOf, type ModEntry } from './source-mod.ts';
import { tick } from './tick.ts';
import { vote } from './vote.ts';
import type { World } from './world/world.ts';

export type System<Of extends World = World> = (world: Of) => void;

/** A system in its place in a Step. */
export interface ListedSystem extends About {
  /** `null` for one of the seven, or for a function in a program's own list. */
  readonly mod: string | null;
  readonly isGameSystem: boolean;
  readonly canBeOff: boolean;
  readonly isOff: boolean;
  readonly run: System;
}

export interface Rulebook {
  readonly mods: readonly AnyMod[];
  readonly components: Declarations;
  /** Every field of every component but Position: the game's traits, and then the mods' fields. */
  readonly columns: readonly DeclaredColumn[];
  /** The columns that are traits, which plain data such as a scenario can hold. */
  readonly traits: readonly DeclaredColumn[];
  /** Every rule but `life`, which is not a number. */
  readonly rules: readonly DeclaredRule[];
  /** In order, with those that are off. */
  readonly systems: readonly ListedSystem[];
}

/** Names a rulebook. But for `ownMods` it is plain data, so it can be stored and sent to another thread. */
export interface RulebookChoice {
  readonly mods: readonly ModEntry[];
  readonly off: readonly string[];
  /** A program's own mods, which `mods` may name. They hide any stock mod of the same name. */
  readonly ownMods?: readonly AnyMod[];
}

const GAME_SYSTEMS = { freeze, infect, vote, arbitrate, life, commit, tick };

export const SYSTEMS: readonly System[] = Object.freeze(SYSTEM_ORDER.map((name) => GAME_SYSTEMS[name]));

/** A sweep varies or reports its other settings as it does a rule. */
const SETTINGS = [
  'density',
  'birth',
  'survival',
  'size',
  'edges',
  'mods',
  'off',
  'steps',
  'worldSeed',
  'compassSeed',
];
/** What a sweep reports of any run, in the order of its columns. */
export const GAME_MEASURES = [
  'endedAt',
  'population',
  'alive',
  'infected',
  'moving',
  'largestBody',
  'attack',
  'peak',
  'outbreakSteps',
] as const;
/** What the game itself has named. */
const GAME_NAMES = {
  component: Object.keys(COMPONENTS),
  trait: ['x', 'y', ...TRAITS.map(({ name }) => name)],
  rule: ['life', ...Object.keys(RULES), ...SETTINGS],
  system: SYSTEM_ORDER,
  measure: ['ending', ...GAME_MEASURES],
};

const known = new WeakMap<readonly AnyMod[], Map<string, Rulebook>>();

/** The same object for the same choice. Throws an InputError if the choice cannot be met. */
export function rulebookOf({ mods = [], off = [], ownMods }: Partial<RulebookChoice>): Rulebook {
  const rulebooks = known.get(ownMods ?? STOCK_MODS) ?? new Map<string, Rulebook>();
  const key = keyOfMods(mods) + JSON.stringify(off);
  const rulebook = rulebooks.get(key) ?? composeRulebook(modsListed(mods, ownMods), off);
  known.set(ownMods ?? STOCK_MODS, rulebooks.set(key, rulebook));
  return rulebook;
}

export function availableMods(ownMods: readonly AnyMod[] = []): AnyMod[] {
  return [...ownMods, ...STOCK_MODS.filter(({ name }) => !ownMods.some((own) => own.name === name))];
}

/** The rules of the game and of every mod that a run could have. */
export function availableRules(ownMods?: readonly AnyMod[]): DeclaredRule[] {
  return rulesOf(availableMods(ownMods));
}

/** The names that a mod declares, by kind. */
export function namesIn(mod: AnyMod): Record<NameKind, string[]> {
  const { components = {}, rules = {}, systems = [], measures = {} } = mod;
  return {
    component: Object.keys(components),
    trait: columnsOf(components).map(({ name }) => name),
    rule: Object.keys(rules),
    system: systems.map(({ name }) => name),
    measure: Object.keys(measures),
  };
}
export type NameKind = keyof typeof GAME_NAMES;

/** Says which mod a name would need; `null` if none has it. */
export function missingModText(kind: NameKind, name: string, ownMods?: readonly AnyMod[]): string | null {
  const owner = availableMods(ownMods).find((mod) => namesIn(mod)[kind].includes(name));
  return owner ? `${name} is a ${kind} of the mod ${owner.name}, which is not among the run's mods` : null;
}

function modsListed(entries: readonly ModEntry[], ownMods?: readonly AnyMod[]): AnyMod[] {
  const available = availableMods(ownMods);
  return entries.map((entry, at) => {
    const name = nameOf(entry);
    if (namesOf(entries).indexOf(name) < at) throw new InputError(`${name} is listed twice`);
    const mod = typeof entry === 'string' ? available.find((each) => each.name === name) : modOf(entry);
    if (mod) return mod;
    throw new InputError(
      `there is no mod named ${name}; use ${available.map((each) => each.name).join(', ')}, or a program's own that was given to new Game`,
    );
  });
}

function composeRulebook(mods: readonly AnyMod[], off: readonly string[]): Rulebook {
  refuseClashes(mods);
  const columns = [...TRAITS, ...mods.flatMap(({ components = {} }) => columnsOf(components))];
  const systems = SYSTEM_ORDER.flatMap((name) => [
    ...systemsAt(mods, 'before', name),
    gameSystem(name),
    ...systemsAt(mods, 'after', name),
  ]);
  const switchable = systems.filter(({ canBeOff }) => canBeOff).map(({ name }) => name);
  const stray = off.find((name) => !switchable.includes(name));
  if (stray !== undefined) {
    const cause = Object.hasOwn(GAME_SYSTEMS, stray)
      ? `${stray} cannot be switched off`
      : `this run has no system named ${stray}`;
    throw new InputError(`${cause}; use ${switchable.join(', ')}`);
  }
  return {
    mods,
    components: Object.assign({}, COMPONENTS, ...mods.map(({ components }) => components)) as Declarations,
    columns,
    traits: columns.filter(({ trait }) => trait !== undefined),
    rules: rulesOf(mods),
    systems: systems.map((system) => ({ ...system, isOff: off.includes(system.name) })),
  };
}

function rulesOf(mods: readonly AnyMod[]): DeclaredRule[] {
  return [
    ...declaredRules(RULES, null),
    ...mods.flatMap(({ name, rules = {} }) => declaredRules(rules, name)),
  ];
}

export function gameSystem(name: SystemName): ListedSystem {
  const run = GAME_SYSTEMS[name];
  return { ...run.about, mod: null, isGameSystem: true, canBeOff: 'whenOff' in run.about, isOff: false, run };
}

function systemsAt(mods: readonly AnyMod[], side: 'before' | 'after', place: SystemName): ListedSystem[] {
  return mods.flatMap(({ name: mod, description = '', systems = [] }) =>
    systems
      .filter((system) => system[side] === place)
      .map(({ name, rule = description, reads = [], writes = [], run }) => {
        return {
          name,
          rule,
          reads,
          writes,
          mod,
          isGameSystem: false,
          canBeOff: true,
          isOff: false,
          run: run as System,
        };
      }),
  );
}

function refuseClashes(mods: readonly AnyMod[]): void {
  for (const kind of Object.keys(GAME_NAMES) as NameKind[]) {
    const owners = new Map<string, string>();
    for (const mod of mods) {
      for (const name of namesIn(mod)[kind]) {
        if ((GAME_NAMES[kind] as readonly string[]).includes(name))
          throw new InputError(
            `the mod ${mod.name} declares the ${kind} ${name}, which is one of the game's own`,
          );
        const owner = owners.get(name);
        if (owner === mod.name) throw new InputError(`the mod ${owner} declares the ${kind} ${name} twice`);
        if (owner) throw new InputError(`the mods ${owner} and ${mod.name} both declare the ${kind} ${name}`);
        owners.set(name, mod.name);
      }
    }
  }
}
