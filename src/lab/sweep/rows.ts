import { isPlain, namesOf, rulebookOf, type RuleValues } from '../../../systems/index.ts';
import { csvRow, type CsvCell } from '../../formats/csv.ts';
import { setupAt, type Scenario } from '../../formats/scenario.ts';
import { isCleared, worldSeedOf } from '../../history/variation.ts';
import type { Measures } from './measures.ts';
import { measuresIn, scenarioOfRun, type Sweep } from './sweep.ts';

/** By column. Each is also a flag of `shared-fever run`. `mods` and `off` are left out under the plain rules. */
export function settingsOf(sweep: Sweep, run: number): Record<string, CsvCell> {
  const scenario = scenarioOfRun(sweep, run);
  const setup = setupAt(scenario, 0);
  const rules: RuleValues = setup.rules;
  return {
    size: scenario.size,
    edges: scenario.edges,
    ...(!isPlain(setup) && { mods: namesOf(setup.mods).join() || 'none', off: setup.off.join() || 'none' }),
    life: rules.life,
    ...Object.fromEntries(rulebookOf(setup).rules.map(({ name }) => [name, rules[name] ?? 'off'])),
    density: isPoured(scenario) ? (scenario.soup?.density ?? null) : null,
    worldSeed: isPoured(scenario) && !hasTwoSeeds(scenario) ? worldSeedOf(scenario) : null,
    compassSeed: scenario.compassSeed,
    steps: sweep.steps,
  };
}

/** What a spreadsheet's cell can hold. */
const LONGEST_CELL = 32_000;

export function sweepHeader(sweep: Sweep): string {
  const names = measuresIn(sweep).map(({ name }) => name);
  return csvRow(['run', ...Object.keys(settingsOf(sweep, 0)), 'ending', ...names, 'opening']);
}

export function sweepRow(sweep: Sweep, index: number, measures: Measures): string {
  const scenario = scenarioOfRun(sweep, index);
  return csvRow([
    index + 1,
    ...Object.values(settingsOf(sweep, index)),
    measures.ending,
    ...measuresIn(sweep).map(({ of }) => rounded(of(measures))),
    otherKeys(scenario, sweep.start),
  ]);
}

function isPoured(scenario: Scenario): boolean {
  return (scenario.soup ?? scenario.fleet) !== undefined && !isCleared(scenario);
}

/** `--world-seed` would give both the same one. */
function hasTwoSeeds({ soup, fleet }: Scenario): boolean {
  return soup !== undefined && fleet !== undefined && soup.worldSeed !== fleet.worldSeed;
}

function rounded(cell: CsvCell): CsvCell {
  return typeof cell === 'number' ? Number(cell.toFixed(4)) : cell;
}

/** What no other column holds, as a file that `run` opens. A plain soup needs none. */
function otherKeys(scenario: Scenario, start: number): string | null {
  const { size, mods, off, rules, fleet, cells, organisms, script } = scenario;
  const soup = hasTwoSeeds(scenario) ? scenario.soup : undefined;
  if (!fleet && !cells && !organisms && script.length === 0) return null;
  const played = script.length > 0 && { script, generation: start };
  const json = JSON.stringify({ size, mods, off, rules, soup, fleet, cells, organisms, ...played });
  return json.length > LONGEST_CELL ? 'too long: use the swept file' : json;
}
