/** What a figure's sliders can set, and the run that a setting makes. */
import {
  rulebookOf,
  setupAfter,
  type DeclaredRule,
  type RuleValues,
  type Setup,
} from '../../../../systems/index.ts';
import { percentOf, shareOf } from '../../../formats/percent.ts';
import type { Recording } from '../../../formats/recording.ts';
import { setupOfScenario, type Scenario } from '../../../formats/scenario.ts';
import type { ScriptEntry } from '../../../formats/script.ts';
import { recordingUpTo, setupInLog, type Log } from '../../../history/log-mirror.ts';
import { varied } from '../../../history/variation.ts';

export interface Dial extends Pick<
  DeclaredRule,
  'name' | 'label' | 'unit' | 'min' | 'max' | 'usualMax' | 'canBeOff'
> {
  /** `null` is off. */
  readonly value: number | null;
}

export interface Setting {
  /** By the name of the dial. */
  readonly values?: Readonly<Record<string, number | null>>;
  readonly seeds?: { readonly worldSeed: number; readonly compassSeed: number };
}

const DENSITY = {
  name: 'density',
  label: 'Density',
  unit: '% alive',
  min: 1,
  max: 100,
  usualMax: 100,
  canBeOff: false,
};

/** Those of the run's last rulebook, so that none comes and goes in play. Each has its value `now`, if it has one. */
export function dialsOf(log: Log, now?: Setup): Dial[] {
  const last = setupInLog(log, Infinity);
  const values: RuleValues = { ...last.rules, ...now?.rules };
  const rules = rulebookOf(last).rules.map((rule) => ({
    ...rule,
    value: values[rule.name] as number | null,
  }));
  const { soup } = last.opening;
  return soup && !hasRule(last, DENSITY.name)
    ? [...rules, { ...DENSITY, value: percentOf(soup.density) }]
    : rules;
}

/** The run at generation 0 with all its edits, as if it had had this setting from the start. */
export function runUnder(log: Log, { values = {}, seeds }: Setting): Recording {
  const end = Math.max(...[log.edits, log.other].map((edits) => edits?.at(-1)?.generation ?? 0));
  const { scenario, other } = recordingUpTo(log, end);
  const dials = dialsOf(log);
  const set = (before: Scenario, [name, value]: [string, number | null]): Scenario =>
    dials.some((dial) => dial.name === name && 'mod' in dial)
      ? withRule(before, name, value)
      : { ...before, ...(before.soup && { soup: { ...before.soup, density: shareOf(value!) } }) };
  const withScript = (script: Scenario['script']): Scenario =>
    Object.entries(values).reduce(set, { ...scenario, script });
  const own = withScript(scenario.script);
  return {
    scenario: seeds ? varied(own, { rules: {}, ...seeds }) : own,
    generation: 0,
    ...(other && { other: withScript(other).script }),
  };
}

/** The rule holds whenever the run has it: the script's own changes to it go, and it follows a mod that comes later. */
function withRule(scenario: Scenario, name: string, value: number | null): Scenario {
  const rules = { [name]: value };
  let setup = setupOfScenario(scenario);
  const fromStart = hasRule(setup, name) && rules;
  const script = scenario.script.flatMap((entry): ScriptEntry[] => {
    if ('rules' in entry) {
      const { [name]: _, ...rest } = entry.rules;
      return Object.keys(rest).length > 0 ? [{ rules: rest }] : [];
    }
    if (!('mods' in entry)) return [entry];
    setup = setupAfter(setup, entry);
    return hasRule(setup, name) ? [entry, { rules }] : [entry];
  });
  return { ...scenario, rules: { ...scenario.rules, ...fromStart }, script };
}

function hasRule(setup: Setup, name: string): boolean {
  return rulebookOf(setup).rules.some((rule) => rule.name === name);
}
