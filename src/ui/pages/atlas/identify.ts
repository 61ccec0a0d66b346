import { html, render } from 'lit-html';
import { Microscope } from 'lucide';
import type { App } from '../../panels/app.ts';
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
  const area = store.area.get();
  const closed = new AbortController();
  const dialog = openDialog('Identify', () => null);
  const { body, close } = dialog;
  dialog.closed.addEventListener('abort', () => closed.abort());
  const subject = area ? `The selected ${area[2]} × ${area[3]} area` : 'The whole field';
  const show = (answer: string | null): void => {
    render(
      html`<div class="identify stack">
        <p class="muted">${subject}, taken alone on an open plane:</p>
        <p class="answer" role="status">${answer ?? 'Watching for it to die or repeat…'}</p>
        <progress aria-label="Identifying" ?hidden=${answer !== null}></progress>
        <div class="row">${button({ label: answer === null ? 'Cancel' : 'Done', run: close })}</div>
      </div>`,
      body,
    );
  };
  show(null);

  // The answer is about this moment, so the run stays at it.
  store.pausePlay();
  const worker = jobWorker('lab');
  worker
    .call(
      async (lab) => lab.identify((await store.ask((host) => host.record())) ?? store.recording(), area),
      closed,
    )
    .finally(() => worker.end())
    .then(show, (error: unknown) => {
      if (closed.signal.aborted) return;
      close();
      notifyOfError(error);
    });
}
