import { html, nothing, render } from 'lit-html';
import { X } from 'lucide';
import { InputError } from '../../formats/input-error.ts';
import type { Stop } from '../../signals.ts';
import { button, element } from './controls.ts';
import { showIn } from './live-view.ts';

/** Ends work that the player has given up, who needs no telling. */
export class Stopped extends Error {
  override message = 'It was stopped.';
}

export interface NoticeOptions {
  /** A notice replaces the one before it with the same key, and is withdrawn by it. Left out, it is the message. */
  readonly key?: string;
  readonly tone?: 'plain' | 'error';
  /** Whether it stays until it is dismissed or withdrawn. An error does. */
  readonly lasts?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MILLISECONDS = 5000;
const SHOWN_WITH_ACTION_MILLISECONDS = 12_000;
const MOST_SHOWN = 3;

const tray = element('div', 'notices');
tray.role = 'log';
tray.ariaLabel = 'Notices';

function openDialogs(): HTMLDialogElement[] {
  return [...document.querySelectorAll('dialog')].filter(({ open }) => open);
}

export function closeDialogs(spared: readonly HTMLDialogElement[] = []): void {
  for (const dialog of openDialogs()) if (!spared.includes(dialog)) dialog.close();
}

/** Everything outside a modal dialog is inert, so the tray moves into whichever one is open. */
export function placeNotices(): void {
  const parent = openDialogs().at(-1) ?? document.body;
  if (tray.parentElement !== parent) parent.append(tray);
}

/** Tells the player something in passing. */
export function notify(
  message: string,
  { key = message, tone = 'plain', lasts = tone === 'error', action }: NoticeOptions = {},
): void {
  placeNotices();
  const notice = element('div', `notice ${tone}`);
  const dismiss = (): void => notice.remove();
  const raisedOver = openDialogs();
  const act = (): void => {
    dismiss();
    // A dialog opened since would hide what the action does, and go on showing what was true before.
    closeDialogs(raisedOver);
    action?.run();
  };
  render(
    html`<p>${message}</p>
      ${action ? button({ label: action.label, run: act }) : nothing}
      ${button({ label: 'Dismiss', icon: X, look: 'quiet icon-only', run: dismiss })}`,
    notice,
  );
  notice.dataset.key = key;
  withdrawNotice(key);
  tray.append(notice);
  const older = [...tray.querySelectorAll('[data-key]')].slice(0, -1);
  // An error still holds, so news in passing makes room first.
  if (older.length >= MOST_SHOWN) (older.find((other) => other.matches('.plain')) ?? older[0]).remove();
  if (!lasts) setTimeout(dismiss, action ? SHOWN_WITH_ACTION_MILLISECONDS : SHOWN_MILLISECONDS);
}

/** A notice with a view of its own, which stays until it is stopped. */
export function showWhileTrue(template: () => unknown): Stop {
  placeNotices();
  const notice = tray.appendChild(element('div', 'notice'));
  const stop = showIn(notice, template);
  return () => {
    stop();
    notice.remove();
  };
}

/** For when the cause of a notice has ended. */
export function withdrawNotice(key: string): void {
  for (const notice of tray.querySelectorAll<HTMLElement>('.notice'))
    if (notice.dataset.key === key) notice.remove();
}

/** Shows a refusal of the player's input. Any other error is our own fault, and is also thrown on. */
export function notifyOfError(error: unknown, key?: string): void {
  if (error instanceof Stopped) return;
  // By name too, because an error from a worker has lost its class.
  const refusal = error instanceof InputError || (error instanceof Error && error.name === 'InputError');
  const message = error instanceof Error ? error.message : String(error);
  notify(refusal ? message : `Something went wrong: ${message}`, { key, tone: 'error' });
  if (!refusal) throw error;
}
