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
let unwritten: Promise<string> | null = null;
const forget = (): void => void (unwritten = null);

/** Whether a paste would bring something older than the page's latest copy, which is under way or was refused. */
export function clipboardIsStale(): boolean {
  return unwritten !== null;
}

/**
 * Copies text and tells the player how it went. Call it from the click or key press itself, with a promise if the
 * text is not ready: WebKit refuses a write that begins after an `await`.
 */
export function copyToClipboard(copy: Copy | Promise<Copy>): void {
  deliver(Promise.resolve(copy)).catch(notifyOfError);
}

async function deliver(copy: Promise<Copy>): Promise<void> {
  const result = await tryToCopy(copy.then(({ text }) => text));
  const { text, notice } = await copy;
  // The clipboard holds only the latest copy.
  if (result === 'copied') notify(notice, { key: 'clipboard' });
  if (result === 'refused') showText(text);
}

/** `copyToClipboard` for a caller that tells the player itself. A later copy may overtake this one. */
export async function tryToCopy(copy: Promise<string>): Promise<'copied' | 'refused' | 'overtaken'> {
  unwritten = copy;
  // After any of these the player may have copied something newer.
  for (const type of ['blur', 'copy', 'cut']) window.addEventListener(type, forget);
  const [text, written] = await Promise.all([copy, write(copy)]);
  if (unwritten !== null && unwritten !== copy) return 'overtaken';
  if (!written && !writeByCommand(text)) return 'refused';
  unwritten = null;
  return 'copied';
}

async function write(copy: Promise<string>): Promise<boolean> {
  const blob = copy.then((text) => new Blob([text], { type: 'text/plain' }));
  // A copy that fails rejects `tryToCopy`.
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
  const box = element('textarea', 'input', { value, readOnly: true, rows: 6 });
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
