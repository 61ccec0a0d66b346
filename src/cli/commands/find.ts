import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { compositionOf, emptySetup, MAX_SEED, type Composition } from '../../../systems/index.ts';
import { csvRow } from '../../formats/csv.ts';
import { InputError } from '../../formats/input-error.ts';
import { parseScenario, scenarioOf, setupAt } from '../../formats/scenario.ts';
import { wholeNumber } from '../../formats/schema.ts';
import { scenarioOfFind, type Find } from '../../lab/find/find.ts';
import { compareFinds } from '../../lab/find/ranking.ts';
import {
  DEFAULT_STARTS,
  defaultSteps,
  planSearch,
  SEARCH_LIMITS,
  type Batch,
  type Search,
} from '../../lab/find/search-plan.ts';
import { OpenPlane } from '../../lab/identify/open-plane.ts';
import { WHOLE } from '../../lab/shard.ts';
import { counted, numeral } from '../../text/names.ts';
import { checkedFlag } from '../flags.ts';
import { readInput } from '../input.ts';
import { Interruption } from '../interruption.ts';
import { checkWritable, writeWhole } from '../out-file.ts';
import { applyOverrides, ruleFlags, type Overrides } from '../overrides.ts';
import { readMods } from '../own-mods.ts';
import { poolFlags, runPooled, type PoolOptions } from '../pool.ts';
import { ProgressLine } from '../progress.ts';
import { causeOf, print, tell } from '../terminal.ts';

interface FindOptions extends Overrides, PoolOptions {
  readonly starts: number;
  readonly seed: number;
  readonly steps?: number;
  readonly csv?: boolean;
  readonly out?: string;
}

const CSV_HEADER = ['id', 'kind', 'period', 'dx', 'dy', 'speed', 'range', 'organisms'];

const NOTES = `
Finds are ranked by speed (the longer part of the displacement, over the
period), then range (the longer side of the box around the path), then fewest
organisms. Rotations, reflections and phases share an id. Other compasses make
another find, except in plain Life.

A start that grows past 32 organisms or 36 sites across is dropped, as is one
whose parts never share a neighbor. One shard takes up to ${numeral(SEARCH_LIMITS.startsInShard)} starts,
and shards overlap in their finds. Ctrl+C prints the finds so far.`;

export function findCommand(): Command {
  const options = [
    checkedFlag('--starts <n>', 'small starts to try', wholeNumber(1, SEARCH_LIMITS.starts)).default(
      DEFAULT_STARTS,
    ),
    checkedFlag('--seed <n>', 'seed of the starts', wholeNumber(0, MAX_SEED)).default(1),
    checkedFlag(
      '--steps <n>',
      'Step limit for each start (default: set by the rules)',
      wholeNumber(1, SEARCH_LIMITS.steps),
    ),
  ];
  const command = new Command('find')
    .description('search for orbiters and drifters, and print each as a scenario on one line, the best first')
    .addArgument(
      new Argument('[file]', 'a file or link whose rules to search under (default: the default rules)'),
    )
    .option('--out <folder>', 'also write each find there as ID.json')
    .option('--csv', 'print a table of the finds instead')
    .addHelpText('after', NOTES)
    .action(search);
  const rules = ruleFlags().map((option) => option.helpGroup('Changing the rules:'));
  for (const option of [...options, ...poolFlags(), ...rules]) command.addOption(option);
  return command;
}

async function search(source: string | undefined, options: FindOptions): Promise<void> {
  const composition = await readComposition(source, options);
  const { starts, seed, steps = defaultSteps(composition.rules), shard = WHOLE, out } = options;
  const plan: Search = { ...composition, seed, starts, steps, shard };
  const batches = planSearch(plan);
  if (out !== undefined) await prepareFolder(out);

  const finds = new Map<string, Find>();
  const progress = new ProgressLine('Start', starts);
  let searched = 0;
  const tasks = batches.map((batch): [Search, Batch] => [plan, batch]);
  const finished = await runPooled('find', tasks, options, (found, at) => {
    for (const find of found) finds.set(find.id, find);
    searched = batches[at].end;
    progress.update(searched);
  });
  progress.clear();

  await report([...finds.values()].sort(compareFinds), composition, options);
  const summary = `${counted(finds.size, 'find')} from ${counted(searched, 'start')}`;
  if (!finished) throw new Interruption(`Stopped with ${summary} of ${numeral(starts)}.`);
  tell(shard.count > 1 ? `${summary}, in shard ${shard.part} of ${shard.count}.` : `${summary}.`);
}

async function readComposition(source: string | undefined, overrides: Overrides): Promise<Composition> {
  const mods = await readMods(overrides.mod);
  const { scenario, generation = Infinity } =
    source === undefined ? { scenario: parseScenario({}) } : (await readInput(source, mods)).recording;
  const empty = { scenario: scenarioOf(emptySetup(setupAt(scenario, generation))) };
  return compositionOf(applyOverrides({ kind: 'scenario', recording: empty }, overrides, mods).scenario);
}

async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EEXIST') return;
    throw new InputError(`Cannot make the folder ${folder}: ${causeOf(error)}`, { cause: error });
  });
  await checkWritable(join(folder, 'find.json'));
}

async function report(
  finds: readonly Find[],
  composition: Composition,
  { csv, out }: FindOptions,
): Promise<void> {
  const plane = new OpenPlane();
  const jsonOf = (find: Find): string => JSON.stringify(scenarioOfFind(find, composition, plane));
  // The files come first, so that a reader who stops early, as `head` does, cannot cut them short.
  if (out !== undefined) {
    for (const find of finds) await writeWhole(join(out, `${find.id}.json`), `${jsonOf(find)}\n`);
  }
  if (!csv) return finds.forEach((find) => print(jsonOf(find)));
  process.stdout.write(csvRow(CSV_HEADER));
  for (const { id, kind, period, dx, dy, speed, range, organisms } of finds)
    process.stdout.write(csvRow([id, kind, period, dx, dy, speed, range, organisms.length]));
}
