/** Files, links and patterns coming in: chosen, dropped or pasted. */
import type { Opened } from '../../../formats/open.ts';
import { quote } from '../../../formats/quote.ts';
import type { Recording } from '../../../formats/recording.ts';
import type { Received } from '../../../workers/file-jobs.ts';
import { RUN_NOTICE, type App } from '../app.ts';
import { importEverything } from './backup.ts';
import { closeDialogs, notify, notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import { forgetLinkInAddress, linkInAddress } from '../share/address.ts';
import { fileJob } from '../file-worker.ts';

/** The key of the notice about the last paste. */
const PASTE = 'paste';

/** The last thing that was brought. The next waits for it, so that they take effect in order. */
let latest: Promise<unknown> = Promise.resolve();

/** `what` finishes "Undo opening …". */
export async function showOpened(
  app: App,
  { recording, view, puzzle, notice, pattern }: Omit<Opened, 'kind'>,
  what: string,
): Promise<void> {
  for (const key of ['open', PASTE]) withdrawNotice(key);
  if (puzzle === undefined) app.open(recording, { label: `opening ${what}`, view });
  else await app.openPuzzle(recording.scenario, puzzle);
  closeDialogs();
  if (notice) notify(notice, { key: 'open', tone: 'error' });
  if (!pattern) return;
  const { size, rules } = recording.scenario;
  const action = { label: 'Watch with the fever off', run: () => watchWithoutFever(app, recording) };
  notify(`Opened ${what} under ${rules.life}, on a field of ${size} × ${size}.`, { key: RUN_NOTICE, action });
}

/** Imports a backup, however it came, and hands anything else to `use`. */
export function receive(reading: Promise<Received>, use: (opened: Opened) => void | Promise<void>): void {
  latest = Promise.allSettled([latest, reading])
    .then(() => reading)
    .then((received) => (received.kind === 'backup' ? importEverything(received.backup) : use(received)))
    .catch(refuse);
}

export function openFile(app: App, file: File): void {
  if (/\.m?[jt]s$/i.test(file.name)) return app.workshop.open({ file });
  receive(readFile(file), (opened) => showOpened(app, opened, quote(file.name)));
}

export function pasteText(app: App, text: string): void {
  receive(readText(text, true), (opened) => paste(app, opened));
}

/** The link leaves the address, or Back and each reload would open it again, or repeat what is wrong with it. */
export function followLinkInAddress(app: App): void {
  const link = linkInAddress();
  if (link === null) return;
  receive(readText(link).finally(forgetLinkInAddress), (opened) => showOpened(app, opened, 'the link'));
}

export function acceptDropAndPaste(app: App): void {
  const markDrag = (over: boolean): boolean => document.body.classList.toggle('drop-target', over);
  let dragIsOurs = false;
  window.addEventListener('dragstart', () => (dragIsOurs = true));
  window.addEventListener('dragend', () => (dragIsOurs = false));
  const isWanted = (event: DragEvent): boolean =>
    !dragIsOurs && (event.dataTransfer?.types.includes('Files') || !isInField(event));

  window.addEventListener('dragover', (event) => markDrag(isWanted(event)) && event.preventDefault());
  window.addEventListener('dragleave', (event) => event.relatedTarget ?? markDrag(false));
  window.addEventListener('drop', (event) => {
    markDrag(false);
    if (!event.dataTransfer || !isWanted(event)) return;
    event.preventDefault();
    const { files } = event.dataTransfer;
    if (files.length > 1) notify(`One file opens at a time, so only ${quote(files[0].name)} is read.`);
    if (files.length > 0) return openFile(app, files[0]);
    const text = event.dataTransfer.getData('text/plain');
    receive(readText(text), (opened) => showOpened(app, opened, `the ${opened.kind}`));
  });

  window.addEventListener('paste', (event) => takePaste(app, event));
}

export function takePaste(app: App, event: ClipboardEvent): void {
  if (event.defaultPrevented || !event.clipboardData || isInField(event)) return;
  event.preventDefault();
  const file = event.clipboardData.files.item(0);
  if (!file) return pasteText(app, event.clipboardData.getData('text/plain'));
  receive(readFile(file, true), (opened) => paste(app, opened));
}

/** A pattern becomes a stamp if the field has room for it. Anything else is opened. */
function paste(app: App, opened: Opened): void {
  const { pattern } = opened;
  const { frame } = app.store;
  const open = (): void => void showOpened(app, opened, `the pasted ${opened.kind}`).catch(refuse);
  withdrawNotice('open');
  if (!pattern || !frame) return open();
  if (pattern.cells.length === 0) return notify('The pasted pattern has no living cells.', { key: PASTE });

  const action = { label: 'Open it instead', run: open };
  const isTooLarge = (): boolean => Math.max(pattern.width, pattern.height) > app.store.asked.opening.size;
  if (isTooLarge())
    return notify(`The pattern is ${pattern.width} × ${pattern.height}, too large to stamp on this field.`, {
      key: PASTE,
      holds: isTooLarge,
      action,
    });
  closeDialogs();
  app.goTo('sandbox');
  const { cells, width, height, life } = pattern;
  const { name } = opened.recording.scenario;
  app.stage.holdStamp({ width, height, cells, organisms: [], name, ...(life && { rules: { life } }) });
  if (pattern.notice) notify(pattern.notice, { key: 'open', tone: 'error' });
  const { state } = app.stage;
  const [stamp, rule] = [state.stampInHand, app.store.asked.rules.life];
  const differs = life !== null && life !== rule;
  const caution = differs ? ` It was made for ${life}, and this field follows ${rule}.` : '';
  const holds = (): boolean => state.stampInHand === stamp && app.store.asked.rules.life === rule;
  notify(`The pattern is now your stamp.${caution}`, { key: PASTE, holds, action });
}

function watchWithoutFever(app: App, { scenario }: Recording): void {
  const plain = { ...scenario, rules: { ...scenario.rules, threshold: null } };
  app.open({ scenario: plain }, { label: 'turning the fever off', play: true });
}

export function readFile(file: File, asStamp = false): Promise<Received> {
  return fileJob<Received>(`Reading ${quote(file.name)}`, (files) => files.receiveFile(file, asStamp));
}

function readText(text: string, asStamp = false): Promise<Received> {
  return fileJob<Received>('Reading the text', (files) => files.receiveText(text, asStamp));
}

/** The notice stays until something else is opened. */
function refuse(error: unknown): void {
  notifyOfError(error, 'open');
}

function isInField({ target }: Event): boolean {
  return (
    target instanceof Element && target.closest('textarea, input:read-write, [contenteditable]') !== null
  );
}
