/** Decides what the page opens with: the link in its address, or else the run that was left. */
import type { RunDocument } from '../../../formats/document.ts';
import { linkInAddress } from '../share/address.ts';
import { fileJob } from '../share/file-worker.ts';
import type { AutosaveStart } from './autosave.ts';
import type { Listed } from './label.ts';
import { listRuns, readRun } from './shelf.ts';
import { claimRun, rememberForThisTab, runOfThisTab } from './tabs.ts';

/** Some browsers' storage never answers, and the game must start all the same. */
const PATIENCE_MILLISECONDS = 5000;

export interface FirstRun extends AutosaveStart {
  /** Left out, the page shows its first screen. */
  readonly document?: RunDocument;
  readonly source: 'link' | 'storage' | 'other tab' | 'none';
  /** Whether Recent holds any run but this one. */
  readonly hasEarlier: boolean;
  /** A puzzle's link, which leaves the sandbox to the stored run. */
  readonly puzzle?: RunDocument;
  readonly faults: readonly string[];
}

export async function findFirstRun(): Promise<FirstRun> {
  const faults: string[] = [];
  const unlessRefused = <Result>(
    work: Promise<Result>,
    words: (cause: string) => string,
  ): Promise<Result | undefined> => work.catch((error: Error) => void faults.push(words(error.message)));

  const link = linkInAddress();
  const [linked, runs = []] = await Promise.all([
    link === null
      ? undefined
      : unlessRefused(
          fileJob((files) => files.openText(link)),
          (cause) => cause,
        ),
    unlessRefused(inTime(listRuns()), (cause) => cause),
  ]);
  const recent = runs.filter(({ kind }) => kind !== 'named');
  const fresh = { isNew: false, source: 'none', hasEarlier: recent.length > 0, faults } as const;
  if (linked && linked.puzzle === undefined)
    return { ...fresh, document: linked, source: 'link', isNew: true };

  const left = recent.find(({ id }) => id === runOfThisTab()) ?? recent.at(0);
  const resumed =
    left &&
    (await unlessRefused(
      takeUp(left),
      (cause) => `Your last run was not reopened, and is left as it is. ${cause}`,
    ));
  return { ...fresh, ...(resumed && { ...resumed, hasEarlier: recent.length > 1 }), puzzle: linked };
}

export async function openStoredRun(id: string): Promise<RunDocument> {
  const { label, save, checkpoint } = await readRun(id);
  return fileJob((files) => files.resume(save, label, checkpoint));
}

/** Without the run's lock this tab works on a copy, so that two tabs never write over each other. */
async function takeUp({ id }: Listed): Promise<Pick<FirstRun, 'document' | 'source' | 'id'>> {
  const claim = await claimRun(id);
  const document = await openStoredRun(id);
  rememberForThisTab(id);
  return {
    document,
    source: claim === 'elsewhere' ? 'other tab' : 'storage',
    ...(claim === 'ours' && { id }),
  };
}

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  const late = new Error("This browser's storage did not answer. Any run stored there is left as it is.");
  return Promise.race([
    work,
    new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MILLISECONDS, late)),
  ]);
}
