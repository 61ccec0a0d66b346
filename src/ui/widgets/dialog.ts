import { html } from 'lit-html';
import { X } from 'lucide';
import { button, element } from './controls.ts';
import { liveView, showIn } from './live-view.ts';
import { placeNotices } from './notices.ts';

export interface Dialog {
  readonly close: () => void;
  /** For ending the dialog's work. */
  readonly closed: AbortSignal;
}

/** A modal view that closes on Escape or a click outside, and hands the focus back. `look` is a class, such as `wide`. */
export function openDialog(title: string, template: (dialog: Dialog) => unknown, look = ''): Dialog {
  const dialog = element('dialog', `dialog ${look}`);
  const body = element('div', 'dialog-body');
  const close = (): void => dialog.close();
  const closing = new AbortController();
  const self = { close, closed: closing.signal };
  const content = liveView(body, () => template(self));
  dialog.ariaLabel = title;
  // So that a keyboard can scroll it.
  body.tabIndex = 0;
  const stop = showIn(
    dialog,
    () =>
      html`<div class="dialog-head line apart">
          <h2>${title}</h2>
          ${button({ label: 'Close', icon: X, look: 'quiet icon-only', run: close })}
        </div>
        ${content}`,
  );
  dialog.addEventListener('mousedown', (event) => event.target === dialog && close());
  dialog.addEventListener('close', () => {
    dialog.remove();
    placeNotices();
    stop();
    closing.abort();
  });
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
  return self;
}
