import type { Edges } from '../../systems/world/field.ts';
import type { Opening } from '../../systems/world/opening.ts';
import type { Rules } from '../../systems/world/rules.ts';
import type { Setup } from '../../systems/world/world.ts';
import { checkRun } from './scenario-checks.ts';
import { scenarioEntries } from './scenario-schema.ts';
import { parseWith, record } from './schema.ts';
import type { ScriptEntry } from './script.ts';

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

export function scenarioOf({ opening, edges, rules }: Setup, script: readonly ScriptEntry[] = []): Scenario {
  const { size, ...layers } = opening;
  return { size, edges, rules, ...layers, script };
}
