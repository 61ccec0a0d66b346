import { Command } from 'commander';
import { contains, decide, type Point } from '../../../systems/index.ts';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { quote } from '../../formats/quote.ts';
import { stepCount } from '../../formats/schema.ts';
import { inspect } from '../../session/inspection.ts';
import { Trails } from '../../session/trails.ts';
import { Run } from '../../history/run.ts';
import { numeral } from '../../text/names.ts';
import { figureFlag, type FigureWords } from '../figure.ts';
import { checkedFlag, flag } from '../flags.ts';
import { inputArgument, readInput } from '../input.ts';
import { checkWritable, formatOf, writeWhole } from '../out-file.ts';
import { applyOverrides, overrideFlags, type Overrides } from '../overrides.ts';
import { readMods } from '../own-mods.ts';
import { printResultJson } from '../result-json.ts';
import { RUN_FILES } from '../run-files.ts';
import { summaryOf } from '../summary.ts';
import { print, tell } from '../terminal.ts';
import { seekWithProgress } from '../seek.ts';

const NO_KEYFRAMES = 0;

const NOTES = `
A link holds its whole run, so nothing is fetched. --steps counts on from the
script's end or a save's generation, making any later edits on the way.

The flags that change the scenario replace what it sets between its last restart
and its first Step. --size centers a pattern again, leaves a scenario's sites in
place, and never crops. --mod replaces any mod of the same name, and a save then
holds its source.

--json prints one line with generation, size, edges, mods, off, rules,
population, organisms (by y, then x), draws ([x, y, count] for each birth stream
used) and inspections (the library's type Inspection).

--out replaces a file whole or not at all. A .json is a save. A .csv has a row
for each generation, after its edits: population; healthy, ill and recovering,
by their clocks; and in_bodies and moving in the next Step.`;

interface RunOptions extends Overrides {
  readonly steps?: number;
  readonly inspect?: readonly Point[];
  readonly json?: boolean;
  readonly out?: string;
  readonly figure?: FigureWords;
}

export function runCommand(): Command {
  const command = new Command('run')
    .description('play a scenario, save, pattern or link, and report the result')
    .addArgument(inputArgument())
    .addOption(checkedFlag('--steps <n>', "Steps to take after the file's own", stepCount()))
    .addOption(flag('--inspect <x,y>', 'explain the next Step at a site; may be repeated', addSite))
    .option('--json', 'print the complete result as JSON')
    .option('--out <file>', `write the result, by its ending: ${Object.keys(RUN_FILES).join(', ')}`)
    .addOption(figureFlag())
    .addHelpText('after', NOTES)
    .action(runFile);
  for (const option of overrideFlags()) command.addOption(option);
  return command;
}

async function runFile(source: string | undefined, options: RunOptions): Promise<void> {
  const { steps = 0, inspect: sites = [], json, out, figure = {} } = options;
  const file = out === undefined ? null : { path: out, ...formatOf(out, RUN_FILES) };
  if (options.figure && file?.contentOf !== RUN_FILES['.svg'].contentOf)
    throw new InputError('--figure shapes an SVG, so it needs --out with a name that ends in .svg');
  if (file) await checkWritable(file.path);
  const mods = await readMods(options.mod);
  const opened = await readInput(source, mods);
  const recording = applyOverrides(opened, options, mods);
  const run = new Run(file?.prepare?.(recording, figure) ?? recording, NO_KEYFRAMES);
  checkSites(sites, run.world.field.size);
  seekFurther(run, steps);
  const trails = new Trails(run);
  await seekWithProgress(run, (world) => trails.record(world));
  // The summary's counts and any inspection foretell the next Step.
  const { failure } = decide(run.world);
  if (failure && sites.length > 0) throw failure;
  if (failure) tell(`The next Step will fail. ${failure.message}`);

  // The file is written before anything is printed, since a reader that leaves early ends the process.
  if (file) await writeWhole(file.path, file.contentOf(run, opened, figure, trails));
  const inspections = sites.map((site) => inspect(run.world, site));
  if (json) await printResultJson(run.world, inspections);
  else print(summaryOf(run, inspections));
}

function addSite(text: string, earlier: Point[] = []): Point[] {
  const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  if (!match) throw new InputError(`expected a site such as 12,7, not ${quote(text)}`);
  return [...earlier, [Number(match[1]), Number(match[2])]];
}

function checkSites(sites: readonly Point[], size: number): void {
  const stray = sites.find(([x, y]) => !contains(size, x, y));
  if (!stray) return;
  throw new InputError(`--inspect ${stray.join()}: off the field, whose x and y run from 0 to ${size - 1}`);
}

function seekFurther(run: Run, steps: number): void {
  const goal = run.goal + steps;
  if (goal > LIMITS.steps) {
    throw new InputError(
      `--steps: generation ${numeral(goal)} is past the limit of ${numeral(LIMITS.steps)} Steps`,
    );
  }
  run.startSeek(goal);
}
