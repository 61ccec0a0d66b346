/** What the page opens with, and how its run is tied to the browser's storage. */
import { Autosave } from '../../../storage/autosave.ts';
import { storeCheckpoints } from '../../../storage/checkpoints.ts';
import { resumeLastRun, type LastRun } from '../../../storage/last-run.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { RUN_NOTICE, type App } from '../app.ts';
import { forgetLinkInAddress, linkInAddress } from '../share/address.ts';
import { saveFile } from '../share/exports.ts';
import { fileJob } from '../../file-worker.ts';
import { followLinkInAddress } from '../share/open.ts';
import { openRuns } from './runs-dialog.ts';
import { readStoredRun, runStore } from '../../browser-storage.ts';

export interface FirstRun extends LastRun {
  readonly isLink?: boolean;
}

/** The link in the address, or else the run that was left. A puzzle's link or a bad one is dealt with later. */
export async function findFirstRun(): Promise<FirstRun> {
  const link = linkInAddress();
  const linked = link && (await fileJob((files) => files.openText(link)).catch(() => null));
  if (linked && linked.puzzle === undefined) return { document: linked, isLink: true, fault: linked.notice };
  return resumeLastRun(runStore, readStoredRun);
}

export function startStoring(app: App, first: FirstRun): Autosave {
  const { store } = app;
  const autosave = new Autosave(runStore, store, { id: first.id, isFirstScreen: !first.document });
  storeCheckpoints(runStore, store, autosave, async () => {
    const recording = await store.ask((host) => host.record());
    const save = recording && (await fileJob((files) => files.writeSave(recording)));
    return recording && save ? { generation: recording.generation, save } : null;
  });
  window.addEventListener('focus', () => autosave.observe());
  window.addEventListener('pagehide', () => autosave.flushNow());
  document.addEventListener('visibilitychange', () => document.hidden && autosave.flushNow());
  window.addEventListener('beforeunload', (event) => autosave.flushNow() || event.preventDefault());

  const action = { label: 'Save file', run: () => void saveFile(app).catch(notifyOfError) };
  autosave.fault.listen((cause) => {
    if (cause === null) notify('Your work is being kept again.', { key: 'storage' });
    else notify(`Your work is not being kept, because ${cause}.`, { key: 'storage', tone: 'error', action });
  });

  void greet(app, autosave, first);
  window.addEventListener('hashchange', () => followLinkInAddress(app));
  if (!first.isLink) followLinkInAddress(app);
  else {
    // Once a link's run is stored it leaves the address, or a reload would bring it back in place of later edits.
    const stop = autosave.written.listen((label) => label && (stop(), forgetLinkInAddress()));
    // An edit does not wait for the database, which may be slow or silent: its spare copy is enough.
    const { edits } = store.asked.log;
    store.onChange(() => {
      const edited = store.asked.log.edits.length > edits.length;
      if (edited && !autosave.written.get() && linkInAddress() && autosave.flushNow()) forgetLinkInAddress();
    });
  }
  return autosave;
}

async function greet(app: App, autosave: Autosave, first: FirstRun): Promise<void> {
  if (first.fault) notify(first.fault, { tone: 'error' });
  const showsSandbox = first.isLink || location.hash === '' || location.hash === '#sandbox';
  if (!first.document || !showsSandbox) return;
  const { runs } = await runStore.list();
  const hasOthers = runs.some(({ id, kind }) => id !== autosave.id && kind !== 'named');
  const action = hasOthers ? { label: 'Earlier runs', run: () => openRuns(app, autosave) } : undefined;
  const say = (message: string): void => notify(message, { key: RUN_NOTICE, action });
  if (first.isInOtherTab) say('This run is open in another tab too. Changes here go to a copy.');
  else if (!first.isLink) say('Your run is back.');
  else if (hasOthers) say('Opened the link. The run you had before is in My runs.');
}
