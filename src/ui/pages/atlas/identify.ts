import { html } from 'lit-html';
import { Microscope } from 'lucide';
import { signal } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { fullRecording } from '../../panels/share/exports.ts';
import { button, type ButtonOptions } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { jobWorker } from '../../workers.ts';
import './identify.css';

/** Adds Identify to the stage's actions on an area, and gives the button that offers it at any time. */
export function offerIdentify(app: App): ButtonOptions {
  const action = {
    label: 'Identify',
    icon: Microscope,
    hint: 'Does it die, repeat or travel? For the selected area, or else the whole field',
    run: () => identifyInSandbox(app),
  };
  app.stage.addAreaAction(action);
  return action;
}

/** Says what becomes of the selected area, or else the whole field. Closing the dialog cancels it. */
function identifyInSandbox({ store }: App): void {
  const area = store.area.value;
  const subject = area ? `The selected ${area[2]} × ${area[3]} area` : 'The whole field';
  const answer = signal<string | null>(null);
  const { close, closed } = openDialog(
    'Identify',
    (dialog) =>
      html`<div class="identify stack">
        <p class="muted">${subject}, taken alone on an open plane:</p>
        <p class="answer" role="status">${answer.value ?? 'Watching for it to die or repeat…'}</p>
        <progress aria-label="Identifying" ?hidden=${answer.value !== null}></progress>
        <div class="row">
          ${button({ label: answer.value === null ? 'Cancel' : 'Done', run: dialog.close })}
        </div>
      </div>`,
  );

  // The answer is about this moment, so the run stays at it.
  store.pausePlay();
  const worker = jobWorker('lab');
  worker
    .call(async (lab) => lab.identify(await fullRecording(store), area), { signal: closed })
    .finally(() => worker.end())
    .then(
      (text) => (answer.value = text),
      (error: unknown) => {
        if (closed.aborted) return;
        close();
        notifyOfError(error);
      },
    );
}
