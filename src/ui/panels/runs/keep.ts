import { numeral } from '../../../text/names.ts';
import { endOf } from '../../../formats/document.ts';
import type { App } from '../app.ts';
import { notify, notifyOfError, type NoticeOptions } from '../../widgets/notices.ts';
import { forgetLinkInAddress, linkInAddress } from '../share/address.ts';
import { saveFile } from '../share/exports.ts';
import { fileJob } from '../share/file-worker.ts';
import { showOpened } from '../share/open.ts';
import { Autosave } from './autosave.ts';
import { keepCheckpoints } from './checkpoints.ts';
import type { FirstRun } from './first-run.ts';
import { openRuns } from './runs-dialog.ts';

/** Starts storing the sandbox's work and following links, and says what the page has opened with. */
export function startKeeping(app: App, first: FirstRun): Autosave {
  const autosave = new Autosave(app, first);
  keepCheckpoints(app.store, autosave);
  reportFaults(app, autosave);
  const earlier = { action: { label: 'Earlier runs', run: () => openRuns(app, autosave) } };
  greet(first, first.hasEarlier ? earlier : {});

  // Once a link's run is stored it leaves the address, or a reload would bring it back in place of later edits.
  if (first.source === 'link') autosave.stored.listen(forgetLinkInAddress);
  const followLink = async (): Promise<void> => {
    const link = linkInAddress();
    if (link === null) return;
    const opened = await fileJob((files) => files.openText(link));
    forgetLinkInAddress();
    showOpened(app, opened, 'the link');
    if (opened.puzzle === undefined) notify('Opened the link. Undo brings back the run you had.', earlier);
  };
  window.addEventListener('hashchange', () => void followLink().catch(notifyOfError));
  const { puzzle } = first;
  if (puzzle)
    void Promise.resolve()
      .then(() => showOpened(app, puzzle, 'the link'))
      .catch(notifyOfError);
  return autosave;
}

function greet({ document, source, hasEarlier, puzzle, faults }: FirstRun, options: NoticeOptions): void {
  for (const fault of faults) notify(fault, { tone: 'error' });
  if (!document || puzzle || location.hash === '#learn' || location.hash === '#atlas') return;
  const { scenario, generation = endOf(scenario) } = document.recording;
  if (source === 'storage') notify(`Your run is back, paused at generation ${numeral(generation)}.`, options);
  if (source === 'other tab')
    notify('This run is open in another tab too. Changes here go to a copy.', options);
  if (source === 'link' && hasEarlier) notify('Opened the link. The run you had before is kept.', options);
}

function reportFaults(app: App, { fault }: Autosave): void {
  const action = { label: 'Save file', run: () => void saveFile(app).catch(notifyOfError) };
  fault.listen((cause) => {
    if (cause === null) notify('Your work is being kept again.');
    else notify(`Your work is not being kept, because ${cause}.`, { tone: 'error', action });
  });
}
