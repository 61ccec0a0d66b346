/** Files, links and patterns coming in: chosen, dropped or pasted. */
import type { Opened } from '../../../formats/open.ts';
import { quote } from '../../../formats/quote.ts';
import type { Recording } from '../../../formats/recording.ts';
import { stampOfCells } from '../../../session/stamp.ts';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { fileJob } from './file-worker.ts';
import './share.css';

/** Reading that takes longer than this is announced. */
const QUIET_MILLISECONDS = 700;

/** `what` finishes "Undo opening …". */
export function showOpened(
  app: App,
  { recording, view, puzzle, notice, pattern }: Omit<Opened, 'kind'>,
  what: string,
): void {
  if (puzzle === undefined) app.open(recording, { label: `opening ${what}`, view });
  else app.openPuzzle(recording.scenario, puzzle);
  closeDialogs();
  if (notice) notify(notice, { tone: 'error' });
  if (!pattern) return;
  const { size, rules } = recording.scenario;
  const action = { label: 'Watch with the fever off', run: () => watchWithoutFever(app, recording) };
  notify(`Opened ${what} under ${rules.life}, on a field of ${size} × ${size}.`, { action });
}

export function chooseFile(app: App): void {
  // No filter by ending, since the content decides.
  const input = Object.assign(element('input'), { type: 'file' });
  input.addEventListener('change', () => openFiles(app, [...(input.files ?? [])]));
  input.click();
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
    const dropped = [...event.dataTransfer.files];
    if (dropped.length > 0) return openFiles(app, dropped);
    const text = event.dataTransfer.getData('text/plain');
    whenRead(
      fileJob((files) => files.openText(text)),
      (opened) => showOpened(app, opened, `the ${opened.kind}`),
    );
  });

  window.addEventListener('paste', (event) => {
    if (event.defaultPrevented || !event.clipboardData || isInField(event)) return;
    event.preventDefault();
    const file = event.clipboardData.files.item(0);
    const text = event.clipboardData.getData('text/plain');
    whenRead(
      fileJob((files) => (file ? files.openFile(file) : files.openText(text))),
      (opened) => paste(app, opened),
    );
  });
}

function openFiles(app: App, chosen: readonly File[]): void {
  const file = chosen.at(0);
  if (!file) return;
  if (chosen.length > 1) notify(`One file opens at a time, so only ${quote(file.name)} is read.`);
  whenRead(
    fileJob((files) => files.openFile(file)),
    (opened) => showOpened(app, opened, quote(file.name)),
  );
}

/** A pattern becomes a stamp if the field has room for it. Anything else is opened. */
function paste(app: App, opened: Opened): void {
  const { pattern } = opened;
  const { frame } = app.store;
  const open = (): void => showOpened(app, opened, `the pasted ${opened.kind}`);
  if (!pattern || !frame) return open();
  if (pattern.cells.length === 0) return notify('The pasted pattern has no living cells.');

  const action = { label: 'Open it instead', run: open };
  if (Math.max(pattern.width, pattern.height) > frame.size)
    return notify(`The pattern is ${pattern.width} × ${pattern.height}, too large to stamp on this field.`, {
      action,
    });
  closeDialogs();
  app.goTo('sandbox');
  const { cells, life } = pattern;
  const { name } = opened.recording.scenario;
  app.stage.holdStamp({ ...stampOfCells(cells), name, ...(life && { rules: { life } }) });
  if (pattern.notice) notify(pattern.notice, { tone: 'error' });
  const differs = life !== null && life !== frame.rules.life;
  const caution = differs ? ` It was made for ${life}, and this field follows ${frame.rules.life}.` : '';
  notify(`The pattern is now your stamp.${caution}`, { action });
}

function watchWithoutFever(app: App, { scenario }: Recording): void {
  const plain = { ...scenario, rules: { ...scenario.rules, threshold: null } };
  app.open({ scenario: plain }, { label: 'turning the fever off', play: true });
}

function whenRead(reading: Promise<Opened>, show: (opened: Opened) => void): void {
  const timer = setTimeout(() => notify('Reading…'), QUIET_MILLISECONDS);
  reading
    .finally(() => clearTimeout(timer))
    .then(show)
    .catch(notifyOfError);
}

function isInField({ target }: Event): boolean {
  return target instanceof Element && target.matches('textarea, input:read-write');
}

function closeDialogs(): void {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}
