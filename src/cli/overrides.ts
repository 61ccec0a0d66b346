/** The flags that change a scenario before it is played. */
import type { Option } from 'commander';
import { isRestart } from '../../systems/world/edits.ts';
import type { Edges } from '../../systems/world/field.ts';
import type { Rules } from '../../systems/world/rules.ts';
import { InputError } from '../formats/input-error.ts';
import { readLifeRule } from '../formats/life-rule.ts';
import type { Opened } from '../formats/open.ts';
import type { Recording } from '../formats/recording.ts';
import { resizeOpening } from '../formats/resize.ts';
import { ruleSchemas, scenarioEntries } from '../formats/scenario-schema.ts';
import { checked, type Scenario } from '../formats/scenario.ts';
import { parseWith } from '../formats/schema.ts';
import type { ScriptEntry } from '../formats/script.ts';
import { branchOfScenario, entriesOf, scenarioOfLog } from '../run/branch.ts';
import { checkedFlag, flag, numberOrText } from './flags.ts';
import { blaming } from './terminal.ts';

/** As commander hands them over. It would turn a `null` into "", so a threshold that is off stays a word. */
export interface Overrides extends Partial<Omit<Rules, 'threshold'>> {
  readonly threshold?: number | 'off';
  readonly size?: number;
  readonly edges?: Edges;
  readonly worldSeed?: number;
  readonly compassSeed?: number;
}

/** Add each to a command with `addOption`. */
export function overrideFlags(): Option[] {
  const { size, edges, compassSeed: seed } = scenarioEntries;
  return [
    flag('--life <rule>', 'counts for birth and survival, such as B3/S23', readLifeRule),
    flag('--threshold <n|off>', 'neighbors needed to start a fever', readThreshold),
    checkedFlag('--duration <n>', 'protected Steps for a new patient', ruleSchemas.duration),
    checkedFlag('--break <n>', 'vulnerable Steps after a fever', ruleSchemas.break),
    checkedFlag('--interval <n>', 'Steps between compass turns; 0 holds them', ruleSchemas.interval),
    checkedFlag('--size <n>', "the field's side", size),
    checkedFlag('--edges <kind>', 'torus or bounded', edges),
    checkedFlag('--world-seed <n>', 'seed of the soup or fleet', seed),
    checkedFlag('--compass-seed <n>', "seed of newborns' compasses", seed),
  ].map((option) => option.helpGroup('Changing the scenario:'));
}

/** A stored state belongs to the scenario as it was, so with any flag the run is replayed from its opening. */
export function applyOverrides({ recording, kind }: Opened, overrides: Overrides): Recording {
  const { life, threshold, duration, break: rest, interval, size, edges, worldSeed, compassSeed } = overrides;
  const rules = given({
    life,
    threshold: threshold === 'off' ? null : threshold,
    duration,
    break: rest,
    interval,
  });
  if (Object.keys(given({ ...rules, size, edges, worldSeed, compassSeed })).length === 0) return recording;

  let scenario = withLaws(sinceLastRestart(recording.scenario), rules, edges);
  // Only these two flags can be at odds with the rest of a scenario.
  if (interval !== undefined) blaming(`--interval ${interval}`, () => checked(scenario));
  if (size !== undefined)
    scenario = blaming(`--size ${size}`, () => resized(scenario, size, kind === 'pattern'));
  if (worldSeed !== undefined) scenario = reseeded(scenario, worldSeed);
  return { scenario: { ...scenario, ...given({ compassSeed }) }, generation: recording.generation };
}

function readThreshold(text: string): number | 'off' {
  if (/^(off|null|none)$/i.test(text)) return 'off';
  return parseWith(ruleSchemas.threshold, numberOrText(text)) ?? 'off';
}

/** A restart in the script could otherwise replace the opening that the flags have changed. */
function sinceLastRestart(scenario: Scenario): Scenario {
  if (!scenario.script.some(restarts)) return scenario;
  const branch = branchOfScenario(scenario);
  return scenarioOfLog(branch.origin, entriesOf(branch), branch.end);
}

function restarts(entry: ScriptEntry): boolean {
  return !('step' in entry) && isRestart(entry);
}

/** The flags also replace what the script sets before its first Step, which would undo them at once. */
function withLaws(scenario: Scenario, rules: Partial<Rules>, edges: Edges | undefined): Scenario {
  let hasStepped = false;
  const script = scenario.script.map((entry): ScriptEntry => {
    hasStepped ||= 'step' in entry && entry.step > 0;
    if (hasStepped) return entry;
    if ('rules' in entry) return { rules: { ...entry.rules, ...rules } };
    return 'edges' in entry && edges ? { edges } : entry;
  });
  return { ...scenario, ...given({ edges }), rules: { ...scenario.rules, ...rules }, script };
}

/** A scenario's sites stay where its author put them, but a pattern file has no place of its own. */
function resized(scenario: Scenario, size: number, isPattern: boolean): Scenario {
  return checked({ ...scenario, ...(isPattern ? resizeOpening(scenario, size) : { size }) });
}

function reseeded(scenario: Scenario, worldSeed: number): Scenario {
  const { soup, fleet, script } = scenario;
  if (!soup && !fleet)
    throw new InputError('--world-seed would have no effect: the opening has no soup or fleet.');
  if (script.some((entry) => 'clear' in entry)) {
    throw new InputError('--world-seed would have no effect: the script clears the field.');
  }
  return {
    ...scenario,
    ...(soup && { soup: { ...soup, worldSeed } }),
    ...(fleet && { fleet: { ...fleet, worldSeed } }),
  };
}

function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<Values>;
}
