import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Pencil, Trash2 } from 'lucide';
import type { Autosave } from '../../../storage/autosave.ts';
import { keyOf, type Doc, type Kind } from '../../../storage/document.ts';
import { latestFirst } from '../../../storage/documents.ts';
import { readingOf } from '../../../storage/kinds/index.ts';
import { RUN } from '../../../storage/kinds/run.ts';
import { openRunIds } from '../../../storage/open-runs.ts';
import { documents, environment } from '../../browser-storage.ts';
import { button } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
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

/** Each can be put back until the page is closed. */
const deleted = new Map<string, Row>();

/** All that the browser keeps, each with the ways to open, rename and delete it. */
export class DocumentList {
  private openRuns: readonly string[] = [];
  private readonly unfolded = new Set<string>();
  /** One that is deleted while the list is open keeps its place. These have a shelf of their own. */
  private readonly deletedEarlier = new Set(deleted.values());
  /** With the title that it had when the field was opened. */
  private renaming: { key: string; title: string } | null = null;

  constructor(
    private readonly app: App,
    private readonly autosave: Autosave,
    private readonly draw: () => void,
  ) {}

  async lookForOpenRuns(): Promise<void> {
    this.openRuns = await openRunIds(environment.locks);
  }

  view(): unknown {
    const listed = documents.all
      .filter(({ kind, id }) => kind !== RUN.name || id !== this.autosave.id)
      .flatMap((doc): Row[] => {
        const card = cardOf(doc);
        return card && !this.isDeleted(doc) ? [{ doc, card }] : [];
      });
    const rows = [...listed, ...deleted.values()].sort((a, b) => latestFirst(a.doc, b.doc));
    // Another tab may have deleted it.
    if (!listed.some(({ doc }) => keyOf(doc) === this.renaming?.key)) this.renaming = null;
    const shelfOf = (row: Row): string => (this.deletedEarlier.has(row) ? 'Deleted' : row.card.shelf);
    return [...SHELVES, 'Deleted'].map((title) =>
      this.shelf(
        title,
        rows.filter((row) => shelfOf(row) === title),
      ),
    );
  }

  /** One that another tab has written since is no longer the one that was deleted. */
  private isDeleted(doc: Doc): boolean {
    if (deleted.get(keyOf(doc))?.doc.revision !== doc.revision) deleted.delete(keyOf(doc));
    return deleted.has(keyOf(doc));
  }

  private shelf(title: string, members: readonly Row[]): TemplateResult | typeof nothing {
    if (members.length === 0) return nothing;
    const all = this.unfolded.has(title);
    const toggle = (): void => {
      if (!this.unfolded.delete(title)) this.unfolded.add(title);
      this.draw();
    };
    const more = button({
      label: all ? 'Show fewer' : `Show all ${members.length}`,
      look: 'quiet',
      run: toggle,
    });
    const shown = all ? members : members.slice(0, SHOWN_AT_FIRST);
    return html`<h4 class="eyebrow">${title}</h4>
      <ul class="stored-runs cards" aria-label=${title}>
        ${repeat(
          shown,
          ({ doc }) => keyOf(doc),
          (row) => html`<li class="stored-run">${this.row(row)}</li>`,
        )}
      </ul>
      ${members.length > SHOWN_AT_FIRST ? more : nothing}`;
  }

  private row(row: Row): TemplateResult {
    const { doc, card, putBack } = row;
    const { title, detail, picture } = card;
    const key = keyOf(doc);
    const reading = readingOf(doc);
    const kind = typeof reading === 'string' ? undefined : reading.kind;
    if (kind?.naming && this.renaming?.key === key)
      return nameForm(title, kind.naming.longest, (name) => this.rename(kind, row, name));
    const isOpen = kind === RUN && this.openRuns.includes(doc.id);
    const isUnstored = documents.outbox.trouble.get() && !documents.isStored(doc);
    const when = isUnstored ? 'Not stored' : kind && WHEN.format(doc.savedAt);
    const state = putBack ? 'Deleted' : isOpen ? 'Open in another tab' : when;
    const open = async (): Promise<void> => {
      await card.open?.(this.app, this.autosave);
      closeDialogs();
    };
    const toggle = async (): Promise<void> => {
      if (!putBack) deleted.set(key, { ...row, putBack: await documents.delete(doc) });
      else if (deleted.delete(key)) putBack();
    };
    const look = 'quiet icon-only';
    const rename = { label: `Rename ${title}`, icon: Pencil, look, run: () => this.edit({ key, title }) };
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
      ${isOpen ? nothing : button({ ...removal, run: () => this.drawAfter(toggle()) })}`;
  }

  /** Taking the field away also ends its focus, which is not a second answer. */
  private rename(kind: Kind, { doc, card }: Row, name: string | null): void {
    if (this.renaming?.key !== keyOf(doc)) return;
    if (name !== null && name !== this.renaming.title) {
      if (card.title !== this.renaming.title) notify(`Another tab had just named it ${card.title}.`);
      this.drawAfter(documents.rename(kind, doc, name));
    }
    this.edit(null);
  }

  private edit(renaming: DocumentList['renaming']): void {
    this.renaming = renaming;
    this.draw();
  }

  private drawAfter(work: Promise<void>): void {
    work.finally(this.draw).catch((error) => notifyOfError(error, 'runs'));
  }
}
