/** The same scenario under other rules or seeds. Flags and sweeps share it, so that each reproduces the other. */
import type { Edges, Opening, Rules } from '../../systems/index.ts';
import { DEFAULT_SEED } from '../formats/scenario-schema.ts';
import type { Scenario } from '../formats/scenario.ts';
import { restarts, type ScriptEntry } from '../formats/script.ts';
import { branchOfScenario, entriesOf, scenarioOfLog } from './branch.ts';

export interface Variation {
  readonly rules: Partial<Rules>;
  readonly edges?: Edges;
  /** Adds a soup to an opening that has none. */
  readonly density?: number;
  readonly worldSeed?: number;
  readonly compassSeed?: number;
}

export function varied(original: Scenario, variation: Variation): Scenario {
  const { rules, edges, density, worldSeed, compassSeed } = variation;
  const scenario = withRules(sinceLastRestart(original), rules, edges);
  const { fleet } = scenario;
  const soup = density === undefined ? scenario.soup : { worldSeed: worldSeedOf(scenario), density };
  return {
    ...scenario,
    ...given({ compassSeed }),
    ...(soup && { soup: { ...soup, ...given({ worldSeed }) } }),
    ...(fleet && { fleet: { ...fleet, ...given({ worldSeed }) } }),
  };
}

export function worldSeedOf({ soup, fleet }: Opening): number {
  return (soup ?? fleet)?.worldSeed ?? DEFAULT_SEED;
}

/** Whether a scenario that `varied` gave throws its opening away. */
export function isCleared({ script }: Scenario): boolean {
  return script.some((entry) => 'clear' in entry);
}

/** A restart in the script could otherwise replace the opening that was varied. */
function sinceLastRestart(scenario: Scenario): Scenario {
  if (!scenario.script.some(restarts)) return scenario;
  const branch = branchOfScenario(scenario);
  return scenarioOfLog(branch.origin, entriesOf(branch), branch.end);
}

/** New rules also replace what the script sets before its first Step, which would undo them at once. */
function withRules(scenario: Scenario, rules: Partial<Rules>, edges: Edges | undefined): Scenario {
  let hasStepped = false;
  const script = scenario.script.map((entry): ScriptEntry => {
    hasStepped ||= 'step' in entry && entry.step > 0;
    if (hasStepped) return entry;
    if ('rules' in entry) return { rules: { ...entry.rules, ...rules } };
    return 'edges' in entry && edges ? { edges } : entry;
  });
  return { ...scenario, ...given({ edges }), rules: { ...scenario.rules, ...rules }, script };
}

export function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}
