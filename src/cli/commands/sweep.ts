import { Command } from 'commander';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { wholeNumber } from '../../formats/schema.ts';
import { numbersOf, WHOLE } from '../../lab/shard.ts';
import { AXIS_NAMES, readAxis, type Axis } from '../../lab/sweep/axes.ts';
import { SWEEP_HEADER } from '../../lab/sweep/rows.ts';
import { countRuns, planSweep, SWEEP_LIMITS, type Sweep } from '../../lab/sweep/sweep.ts';
import { numeral } from '../../text/names.ts';
import { checkedFlag, flag } from '../flags.ts';
import { inputArgument, readInput } from '../input.ts';
import { Interruption } from '../interruption.ts';
import { applyOverrides, overrideFlags, type Overrides } from '../overrides.ts';
import { poolFlags, runPooled, type PoolOptions } from '../pool.ts';
import { Progress } from '../progress.ts';

interface SweepOptions extends Overrides, PoolOptions {
  readonly vary?: readonly Axis[];
  readonly seeds: number;
  readonly steps: number;
}

export function sweepCommand(): Command {
  const vary = `${AXIS_NAMES.join(', ')}: as in duration=1..12, density=0.1..0.5:0.1 or birth=3,36; may be repeated`;
  const options = [
    flag<Axis[]>('--vary <name=values>', vary, (text, earlier = []) => [...earlier, readAxis(text)]),
    checkedFlag('--seeds <n>', 'runs for each combination', wholeNumber(1, SWEEP_LIMITS.runs)).default(1),
    checkedFlag(
      '--steps <n>',
      "Steps in each run, after the file's own",
      wholeNumber(1, LIMITS.steps),
    ).default(200),
  ];
  const command = new Command('sweep')
    .description('play a scenario under many rules and seeds, and print a row of CSV for each run')
    .addArgument(inputArgument())
    .action(sweepFile);
  for (const option of [...options, ...poolFlags(), ...overrideFlags()]) command.addOption(option);
  return command;
}

async function sweepFile(source: string | undefined, options: SweepOptions): Promise<void> {
  const { vary: axes = [], seeds, steps, shard = WHOLE } = options;
  const fixed = axes.find(({ name }) => name in options);
  if (fixed) throw new InputError(`--${fixed.name} fixes what --vary ${fixed.name} varies; give only one.`);
  const sweep = planSweep(applyOverrides(await readInput(source), options), { axes, seeds, steps }, shard);

  const tasks = numbersOf(shard, countRuns(sweep)).map((run): [Sweep, number] => [sweep, run]);
  const progress = new Progress('Run', tasks.length);
  let written = 0;
  process.stdout.write(SWEEP_HEADER);
  const finished = await runPooled('sweep', tasks, options, (row) => {
    if (process.stdout.isTTY) progress.clear();
    process.stdout.write(row);
    progress.update(++written);
  });
  progress.clear();
  if (!finished)
    throw new Interruption(
      `Stopped after ${numeral(written)} of ${numeral(tasks.length)} runs. Their rows are complete.`,
    );
}
