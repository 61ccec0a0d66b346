import { html, render } from 'lit-html';
import { X } from 'lucide';
import { button, element } from './controls.ts';
import { placeNotices } from './notices.ts';

export interface Dialog {
  /** Render the content here. */
  readonly body: HTMLElement;
  readonly close: () => void;
}

/** A modal that closes on Escape or a click outside, and hands the focus back. */
export function openDialog(title: string, options: { wide?: boolean; onClose?: () => void } = {}): Dialog {
  const dialog = element('dialog', options.wide ? 'dialog wide' : 'dialog');
  const body = element('div', 'dialog-body');
  const close = (): void => dialog.close();
  dialog.ariaLabel = title;
  // So that a keyboard can scroll it.
  body.tabIndex = 0;
  render(
    html`<div class="dialog-head">
        <h2>${title}</h2>
        ${button({ label: 'Close', icon: X, look: 'quiet icon-only', run: close })}
      </div>
      ${body}`,
    dialog,
  );
  dialog.addEventListener('mousedown', (event) => event.target === dialog && close());
  dialog.addEventListener('close', () => {
    dialog.remove();
    placeNotices();
    options.onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
  return { body, close };
}
