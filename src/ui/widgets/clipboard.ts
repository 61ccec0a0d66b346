import { html } from 'lit-html';
import { element } from './controls.ts';
import { openDialog } from './dialog.ts';
import { notify, notifyOfError } from './notices.ts';

export interface Copy {
  readonly text: string;
  /** Shown once the text is on the clipboard, such as "Link copied." */
  readonly notice: string;
}

/** The latest copy, for as long as the clipboard holds something older. */
let unwritten: Promise<Copy> | null = null;
// From then on the player may have copied something newer.
for (const type of ['blur', 'copy', 'cut']) window.addEventListener(type, () => (unwritten = null));

/** Whether a paste would bring something older than the page's latest copy, which is under way or was refused. */
export function clipboardIsStale(): boolean {
  return unwritten !== null;
}

/**
 * Copies text and tells the player how it went. Call it from the click or key press itself, with a promise if the
 * text is not ready: WebKit refuses a write that begins after an `await`.
 */
export function copyToClipboard(copy: Copy | Promise<Copy>): void {
  unwritten = Promise.resolve(copy);
  deliver(unwritten).catch(notifyOfError);
}

async function deliver(copy: Promise<Copy>): Promise<void> {
  const [{ text, notice }, written] = await Promise.all([copy, write(copy)]);
  // A later copy has taken over, and will report for itself.
  if (unwritten && unwritten !== copy) return;
  if (!written && !writeByCommand(text)) return showText(text);
  unwritten = null;
  // The clipboard holds only the latest copy.
  notify(notice, { key: 'clipboard' });
}

async function write(copy: Promise<Copy>): Promise<boolean> {
  const blob = copy.then(({ text }) => new Blob([text], { type: 'text/plain' }));
  // A copy that fails is reported by `deliver`.
  blob.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

/** The only way to the clipboard on a page served without TLS. */
function writeByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const written = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return written;
}

function showText(value: string): void {
  const box = Object.assign(element('textarea', 'field'), { value, readOnly: true, rows: 6 });
  box.style.height = 'auto';
  openDialog(
    'Copy by hand',
    () =>
      html`<label class="stack"
        >This browser would not copy it. The text is selected, for you to copy. ${box}</label
      >`,
  );
  box.focus();
  box.select();
}
