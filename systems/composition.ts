/** A composition is a rulebook by name, with a value for each of its rules: all that decides how a Step goes. */
import { hasCount } from './grid/counts.ts';
import { rulebookOf, type RulebookChoice } from './rulebook.ts';
import {
  birthCounts,
  DEFAULT_RULES,
  sameRules,
  type RuleChanges,
  type Rules,
  type RuleValues,
} from './rules.ts';
import { keyOfMods, type ModEntry } from './source-mod.ts';

export interface Composition extends RulebookChoice {
  readonly rules: Rules;
}

/** `mods` and `off` give the whole new list. */
export type CompositionEdit =
  | { readonly rules: RuleChanges }
  | { readonly mods: readonly ModEntry[] }
  | { readonly off: readonly string[] };

export const DEFAULT_COMPOSITION: Composition = { rules: DEFAULT_RULES, mods: [], off: [] };

/** Only the composition of something larger, such as a scenario or a world, with nothing left out. */
export function compositionOf(source: Partial<RulebookChoice> & { readonly rules: Rules }): Composition {
  const { rules, mods = [], off = [], ownMods } = source;
  return { rules, mods, off, ...(ownMods && { ownMods }) };
}

/** Whether it has no mods, and nothing off. */
export function isPlain({ mods = [], off = [] }: Partial<RulebookChoice>): boolean {
  return mods.length + off.length === 0;
}

/** Whether Life gives birth with no neighbors. */
export function fillsEmptyField(composition: Composition): boolean {
  return hasCount(birthCounts(composition.rules), 0) && !compositionOf(composition).off.includes('life');
}

/** A value for just the rules that the rulebook has: the one given, or else the initial one. */
export function rulesUnder(choice: Partial<RulebookChoice>, given: RuleChanges): Rules {
  const values = rulebookOf(choice).rules.map(({ name, initial }) => [
    name,
    given[name] === undefined ? initial : given[name],
  ]);
  return { life: given.life ?? DEFAULT_RULES.life, ...Object.fromEntries(values) } as Rules;
}

export function compositionAfter(before: Composition, edit: CompositionEdit): Composition {
  const composition = compositionOf(before);
  if ('rules' in edit) return { ...composition, rules: { ...before.rules, ...edit.rules } as Rules };
  if ('off' in edit) return { ...composition, off: edit.off };

  // A mod that is taken out loses its rules and its switches, even to another mod with the same names. Another
  // version of it keeps those that it still has, but a rule that nobody has tuned takes its new initial value.
  const choice = { mods: edit.mods, ownMods: before.ownMods };
  const [old, next] = [rulebookOf(before), rulebookOf(choice)];
  const kept = old.rules.flatMap((rule) => {
    const [value, successor] = [(before.rules as RuleValues)[rule.name], successorOf(rule, next.rules)];
    const holds =
      successor &&
      (value === null
        ? successor.canBeOff
        : Number(value) >= successor.min && Number(value) <= successor.max);
    return holds && value !== rule.initial ? [[rule.name, value]] : [];
  });
  const offSystems = composition.off.map((name) => old.systems.find((system) => system.name === name)!);
  return {
    ...composition,
    mods: edit.mods,
    off: offSystems.filter((system) => successorOf(system, next.systems)).map(({ name }) => name),
    rules: rulesUnder(choice, { life: before.rules.life, ...Object.fromEntries(kept) } as RuleChanges),
  };
}

function successorOf<Part extends { name: string; mod: string | null }>(
  { name, mod }: Part,
  parts: readonly Part[],
): Part | undefined {
  return parts.find((part) => part.name === name && part.mod === mod);
}

/** The edits that turn one composition into another; none if the two are the same. */
export function editsBetween(from: Composition, to: Composition): CompositionEdit[] {
  const [start, goal] = [compositionOf(from), compositionOf(to)];
  const { mods, off, rules } = goal;
  const modded = compositionAfter(start, { mods });
  return [
    ...(keyOfMods(start.mods) === keyOfMods(mods) ? [] : [{ mods }]),
    ...(modded.off.toSorted().join() === off.toSorted().join() ? [] : [{ off }]),
    ...(sameRules(modded.rules, rules) ? [] : [{ rules }]),
  ];
}

export function sameComposition(a: Composition, b: Composition): boolean {
  return editsBetween(a, b).length === 0;
}
