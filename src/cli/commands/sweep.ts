import { Command, Option } from 'commander';
import { availableRules } from '../../../systems/index.ts';
import { blaming, InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { quote } from '../../formats/quote.ts';
import { wholeNumber } from '../../formats/schema.ts';
import { numbersOf, WHOLE } from '../../lab/shard.ts';
import { axisNames, readAxis } from '../../lab/sweep/axes.ts';
import { cellsOf, type Result } from '../../charts/curves.ts';
import type { Measures } from '../../lab/sweep/measures.ts';
import { ATLAS_LIMITS, checkDrawable, drawnOf, fitsTiles } from '../../lab/sweep/request.ts';
import { sweepHeader, sweepRow } from '../../lab/sweep/rows.ts';
import { summaryHeader, summaryRow } from '../../lab/sweep/summary.ts';
import { svgOfSweep } from '../../charts/svg.ts';
import {
  countRuns,
  knownRules,
  measuresIn,
  planSweep,
  SWEEP_LIMITS,
  type Sweep,
} from '../../lab/sweep/sweep.ts';
import { STATUS_STEPS } from '../../session/status.ts';
import { numeral } from '../../text/names.ts';
import { checkedFlag, repeatedFlag } from '../flags.ts';
import { inputArgument } from '../input.ts';
import { Interruption } from '../interruption.ts';
import { overrideFlags, readOverridden, rulesOf, type Overrides } from '../overrides.ts';
import { poolFlags, runPooled, type PoolOptions } from '../pool.ts';
import { ProgressLine } from '../progress.ts';

interface SweepOptions extends Overrides, PoolOptions {
  readonly vary?: readonly string[];
  readonly seeds: number;
  readonly steps: number;
  readonly window: number;
  readonly summary?: boolean;
  /** Each is the name of a measure. */
  readonly curve?: string;
  readonly map?: string;
}

const NOTES = `
--vary takes lists and ranges: 2,4,8, 1..12, 2..40:2 (in twos) or off. A rule in
percent may have its %, and density is 0.25 or 25%, in strides of 0.05 unless
given. birth and survival take sets of counts, as in 3,36,none; 3..5 is three
sets. One shard takes up to ${numeral(SWEEP_LIMITS.runs)} runs, and ${SWEEP_LIMITS.siteSteps.toExponential()} runs × Steps × sites.

Rows come in order, and Ctrl+C leaves whole ones. To replay a row, give run its
filled cells from size to steps as flags, and as input its last column, opening,
or {} if that is empty. Your own mods go by --mod and --rule.

--summary counts each ending, and gives each measure's mean and standard error,
as in aliveMean and aliveSe. The error is the sample standard deviation over the
square root of the number of seeds.`;

export function sweepCommand(): Command {
  const vary = `${axisNames(availableRules()).join(', ')}: as in duration=1..12, density=0.1..0.5:0.1 or birth=3,36`;
  const options = [
    repeatedFlag('--vary <name=values>', vary),
    checkedFlag('--seeds <n>', 'runs for each combination', wholeNumber(1, SWEEP_LIMITS.runs)).default(1),
    checkedFlag(
      '--steps <n>',
      "Steps in each run, after the file's own",
      wholeNumber(1, LIMITS.steps),
    ).default(200),
    checkedFlag('--window <n>', 'last Steps to measure over', wholeNumber(1, LIMITS.steps)).default(
      STATUS_STEPS,
    ),
    new Option('--curve <measure>', 'print an SVG of it against the last --vary, such as attack').conflicts([
      'map',
      'summary',
      'shard',
    ]),
    new Option('--map <measure>', 'print an SVG of it, or of ending, as tiles over two --vary').conflicts([
      'summary',
      'shard',
    ]),
  ];
  const command = new Command('sweep')
    .description('play a scenario under many rules and seeds, and print a row of CSV for each run')
    .addArgument(inputArgument())
    .option('--summary', 'print a row for each combination: the mean and standard error over its seeds')
    .addHelpText('after', NOTES)
    .action(sweepFile);
  for (const option of [...options, ...poolFlags(), ...overrideFlags()]) command.addOption(option);
  return command;
}

async function sweepFile(source: string | undefined, options: SweepOptions): Promise<void> {
  const { vary = [], seeds, steps, window, curve, map, shard = WHOLE } = options;
  const recording = await readOverridden(source, options);
  const axes = vary.map((text) => blaming('--vary', () => readAxis(text, knownRules(recording.scenario))));
  const fixed = axes.find(({ name }) => name in rulesOf(options) || (name === 'density' && name in options));
  if (fixed) throw new InputError(`--${fixed.name} fixes what --vary ${fixed.name} varies; give only one.`);
  const sweep = planSweep(recording, { axes, seeds, steps, window }, shard);
  const measure = curve ?? map;
  await (measure === undefined ? printTable(sweep, options) : printFigure(sweep, measure, options));
}

async function printFigure(sweep: Sweep, measure: string, options: SweepOptions): Promise<void> {
  const isCurve = options.curve !== undefined;
  const names = [...(isCurve ? [] : ['ending']), ...measuresIn(sweep).map(({ name }) => name)];
  blaming(isCurve ? '--curve' : '--map', () => {
    if (!names.includes(measure))
      throw new InputError(`${quote(measure)} is no measure; use ${names.join(', ')}`);
    checkDrawable(sweep);
    if (!isCurve && !fitsTiles(sweep))
      throw new InputError(`needs two --vary, of up to ${ATLAS_LIMITS.tiles} values each`);
  });
  const tasks = Array.from({ length: countRuns(sweep) }, (_, index): [Sweep, number] => [sweep, index]);
  const progress = new ProgressLine('Run', tasks.length);
  const results: Result[] = [];
  const finished = await runPooled('sweep', tasks, options, (measures, index) =>
    progress.update(results.push({ index, measures })),
  );
  progress.clear();
  if (!finished) throw new Interruption('Stopped. No figure was drawn.');
  process.stdout.write(svgOfSweep(sweep, drawnOf({ sweep, measure, isCurve }), cellsOf(sweep, results)));
}

async function printTable(sweep: Sweep, options: SweepOptions): Promise<void> {
  const { summary, shard = WHOLE } = options;
  // Shards divide the work by row and not by run, so that one shard has all the seeds of a summary.
  const runsInRow = summary ? sweep.seeds : 1;
  const tasks = numbersOf(shard, countRuns(sweep) / runsInRow).flatMap((row) =>
    Array.from({ length: runsInRow }, (_, seed): [Sweep, number] => [sweep, row * runsInRow + seed]),
  );
  const progress = new ProgressLine('Run', tasks.length);
  let written = 0;
  const waiting: Measures[] = [];
  process.stdout.write(summary ? summaryHeader(sweep) : sweepHeader(sweep));
  const finished = await runPooled('sweep', tasks, options, (measures, at) => {
    if (waiting.push(measures) === runsInRow) {
      const [, first] = tasks[written];
      if (process.stdout.isTTY) progress.clear();
      process.stdout.write(summary ? summaryRow(sweep, first, waiting) : sweepRow(sweep, first, measures));
      written += waiting.splice(0).length;
    }
    progress.update(at + 1);
  });
  progress.clear();
  if (!finished)
    throw new Interruption(
      `Stopped after ${numeral(written)} of ${numeral(tasks.length)} runs. Their rows are complete.`,
    );
}
