/** What the page opens with, and how its run is tied to the browser's storage. */
import { onChange, type Stop } from '../../../signals.ts';
import { Autosave } from '../../../storage/autosave.ts';
import { storeCheckpoints } from '../../../storage/checkpoints.ts';
import { resumeLastRun, type LastRun } from '../../../storage/last-run.ts';
import { RUN } from '../../../storage/kinds/run.ts';
import { takeStock } from '../../../storage/upgrade/upgrade.ts';
import { notify } from '../../widgets/notices.ts';
import { RUN_NOTICE, type App } from '../app.ts';
import { forgetLinkInAddress, linkInAddress } from '../share/address.ts';
import { fileJob, quietFileJob, resumeInWorker } from '../file-worker.ts';
import { followLinkInAddress } from './open.ts';
import { keepDocuments } from './keeping.ts';
import { documents } from '../../browser-storage.ts';
import { lazyDialog } from '../../widgets/lazy.ts';

export const openRuns = lazyDialog(
  () => import('./runs-dialog.ts'),
  (code, app: App, autosave: Autosave) => code.openRuns(app, autosave),
);

export interface FirstRun extends LastRun {
  readonly isLink?: boolean;
  /** Resolves when it is known what else is stored. */
  readonly stock?: Promise<void>;
}

/** The link in the address, or else the run that was left. A puzzle's link or a bad one is dealt with later. */
export async function findFirstRun(): Promise<FirstRun> {
  const link = linkInAddress();
  const stock = takeStock(documents);
  const linked =
    link && (await fileJob('Opening the link', (files) => files.openText(link)).catch(() => null));
  if (linked && linked.puzzle === undefined)
    return { document: linked, isLink: true, stock, fault: linked.notice };
  await stock;
  return resumeLastRun(documents, resumeInWorker);
}

export function startStoring(app: App, first: FirstRun): Autosave {
  const { store } = app;
  const autosave = new Autosave(documents, store, first);
  storeCheckpoints(documents, store, autosave, async () => {
    const recording = await store.ask((host) => host.record());
    const save = recording && (await quietFileJob((files) => files.writeSave(recording)));
    return recording && save ? { generation: recording.generation, save } : null;
  });
  window.addEventListener('focus', () => autosave.observe());
  keepDocuments(() => openRuns(app, autosave));

  void greet(app, autosave, first);
  window.addEventListener('hashchange', () => followLinkInAddress(app));
  if (!first.isLink) followLinkInAddress(app);
  else {
    // Once a link's run is stored it leaves the address, or a reload would bring it back in place of later edits.
    // An edit does not wait for the database, which may be slow or silent: its spare copy is enough.
    const { edits } = store.asked.log;
    const isEdited = (): boolean => store.asked.log.edits.length > edits.length;
    const stop: Stop = onChange(
      () => autosave.written.value ?? store.asked,
      () =>
        (autosave.written.value || (isEdited() && documents.flushNow())) && (stop(), forgetLinkInAddress()),
    );
  }
  return autosave;
}

async function greet(app: App, autosave: Autosave, first: FirstRun): Promise<void> {
  if (first.fault) notify(first.fault, { tone: 'error' });
  const showsSandbox = first.isLink || location.hash === '' || location.hash === '#sandbox';
  if (!first.document || !showsSandbox) return;
  // A link does not wait for storage.
  await first.stock;
  const hasOthers = documents.list(RUN).some(({ id, value }) => id !== autosave.id && value.kind !== 'named');
  const action = hasOthers ? { label: 'Earlier runs', run: () => openRuns(app, autosave) } : undefined;
  const say = (message: string): void => notify(message, { key: RUN_NOTICE, action });
  if (first.isInOtherTab) say('This run is open in another tab too. Changes here go to a copy.');
  else if (!first.isLink) say('Your run is back.');
  else if (hasOthers) say('Opened the link. The run you had before is kept.');
}
