import type { RunDocument } from '../formats/document.ts';
import { InputError } from '../formats/input-error.ts';
import type { Doc } from './document.ts';
import { checked, type Documents } from './documents.ts';
import { FAULTS } from './environment.ts';
import { readingOf } from './kinds/index.ts';
import { RUN, type RunLabel } from './kinds/run.ts';
import { lastShown } from './last-shown.ts';
import { openRunIds } from './open-runs.ts';

/** After a reload, the page that was left needs a moment to let go of its lock. */
const HANDOVER = { looks: 5, milliseconds: 100 };

/** Puts a run together from its parts: resume.ts, on whichever thread. */
export type Resume = (
  save: string,
  label: RunLabel,
  checkpoint?: string,
) => RunDocument | Promise<RunDocument>;

export interface ReadRun {
  readonly document: RunDocument;
  readonly stored: Doc<RunLabel>;
  /** If another tab has the run open, this tab works on a copy. */
  readonly isInOtherTab: boolean;
}

export interface LastRun extends Partial<ReadRun> {
  /** What the player must be told. */
  readonly fault?: string;
}

export async function readRun(documents: Documents, listed: Doc, resume: Resume): Promise<ReadRun> {
  const { doc, body, checkpoint } = await documents.read(listed);
  const stored = checked(RUN, doc);
  if (readingOf(doc) === 'newer')
    throw new InputError('That run was stored by a newer version of Shared Fever. Update to open it.');
  if (!stored || typeof body !== 'string') throw new InputError('That stored run is damaged.');
  const document = await resume(body, stored.value, typeof checkpoint === 'string' ? checkpoint : undefined);
  const isInOtherTab = (await openRunIds(documents.environment.locks)).includes(doc.id);
  return { document, stored, isInOtherTab };
}

/** The run that this tab showed before it was reloaded, or else the one that was written last. */
export async function resumeLastRun(documents: Documents, resume: Resume): Promise<LastRun> {
  const { tab, locks, clock } = documents.environment;
  const recent = documents.all.filter(
    (doc) => doc.kind === RUN.name && checked(RUN, doc)?.value.kind !== 'named',
  );
  const own = lastShown(tab, recent);
  const last = own ?? recent.at(0);
  if (!last && documents.outbox.readFault !== FAULTS.silent) return {};
  if (!last) return { fault: `Any run that you left was not reopened, because ${FAULTS.silent}.` };
  for (let look = 0; look < HANDOVER.looks && (await openRunIds(locks)).includes(last.id); look++)
    await new Promise<void>((resolve) => clock.after(HANDOVER.milliseconds, resolve));
  try {
    return await readRun(documents, last, resume);
  } catch (error) {
    return { fault: `Your last run was not reopened, and is left as it is. ${(error as Error).message}` };
  }
}
