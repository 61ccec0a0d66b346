/** The same scenario under other rules or seeds. Flags and sweeps share it, so that each reproduces the other. */
import {
  DEFAULT_RULES,
  editsBetween,
  type CompositionEdit,
  type Edges,
  type ModEntry,
  type Opening,
  type RuleChanges,
  type Rules,
} from '../../systems/index.ts';
import { checkEdit } from '../formats/scenario-checks.ts';
import { DEFAULT_SEED } from '../formats/scenario-schema.ts';
import { scenarioOf, setupAt, type Scenario } from '../formats/scenario.ts';
import { restarts, type ScriptEntry } from '../formats/script.ts';
import { branchOfScenario, entriesOf, scenarioOfLog } from './branch.ts';

export interface Variation {
  readonly rules: RuleChanges;
  readonly mods?: readonly ModEntry[];
  readonly off?: readonly string[];
  readonly edges?: Edges;
  /** Adds a soup to an opening that has none. */
  readonly density?: number;
  readonly worldSeed?: number;
  readonly compassSeed?: number;
}

export function varied(original: Scenario, variation: Variation): Scenario {
  const { rules, edges, density, worldSeed, compassSeed } = variation;
  const own = Object.fromEntries(Object.entries(rules).filter(([name]) => name in DEFAULT_RULES));
  const scenario = withRulebook(withRules(sinceLastRestart(original), own, edges), variation);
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

/** Drops all before the script's last restart, which would otherwise replace the opening that was varied. */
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

/** Mods, switches and the mods' rules hold from the first Step. Edits before it may still need what the scenario had. */
function withRulebook(scenario: Scenario, { mods, off, rules }: Variation): Scenario {
  const start = setupAt(scenario, 0);
  const asked = Object.entries(given({ mods, off, rules }));
  const wanted = asked.reduce(
    (setup, [key, value]) => checkEdit(setup, { [key]: value } as CompositionEdit, key),
    start,
  );
  const changes = editsBetween(start, wanted);
  if (changes.length === 0) return scenario;
  const { name, description, script } = scenario;
  const stepAt = script.findIndex((entry) => 'step' in entry && entry.step > 0);
  const edits = stepAt < 0 ? script.length : stepAt;
  if (edits > 0) return { ...scenario, script: script.toSpliced(edits, 0, ...changes) };
  return { ...given({ name, description }), ...scenarioOf(wanted, script) };
}

export function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}
