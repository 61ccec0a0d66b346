import { html, nothing, type TemplateResult } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { X } from 'lucide';
import { watch, type Stop } from '../../signals.ts';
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
  /** For a message that can stop being true: it goes when this turns false. The signals that this reads are followed. */
  readonly holds?: () => boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const SHOWN_MILLISECONDS = 5000;
const SHOWN_WITH_ACTION_MILLISECONDS = 12_000;
const MOST_SHOWN = 3;

const tray = element('div', 'notices');
tray.role = 'log';
tray.ariaLabel = 'Notices';

/** How to take each notice of `notify` away, by its key, oldest first. */
const standing = new Map<string, { readonly isError: boolean; readonly dismiss: Stop }>();

const slotsInSight = new Set<Element>();
const slotWatcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) slotsInSight[isIntersecting ? 'add' : 'delete'](target);
  placeNotices();
});
const watchSlot = (slot?: Element): void => slot && slotWatcher.observe(slot);

/**
 * A place where notices cover no control and move no field. Put it beside a part that scrolls, which gives up the room,
 * or let it stand `instead` of the rest of its parent.
 */
export function noticeSlot(look: 'beside' | 'instead' = 'beside'): TemplateResult {
  return html`<div class="notice-slot ${look}" ${ref(watchSlot)}></div>`;
}

function openDialogs(): HTMLDialogElement[] {
  return [...document.querySelectorAll('dialog')].filter(({ open }) => open);
}

export function closeDialogs(spared: readonly HTMLDialogElement[] = []): void {
  for (const dialog of openDialogs()) if (!spared.includes(dialog)) dialog.close();
}

/** The tray is in the open dialog, since all else is inert; or in the last slot in sight; or else under the page. */
export function placeNotices(): void {
  const slots = [...document.querySelectorAll('.notice-slot')].filter((slot) => slotsInSight.has(slot));
  const parent = openDialogs().at(-1) ?? slots.at(-1) ?? document.body;
  if (tray.parentElement !== parent) parent.append(tray);
}

function addNotice(notice: HTMLElement): void {
  // A dialog is held where it stands, so that it grows downward and its controls keep still.
  const dialog = openDialogs().at(-1);
  dialog?.style.setProperty('--top', `${(100 * dialog.getBoundingClientRect().top) / innerHeight}dvh`);
  placeNotices();
  tray.append(notice);
  tray.scrollTop += notice.getBoundingClientRect().top - tray.getBoundingClientRect().top;
}

/** Tells the player something in passing. */
export function notify(
  message: string,
  { key = message, tone = 'plain', lasts = tone === 'error', holds, action }: NoticeOptions = {},
): void {
  withdrawNotice(key);
  const notice = element('div', `notice ${tone}`);
  const timer = lasts
    ? undefined
    : setTimeout(() => dismiss(), action ? SHOWN_WITH_ACTION_MILLISECONDS : SHOWN_MILLISECONDS);
  const stopWatching = holds && watch(() => holds() || queueMicrotask(() => dismiss()));
  const dismiss = (): void => {
    if (standing.get(key)?.dismiss === dismiss) standing.delete(key);
    clearTimeout(timer);
    stopWatching?.();
    notice.remove();
  };
  const raisedOver = openDialogs();
  const act = (): void => {
    dismiss();
    // A dialog opened since would hide what the action does, and go on showing what was true before.
    closeDialogs(raisedOver);
    action?.run();
  };
  showIn(
    notice,
    () =>
      html`<p>${message}</p>
        ${action ? button({ label: action.label, run: act }) : nothing}
        ${button({ label: 'Dismiss', icon: X, look: 'quiet icon-only', run: dismiss })}`,
  );
  const older = [...standing.values()];
  // An error still holds, so news in passing makes room first.
  if (older.length >= MOST_SHOWN) (older.find(({ isError }) => !isError) ?? older[0]).dismiss();
  standing.set(key, { isError: tone === 'error', dismiss });
  addNotice(notice);
}

/** A notice with a view of its own, which stays until it is stopped. */
export function showWhileTrue(template: () => unknown): Stop {
  const notice = element('div', 'notice');
  const stop = showIn(notice, template);
  addNotice(notice);
  return () => {
    stop();
    notice.remove();
  };
}

/** For when the cause of a notice has ended. */
export function withdrawNotice(key: string): void {
  standing.get(key)?.dismiss();
}

/** Shows a refusal of the player's input. Any other error is our own fault, and is also thrown on. */
export function notifyOfError(error: unknown, key?: string): void {
  if (error instanceof Stopped) return;
  // By name, because an error from a worker has lost its class.
  const refusal = error instanceof Error && ['InputError', 'ModError'].includes(error.name);
  const message = error instanceof Error ? error.message : String(error);
  notify(refusal ? message : `Something went wrong: ${message}`, { key, tone: 'error' });
  if (!refusal) throw error;
}
