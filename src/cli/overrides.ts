/** The flags that change a scenario before it is played. */
import type { Option } from 'commander';
import {
  availableMods,
  availableRules,
  withMod,
  type Edges,
  type ModEntry,
  type SourceMod,
  type RuleChanges,
  type RuleDeclaration,
  type Rules,
} from '../../systems/index.ts';
import { blaming, InputError } from '../formats/input-error.ts';
import { readLifeRule } from '../formats/life-rule.ts';
import type { Opened } from '../formats/open.ts';
import { percentAsShare } from '../formats/percent.ts';
import { quote } from '../formats/quote.ts';
import type { Recording } from '../formats/recording.ts';
import { resizeOpening } from '../formats/resize.ts';
import { modsSchema, OFF, ruleChangesSchema, scenarioEntries } from '../formats/scenario-schema.ts';
import { checked, setupAt, type Scenario } from '../formats/scenario.ts';
import { fraction, parseWith, wholeNumber } from '../formats/schema.ts';
import { given, isCleared, varied } from '../history/variation.ts';
import { checkedFlag, flag, numberOrText, repeatedFlag } from './flags.ts';
import { readInput } from './input.ts';
import { readMods, substituted } from './own-mods.ts';

type TypedRules = { readonly [Name in keyof Rules]?: NonNullable<Rules[Name]> | 'off' };

/** The flags' values. A rule that is off stays text, since commander would turn a `null` into "". */
export interface Overrides extends TypedRules {
  readonly mods?: readonly string[];
  /** Paths. */
  readonly mod?: readonly string[];
  /** Any rule by name, since an own mod's have no flags. */
  readonly rule?: RuleChanges;
  readonly off?: readonly string[];
  readonly size?: number;
  readonly edges?: Edges;
  readonly density?: number;
  readonly worldSeed?: number;
  readonly compassSeed?: number;
}

/** Add each to a command with `addOption`. */
export function overrideFlags(): Option[] {
  const { size, edges, compassSeed: seed } = scenarioEntries;
  return [
    ...ruleFlags(),
    checkedFlag('--size <n>', "the field's side", size),
    checkedFlag('--edges <kind>', 'torus or bounded', edges),
    flag('--density <share>', "the soup's density, as 0.25 or 25%; adds a soup if there is none", (text) =>
      parseWith(fraction(), numberOrText(percentAsShare(text))),
    ),
    checkedFlag('--world-seed <n>', 'seed of the soup or fleet', seed),
    checkedFlag('--compass-seed <n>', "seed of newborns' compasses", seed),
  ].map((option) => option.helpGroup('Changing the scenario:'));
}

export function ruleFlags(): Option[] {
  return [
    flag('--life <rule>', 'counts for birth and survival, such as B3/S23', readLifeRule),
    flag(
      '--mods <names>',
      `any of ${availableMods()
        .map(({ name }) => name)
        .join(',')}, or none`,
      readNames,
    ),
    repeatedFlag('--mod <file>', 'add a mod of your own, from its source'),
    flag('--rule <name=n>', 'set a rule of such a mod; may be repeated', addRule),
    flag('--off <systems>', 'systems to switch off, such as vote,life, or none', readNames),
    ...availableRules().map((rule) => {
      const meaning = rule.mod ? `with ${rule.mod}: ${rule.meaning}` : rule.meaning;
      return flag(`--${rule.name} <n${rule.canBeOff ? '|off' : ''}>`, meaning, (text) =>
        readRule(rule, text),
      );
    }),
  ];
}

/** The run that `inputArgument` names, as the flags change it. */
export async function readOverridden(source: string | undefined, overrides: Overrides): Promise<Recording> {
  const mods = await readMods(overrides.mod);
  return applyOverrides(await readInput(source, mods), overrides, mods);
}

/** A stored state belongs to the scenario as it was, so with any flag the run is replayed from its opening. */
export function applyOverrides(
  { recording, kind }: Opened,
  overrides: Overrides,
  own: readonly SourceMod[],
): Recording {
  const { mods: named, off, size, edges, density, worldSeed, compassSeed } = overrides;
  const rules = rulesOf(overrides);
  const flags = given({ ...rules, mods: named, off, size, edges, density, worldSeed, compassSeed });
  if (Object.keys(flags).length + own.length === 0) return recording;

  const [base, unlisted] = substituted(recording.scenario, own);
  const mods = named
    ? own.reduce<readonly ModEntry[]>(withMod, named)
    : unlisted.length > 0
      ? [...setupAt(base, 0).mods, ...unlisted]
      : undefined;
  if (mods) blaming('--mod', () => parseWith(modsSchema, mods));
  let scenario = varied(base, { rules, mods, off, edges, density, worldSeed, compassSeed });
  // Only these flags can be at odds with the rest of a scenario.
  if (mods) blaming(named ? `--mods ${named.join() || 'none'}` : '--mod', () => checked(scenario));
  if (rules.interval !== undefined) blaming(`--interval ${rules.interval}`, () => checked(scenario));
  if (size !== undefined)
    scenario = blaming(`--size ${size}`, () => resized(scenario, size, kind === 'pattern'));
  if (density !== undefined) checkPoured('--density', scenario);
  if (worldSeed !== undefined) checkPoured('--world-seed', scenario);
  return { scenario, generation: recording.generation };
}

export function rulesOf(overrides: Overrides): RuleChanges {
  const typed: Partial<Record<string, unknown>> = { ...overrides };
  const numbers = availableRules().map(({ name }) => [name, typed[name] === 'off' ? null : typed[name]]);
  return {
    ...overrides.rule,
    ...given({ life: overrides.life, ...Object.fromEntries(numbers) }),
  } as RuleChanges;
}

/** A flag that is repeated adds to its list. */
function readNames(text: string, earlier: string[] = []): string[] {
  const names = /^\s*(none)?\s*$/i.test(text) ? [] : text.split(',').map((name) => name.trim().toLowerCase());
  return parseWith(scenarioEntries.off, [...earlier, ...names]);
}

/** The run's rulebook checks the name and the range. */
function addRule(text: string, earlier: RuleChanges = {}): RuleChanges {
  const [, name, value] = /^\s*([a-z][\w-]*)\s*=\s*(.*?)\s*$/i.exec(text) ?? [];
  if (!name) throw new InputError(`expected a name and a number, such as thirst=3, not ${quote(text)}`);
  return parseWith(ruleChangesSchema, { ...earlier, [name]: OFF.test(value) ? null : numberOrText(value) });
}

function readRule({ min, max, canBeOff }: RuleDeclaration, text: string): number | 'off' {
  if (canBeOff && OFF.test(text)) return 'off';
  return parseWith(wholeNumber(min, max, canBeOff ? 'off' : undefined), numberOrText(text));
}

/** A scenario's sites stay where its author put them, but a pattern file has no place of its own. */
function resized(scenario: Scenario, size: number, isPattern: boolean): Scenario {
  return checked({ ...scenario, ...(isPattern ? resizeOpening(scenario, size) : { size }) });
}

function checkPoured(name: string, scenario: Scenario): void {
  if (!scenario.soup && !scenario.fleet)
    throw new InputError(`${name} would have no effect: the opening has no soup or fleet.`);
  if (isCleared(scenario)) throw new InputError(`${name} would have no effect: the script clears the field.`);
}
