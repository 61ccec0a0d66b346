import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Trash2 } from 'lucide';
import type { Autosave } from '../../../storage/autosave.ts';
import { isReadable, latestFirst, type Listed } from '../../../storage/label.ts';
import { saveUnderName } from '../../../storage/named-save.ts';
import type { Listing } from '../../../storage/run-store.ts';
import { numeral } from '../../../text/names.ts';
import { button, element } from '../../widgets/controls.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import { fullRecording } from '../share/exports.ts';
import { fileJob } from '../../file-worker.ts';
import { showOpened } from '../share/open.ts';
import { askToPersist } from './backup.ts';
import { readStoredRun, runStore } from '../../browser-storage.ts';

const LONGEST_NAME = 80;
const SHOWN_AT_FIRST = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const UNREADABLE = { newer: 'From a newer version', damaged: 'Damaged run' };

/** Named saves and recent runs, with a field for naming a new save. */
export class RunList {
  private listing: Listing | null = null;
  private isSaving = false;
  private readonly unfolded = new Set<string>();
  /** A deleted run keeps its place until the list is closed, so that each can be put back. */
  private readonly deleted = new Map<string, { run: Listed; putBack: () => Promise<void> }>();
  private readonly name = Object.assign(element('input', 'field'), {
    ariaLabel: 'Name for this save',
    placeholder: 'Name this run',
    maxLength: LONGEST_NAME,
  });

  constructor(
    private readonly app: App,
    private readonly autosave: Autosave,
    private readonly draw: () => void,
  ) {
    this.refresh(autosave.flush().then(() => runStore.tidy()));
  }

  refresh(after?: Promise<unknown>): void {
    const list = async (): Promise<void> => {
      this.listing = await runStore.list();
      this.draw();
    };
    Promise.resolve(after)
      .finally(list)
      .catch((error) => notifyOfError(error, 'runs'));
  }

  section(): TemplateResult {
    const fault = this.autosave.fault.get() ?? this.listing?.fault;
    const listed =
      this.listing?.runs.filter(({ id }) => id !== this.autosave.id && !this.deleted.has(id)) ?? [];
    const runs = [...listed, ...Array.from(this.deleted.values(), ({ run }) => run)].sort(latestFirst);
    const named = runs.filter(({ kind }) => kind === 'named');
    const recent = runs.filter(({ kind }) => kind !== 'named');
    const submit = (event: Event): void => {
      event.preventDefault();
      if (!this.isSaving) this.refresh(this.save());
    };
    let state = 'Your work is also kept as you go, and a run that you leave goes to Recent.';
    if (fault) state = `Your work is not being kept, because ${fault}.`;
    else if (!this.listing) state = 'Looking for your runs…';
    return html`<section class="stack">
      <h3>In this browser</h3>
      <form class="row fill-row" @submit=${submit}>
        ${this.name}<button class="button primary">${this.isSaving ? 'Saving…' : 'Save here'}</button>
      </form>
      <p class="help">${state}</p>
      ${this.group('Saved', named)} ${this.group('Recent', recent)}
    </section>`;
  }

  private async save(): Promise<void> {
    const { store } = this.app;
    this.isSaving = true;
    this.draw();
    try {
      const name = await saveUnderName(
        runStore,
        store,
        this.name.value,
        await fullRecording(store),
        (...save) => fileJob((files) => files.writeSave(...save)),
      );
      this.name.value = '';
      notify(`Saved as ${name}.`, { key: 'runs' });
      void askToPersist();
    } finally {
      this.isSaving = false;
    }
  }

  private group(title: string, members: readonly Listed[]): TemplateResult | typeof nothing {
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
      <ul class="stored-runs" aria-label=${title}>
        ${repeat(
          shown,
          ({ id }) => id,
          (run) => this.card(run),
        )}
      </ul>
      ${members.length > SHOWN_AT_FIRST ? more : nothing}`;
  }

  private card(run: Listed): TemplateResult {
    const title = isReadable(run) ? run.name : UNREADABLE[run.kind];
    const deleted = this.deleted.get(run.id);
    const isOpen = this.listing?.open.includes(run.id);
    const details = isReadable(run)
      ? [
          `Generation ${numeral(run.generation)}${run.isPair ? ', two futures' : run.kind === 'edited' ? ', edited' : ''}`,
          WHEN.format(run.savedAt),
        ]
      : ['Left as it is'];
    if (isOpen || deleted) details[1] = isOpen ? 'Open in another tab' : 'Deleted';
    const open = async (): Promise<void> => showOpened(this.app, await readStoredRun(run.id), title);
    const toggle = async (): Promise<void> => {
      if (deleted) await deleted.putBack().then(() => this.deleted.delete(run.id));
      else this.deleted.set(run.id, { run, putBack: await runStore.delete(run.id) });
    };
    const look = deleted
      ? { label: 'Undo delete', look: 'quiet' }
      : { label: `Delete ${title}`, icon: Trash2, look: 'quiet icon-only' };
    return html`<li class="stored-run">
      <button
        type="button"
        class="button"
        ?disabled=${deleted}
        @click=${() => void open().catch((error) => notifyOfError(error, 'open'))}
      >
        ${isReadable(run) ? html`<img src=${run.thumbnail} alt="" />` : nothing}
        <span><span>${title}</span> ${details.map((line) => html`<span class="help">${line} </span>`)}</span>
      </button>
      ${isOpen ? nothing : button({ ...look, run: () => this.refresh(toggle()) })}
    </li>`;
  }
}
