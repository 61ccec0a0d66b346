import {
  compositionOf,
  initialValues,
  isPlain,
  rulebookOf,
  rulesUnder,
  setupAfter,
  unmetRange,
  type AnyMod,
  type Edges,
  type Edit,
  type Fleet,
  type ModEntry,
  type Opening,
  type Organism,
  type Point,
  type RulebookChoice,
  type RuleChanges,
  type Rules,
  type Setup,
  type Soup,
  type Traits,
} from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { checkComposition, checkEdit, checkRun } from './scenario-checks.ts';
import { scenarioEntries, scriptEntrySchema } from './scenario-schema.ts';
import { parseWith, record } from './schema.ts';
import { restarts, type ScriptEntry } from './script.ts';

/** The product's one document, with every default spelled out but for empty `mods` and `off`. docs/scenarios.md describes it. */
export interface Scenario extends Opening, Partial<RulebookChoice> {
  readonly name?: string;
  readonly description?: string;
  readonly edges: Edges;
  readonly rules: Rules;
  readonly script: readonly ScriptEntry[];
}

/** A scenario as people write it: whatever is left out takes its default. */
export interface WrittenScenario {
  readonly name?: string;
  readonly description?: string;
  readonly size?: number;
  readonly edges?: Edges;
  readonly mods?: readonly ModEntry[];
  readonly off?: readonly string[];
  readonly rules?: RuleChanges;
  readonly compassSeed?: number;
  readonly soup?: Partial<Soup>;
  readonly fleet?: Partial<Fleet>;
  readonly cells?: readonly Point[];
  readonly organisms?: readonly (Pick<Organism, 'x' | 'y'> & Partial<Traits>)[];
  readonly script?: readonly ScriptEntry[];
}

/** Checks parsed JSON and fills in the defaults, or throws an InputError that names the place and the cause. */
export function parseScenario(data: unknown): Scenario {
  return completed(parseWith(record(scenarioEntries), data));
}

/** Checks one edit against the setup that it is made under. */
export function parseEdit(setup: Setup, data: unknown): Edit {
  const entry = parseWith(scriptEntrySchema, data);
  if ('step' in entry) throw new InputError('A Step is not an edit: call step().');
  checkEdit(setup, entry, Object.keys(entry)[0]);
  return entry;
}

/** The second half of parsing, for the documents that extend a scenario: all that depends on its mods. */
export function completed<Document extends Omit<Scenario, 'rules'> & { readonly rules: RuleChanges }>(
  document: Document,
  ownMods?: readonly AnyMod[],
): Document & Scenario {
  const choice = { ...document, ...(ownMods && { ownMods }) };
  checkComposition(choice, document.rules);
  return checked({ ...choice, rules: rulesUnder(choice, document.rules) });
}

export function checked<Document extends Scenario>(document: Document): Document {
  checkRun(setupOfScenario(document), document.script);
  return document;
}

export function setupOfScenario(scenario: Scenario): Setup {
  const { size, compassSeed, soup, fleet, cells, organisms, edges } = scenario;
  const layers = {
    ...(soup && { soup }),
    ...(fleet && { fleet }),
    ...(cells && { cells }),
    ...(organisms && { organisms }),
  };
  return { opening: { size, compassSeed, ...layers }, edges, ...compositionOf(scenario) };
}

/** The opening, edges and composition in force at a generation, after its edits, counted from the script's last restart. */
export function setupAt(scenario: Scenario, generation: number): Setup {
  const lastRestart = scenario.script.findLastIndex(restarts);
  let setup = setupOfScenario(scenario);
  let reached = 0;
  for (const [at, entry] of scenario.script.entries()) {
    if (!('step' in entry)) setup = setupAfter(setup, entry);
    else if (at > lastRestart) reached += entry.step;
    if (reached > generation) break;
  }
  return setup;
}

/** Whether it never has a mod, or a system that is off. */
export function isAlwaysPlain(scenario: Scenario): boolean {
  return isPlain(scenario) && !scenario.script.some((entry) => 'mods' in entry || 'off' in entry);
}

/** Whether playing it takes the interpreter. */
export function carriesSource(scenario: Partial<Scenario>): boolean {
  const { script = [] } = scenario;
  return [scenario, ...script].some(
    (part) => 'mods' in part && part.mods?.some((mod) => typeof mod !== 'string'),
  );
}

export function scenarioOf(setup: Setup, script: readonly ScriptEntry[] = []): Scenario {
  const { edges, ownMods } = setup;
  const { size, ...layers } = fitOpening(setup.opening, setup);
  return { size, edges, ...writtenComposition(setup), ...layers, script, ...(ownMods && { ownMods }) };
}

export type WrittenComposition = Pick<Scenario, 'mods' | 'off' | 'rules'>;

/** As documents hold it: an empty list is left out, so that one without mods is just what it always was. */
export function writtenComposition({ mods = [], off = [], rules }: WrittenComposition): WrittenComposition {
  return { ...(mods.length > 0 && { mods }), ...(off.length > 0 && { off }), rules };
}

/** Remembers what `fitOrganisms` last gave for each list, since every save fits the same opening again. */
const fitted = new WeakMap<object, { traits: object; organisms: readonly Organism[] }>();

/** Just the traits that a rulebook has, each within its range. An opening or a copy may be from under other mods. */
export function fitOrganisms(
  organisms: readonly Organism[],
  choice: Partial<RulebookChoice>,
): readonly Organism[] {
  const { traits } = rulebookOf(choice);
  const known = fitted.get(organisms);
  if (known?.traits === traits) return known.organisms;
  const blank = { x: 0, y: 0, ...initialValues(traits) };
  const fits = (organism: Organism): boolean => {
    // Keys in their usual order, of which x and y come first, are the quickest to check.
    let at = -2;
    for (const name in organism) {
      const trait = at++ < 0 ? undefined : traits[at - 1];
      if (trait?.name === name ? unmetRange(trait, organism[name]) : name !== 'x' && name !== 'y')
        return false;
    }
    return at === traits.length;
  };
  const fit = (organism: Organism): Organism => {
    const kept: Record<string, number> = { ...blank, x: organism.x, y: organism.y };
    for (const trait of traits)
      if (!unmetRange(trait, organism[trait.name])) kept[trait.name] = organism[trait.name];
    return kept as Organism;
  };
  const result = organisms.every(fits) ? organisms : organisms.map(fit);
  fitted.set(organisms, { traits, organisms: result });
  return result;
}

function fitOpening(opening: Opening, choice: Partial<RulebookChoice>): Opening {
  return opening.organisms ? { ...opening, organisms: fitOrganisms(opening.organisms, choice) } : opening;
}
