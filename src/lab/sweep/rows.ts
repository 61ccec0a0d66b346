import { byRule } from '../../../systems/index.ts';
import { csvRow, type CsvCell } from '../../formats/csv.ts';
import type { Scenario } from '../../formats/scenario.ts';
import { isCleared, worldSeedOf } from '../../history/variation.ts';
import type { Measures } from './measure.ts';
import { scenarioOfRun, type Sweep } from './sweep.ts';

type Column = (scenario: Scenario, sweep: Sweep) => CsvCell;

/** Each is also a flag of `shared-fever run`. */
export const SETTINGS: Readonly<Record<string, Column>> = {
  size: ({ size }) => size,
  edges: ({ edges }) => edges,
  life: ({ rules }) => rules.life,
  ...byRule(
    (_, name): Column =>
      ({ rules }) =>
        rules[name] ?? 'off',
  ),
  density: (scenario) => (isPoured(scenario) ? (scenario.soup?.density ?? null) : null),
  worldSeed: (scenario) => (isPoured(scenario) && !hasTwoSeeds(scenario) ? worldSeedOf(scenario) : null),
  compassSeed: ({ compassSeed }) => compassSeed,
  steps: (_, { steps }) => steps,
};
const MEASURES = ['ending', 'endedAt', 'population', 'alive', 'infected', 'moving', 'largestBody'] as const;
/** What a spreadsheet's cell can hold. */
const LONGEST_CELL = 32_000;

export const SWEEP_HEADER = csvRow(['run', ...Object.keys(SETTINGS), ...MEASURES, 'opening']);

export function sweepRow(sweep: Sweep, index: number, measures: Measures): string {
  const scenario = scenarioOfRun(sweep, index);
  return csvRow([
    index + 1,
    ...Object.values(SETTINGS).map((read) => read(scenario, sweep)),
    ...MEASURES.map((name) => rounded(measures[name])),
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
  const { size, rules, fleet, cells, organisms, script } = scenario;
  const soup = hasTwoSeeds(scenario) ? scenario.soup : undefined;
  if (!fleet && !cells && !organisms && script.length === 0) return null;
  const played = script.length > 0 && { script, generation: start };
  const json = JSON.stringify({ size, rules, soup, fleet, cells, organisms, ...played });
  return json.length > LONGEST_CELL ? 'too long: use the swept file' : json;
}
