import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Pencil, Trash2 } from 'lucide';
import { afterRedraw, signal, watchInTurn } from '../../../signals.ts';
import type { Autosave } from '../../../storage/autosave.ts';
import { keyOf, type Doc, type Kind } from '../../../storage/document.ts';
import { latestFirst } from '../../../storage/documents.ts';
import { readingOf } from '../../../storage/kinds/index.ts';
import { RUN } from '../../../storage/kinds/run.ts';
import { openRunIds } from '../../../storage/open-runs.ts';
import { documents, environment } from '../../browser-storage.ts';
import { button } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { whileShown } from '../../widgets/live-view.ts';
import { closeDialogs, notify, notifyOfError } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import { nameForm } from './name-form.ts';
import { cardOf, SHELVES, type Card } from './shelves.ts';

const SHOWN_AT_FIRST = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Row {
  readonly doc: Doc;
  readonly card: Card;
  /** Set once it has been deleted. */
  readonly putBack?: () => void;
}

/** By key. Each can be put back until the page is closed. */
const deleted = signal<Readonly<Record<string, Row>>>({});

/** Gives the template of all that the browser keeps, each with the ways to open, rename and delete it. */
export function createDocumentList(app: App, autosave: Autosave): () => TemplateResult {
  const openRuns = signal<readonly string[]>([]);
  const unfolded = signal<Readonly<Record<string, boolean>>>({});
  /** These have a shelf of their own. One that is deleted while the list is open keeps its place. */
  const deletedEarlier = new Set(Object.values(deleted.value));
  /** `title` is the one that it had when its box was opened. */
  const renaming = signal<{ key: string; title: string } | null>(null);
  const newName = signal('');
  // The browser does not say when another tab opens a run, so it is asked whenever the documents change.
  const findOpenRuns = whileShown(() =>
    watchInTurn(async () => {
      if (documents.list(RUN).length > 0) openRuns.value = await openRunIds(environment.locks);
    }),
  );

  const startRenaming = (key: string, title: string): void => {
    renaming.value = { key, title };
    newName.value = title;
    afterRedraw(() => {
      const box = document.querySelector<HTMLInputElement>('.stored-run input');
      box?.focus();
      box?.select();
    });
  };
  const finishRenaming = (kind: Kind, { doc, card }: Row, keeps: boolean): void => {
    const [began, name] = [renaming.value, newName.value.trim()];
    // The box also loses the focus as it is taken away, which is not a second answer.
    if (began?.key !== keyOf(doc)) return;
    renaming.value = null;
    // Another tab may have deleted the document.
    if (!keeps || !name || name === began.title || !documents.current(kind, doc)) return;
    if (card.title !== began.title) notify(`Another tab had just named it ${card.title}.`);
    documents.rename(kind, doc, name).catch((error) => notifyOfError(error, 'runs'));
  };

  const rowView = (row: Row): TemplateResult => {
    const { doc, card, putBack } = row;
    const { title, detail, picture } = card;
    const key = keyOf(doc);
    const reading = readingOf(doc);
    const kind = typeof reading === 'string' ? undefined : reading.kind;
    if (kind?.naming && renaming.value?.key === key)
      return nameForm(newName, { longest: kind.naming.longest, placeholder: title }, (keeps) =>
        finishRenaming(kind, row, keeps),
      );
    const isOpen = kind === RUN && openRuns.value.includes(doc.id);
    const isUnstored = documents.outbox.trouble.value && !documents.isStored(doc);
    const when = isUnstored ? 'Not stored' : kind && WHEN.format(doc.savedAt);
    const state = putBack ? 'Deleted' : isOpen ? 'Open in another tab' : when;
    const open = async (): Promise<void> => {
      await card.open?.(app, autosave);
      closeDialogs();
    };
    const remove = (): void => void deleteOrPutBack(row).catch((error) => notifyOfError(error, 'runs'));
    const look = 'quiet icon-only';
    const rename = { label: `Rename ${title}`, icon: Pencil, look, run: () => startRenaming(key, title) };
    const removal = putBack
      ? { label: 'Undo delete', look: 'quiet' }
      : { label: `Delete ${title}`, icon: Trash2, look };
    return html`<button
        type="button"
        class="button"
        ?disabled=${putBack !== undefined || !card.open}
        @click=${() => void open().catch((error) => notifyOfError(error, 'open'))}
      >
        ${typeof picture === 'string' ? html`<img src=${picture} alt="" />` : html`<i>${icon(picture)}</i>`}
        <span
          ><span>${title}</span>
          ${[detail, state].map((line) => html`<span class="help">${line} </span>`)}</span
        >
      </button>
      ${kind?.naming && !isOpen && !putBack ? button(rename) : nothing}
      ${isOpen ? nothing : button({ ...removal, run: remove })}`;
  };

  const shelf = (title: string, rows: readonly Row[]): TemplateResult | typeof nothing => {
    if (rows.length === 0) return nothing;
    const showsAll = unfolded.value[title];
    const more = button({
      label: showsAll ? 'Show fewer' : `Show all ${rows.length}`,
      look: 'quiet',
      run: () => (unfolded.value = { ...unfolded.value, [title]: !showsAll }),
    });
    return html`<h4 class="eyebrow">${title}</h4>
      <ul class="stored-runs cards" aria-label=${title}>
        ${repeat(
          showsAll ? rows : rows.slice(0, SHOWN_AT_FIRST),
          ({ doc }) => keyOf(doc),
          (row) => html`<li class="stored-run">${rowView(row)}</li>`,
        )}
      </ul>
      ${rows.length > SHOWN_AT_FIRST ? more : nothing}`;
  };

  return () => {
    const rows = allRows().filter(({ doc }) => doc.kind !== RUN.name || doc.id !== autosave.id);
    const shelfOf = (row: Row): string => (deletedEarlier.has(row) ? 'Deleted' : row.card.shelf);
    return html`${[...SHELVES, 'Deleted'].map((title) =>
      shelf(
        title,
        rows.filter((row) => shelfOf(row) === title),
      ),
    )}${findOpenRuns}`;
  };
}

/** The stored and the deleted, latest first. */
function allRows(): Row[] {
  const rows = new Map(Object.entries(deleted.value));
  for (const doc of documents.all) {
    const card = cardOf(doc);
    // With another revision, it has been written again since it was deleted.
    if (card && rows.get(keyOf(doc))?.doc.revision !== doc.revision) rows.set(keyOf(doc), { doc, card });
  }
  return [...rows.values()].sort((a, b) => latestFirst(a.doc, b.doc));
}

async function deleteOrPutBack(row: Row): Promise<void> {
  const key = keyOf(row.doc);
  if (row.putBack) {
    const { [key]: _back, ...rest } = deleted.value;
    deleted.value = rest;
    return row.putBack();
  }
  const putBack = await documents.delete(row.doc);
  deleted.value = { ...deleted.value, [key]: { ...row, putBack } };
}
