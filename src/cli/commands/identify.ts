import { Command } from 'commander';
import { LIMITS } from '../../formats/limits.ts';
import { wholeNumber } from '../../formats/schema.ts';
import { DEFAULT_STEP_LIMIT } from '../../lab/identify/cycle-watch.ts';
import { Identification } from '../../lab/identify/identify.ts';
import type { Identity } from '../../lab/identify/identity.ts';
import { takeSpecimen } from '../../lab/identify/specimen.ts';
import { identityText } from '../../lab/identify/text.ts';
import { Run } from '../../history/run.ts';
import { numeral } from '../../text/names.ts';
import { checkedFlag } from '../flags.ts';
import { inputArgument } from '../input.ts';
import { overrideFlags, readOverridden, type Overrides } from '../overrides.ts';
import { ProgressLine } from '../progress.ts';
import { print } from '../terminal.ts';
import { seekWithProgress } from '../seek.ts';

interface IdentifyOptions extends Overrides {
  readonly steps?: number;
  readonly json?: boolean;
}

const NOTES = `
Without --steps, watching also ends after about 30 million organisms stepped.
Sites keep their birth streams. A torus is cut at its seam or, if that would
part organisms that belong together, at its widest empty band.

A cycle that is not proved has repeated at least twice, and for half of the
Steps watched. Separate objects can have periods of up to 8,192 Steps, and a
cycle of over 200,000 organisms × Steps is not split into objects. Ships that
have left the rest behind do not count toward the pattern's width, unless there
are mods.`;

export function identifyCommand(): Command {
  const limit = `the Step limit (default: ${numeral(DEFAULT_STEP_LIMIT)}, and fewer for a large pattern)`;
  const command = new Command('identify')
    .description('say what becomes of a pattern alone on an open plane, and which objects it leaves or emits')
    .addArgument(inputArgument())
    .addOption(checkedFlag('--steps <n>', limit, wholeNumber(1, LIMITS.steps)))
    .option('--json', 'print kind, proved, period, dx, dy and objects as JSON')
    .addHelpText('after', NOTES)
    .action(identifyFile);
  for (const option of overrideFlags()) command.addOption(option);
  return command;
}

async function identifyFile(source: string | undefined, options: IdentifyOptions): Promise<void> {
  const run = new Run(await readOverridden(source, options), 0);
  await seekWithProgress(run);

  const identification = new Identification(takeSpecimen(run.world), options.steps);
  const progress = new ProgressLine('Step', options.steps ?? DEFAULT_STEP_LIMIT);
  let identity: Identity | null;
  while (!(identity = identification.advance())) {
    // The default limit shrinks as a pattern grows, so there is no total to count toward.
    if (options.steps) progress.update(Math.min(identification.plane.generation, options.steps));
  }
  progress.clear();
  print(options.json ? JSON.stringify(identity) : identityText(identity));
}
