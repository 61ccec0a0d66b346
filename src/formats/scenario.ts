import {
  setupAfter,
  type Edges,
  type Edit,
  type Fleet,
  type Opening,
  type Organism,
  type Point,
  type Rules,
  type Setup,
  type Soup,
  type Traits,
} from '../../systems/index.ts';
import { InputError } from './input-error.ts';
import { checkEdit, checkRun } from './scenario-checks.ts';
import { scenarioEntries, scriptEntrySchema } from './scenario-schema.ts';
import { parseWith, record } from './schema.ts';
import { restarts, type ScriptEntry } from './script.ts';

/** The product's one document, with every default spelled out. docs/scenarios.md describes it. */
export interface Scenario extends Opening {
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
  readonly rules?: Partial<Rules>;
  readonly compassSeed?: number;
  readonly soup?: Partial<Soup>;
  readonly fleet?: Partial<Fleet>;
  readonly cells?: readonly Point[];
  readonly organisms?: readonly (Pick<Organism, 'x' | 'y'> & Partial<Traits>)[];
  readonly script?: readonly ScriptEntry[];
}

const scenarioSchema = record(scenarioEntries);

/** Checks parsed JSON and fills in the defaults, or throws an InputError that names the place and the cause. */
export function parseScenario(data: unknown): Scenario {
  return checked(parseWith(scenarioSchema, data));
}

/** Checks one edit against the setup that it is made under. */
export function parseEdit(setup: Setup, data: unknown): Edit {
  const entry = parseWith(scriptEntrySchema, data);
  if ('step' in entry) throw new InputError('A Step is not an edit: call step().');
  checkEdit(setupAfter(setup, entry), entry, Object.keys(entry)[0]);
  return entry;
}

/** The second half of parsing, for the documents that extend a scenario. */
export function checked<Document extends Scenario>(document: Document): Document {
  checkRun(setupOfScenario(document), document.script);
  return document;
}

export function setupOfScenario(scenario: Scenario): Setup {
  const { size, compassSeed, soup, fleet, cells, organisms, edges, rules } = scenario;
  const layers = {
    ...(soup && { soup }),
    ...(fleet && { fleet }),
    ...(cells && { cells }),
    ...(organisms && { organisms }),
  };
  return { opening: { size, compassSeed, ...layers }, edges, rules };
}

/** The opening, edges and rules in force at a generation, after its edits, counted from the script's last restart. */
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

export function scenarioOf({ opening, edges, rules }: Setup, script: readonly ScriptEntry[] = []): Scenario {
  const { size, ...layers } = opening;
  return { size, edges, rules, ...layers, script };
}
