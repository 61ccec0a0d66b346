import { ModError, type Organism, type Rectangle, type SourceMod } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { LIMITS } from '../formats/limits.ts';
import type { PinnedTest, Trial } from '../formats/pinned-test.ts';
import { readMod, textOfModFile } from '../formats/read-mod.ts';
import { faultOf, type Fault } from '../session/fault.ts';
import { exportFiles } from '../workshop/export.ts';
import { boardOf, differenceOf, runTrial } from '../workshop/trial.ts';

/** A failure of the mod or of the input is an answer, so that its line reaches the page. */
export type Attempt<Value> =
  { readonly value: Value; readonly fault: null } | { readonly value: null; readonly fault: Fault };

function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work(), fault: null };
  } catch (error) {
    if (error instanceof InputError || error instanceof ModError)
      return { value: null, fault: faultOf(error) };
    throw error;
  }
}

export const WORKSHOP_JOBS = {
  readMod: (source: string) => attempt(() => readMod(source)),
  runTrial: (mod: SourceMod, trial: Trial) => attempt(() => runTrial(mod, trial)),
  /** `null` if it passes. */
  runTest(mod: SourceMod, test: PinnedTest): Fault | null {
    const { value: difference, fault } = attempt(() => differenceOf(mod, test));
    return difference ? { mod: mod.name, system: test.system, line: null, message: difference } : fault;
  },
  boardOf: (mod: SourceMod, organisms: readonly Organism[], area: Rectangle) =>
    attempt(() => boardOf(mod, organisms, area)),
  exportFiles: (mod: SourceMod, tests: readonly PinnedTest[]) => attempt(() => exportFiles(mod, tests)),
  async textOfFile(file: Blob): Promise<Attempt<string>> {
    const bytes = new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
    return attempt(() => textOfModFile(bytes));
  },
};

export type WorkshopJobs = typeof WORKSHOP_JOBS;
