import { setupAfter } from '../../systems/world/edits.ts';
import type { Edges } from '../../systems/world/field.ts';
import type { Opening } from '../../systems/world/opening.ts';
import type { Rules } from '../../systems/world/rules.ts';
import type { Setup } from '../../systems/world/world.ts';
import { checkRun } from './scenario-checks.ts';
import { scenarioEntries } from './scenario-schema.ts';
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

const scenarioSchema = record(scenarioEntries);

/** Checks parsed JSON and fills in the defaults, or throws an InputError that names the place and the cause. */
export function parseScenario(data: unknown): Scenario {
  return checked(parseWith(scenarioSchema, data));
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
