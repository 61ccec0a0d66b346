/** Named saves and recent runs, with a field for naming a new save. */
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { Trash2 } from 'lucide';
import { numeral } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { button, element } from '../../widgets/controls.ts';
import { notify, notifyOfError } from '../../widgets/notices.ts';
import { showOpened } from '../share/open.ts';
import type { Autosave } from './autosave.ts';
import { openStoredRun } from './first-run.ts';
import { isReadable, type Listed } from './label.ts';
import { saveUnderName } from './named-save.ts';
import './run-list.css';
import { deleteRun, listRuns } from './shelf.ts';

const LONGEST_NAME = 80;
const SHOWN_AT_FIRST = 4;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});
const UNREADABLE = { newer: 'From a newer version', damaged: 'Damaged run' };

export function createRunList(app: App, autosave: Autosave): HTMLElement {
  const root = element('section', 'stack');
  const name = Object.assign(element('input', 'field'), {
    ariaLabel: 'Name for this save',
    placeholder: 'Name this run',
    maxLength: LONGEST_NAME,
  });
  const unfolded = new Set<string>();
  let runs: Listed[] = [];

  const refreshAfter = (work: Promise<unknown>): void =>
    void work
      .then(async () => {
        runs = (await listRuns()).filter(({ id }) => id !== autosave.id);
        draw();
      })
      .catch(notifyOfError);

  const save = (event: Event): void => {
    event.preventDefault();
    refreshAfter(saveUnderName(app, name.value).then(() => (name.value = '')));
  };
  const open = async (run: Listed): Promise<void> =>
    showOpened(app, await openStoredRun(run.id), titleOf(run));
  const remove = async (run: Listed): Promise<void> => {
    const putBack = await deleteRun(run.id);
    // The pressed button is about to go, and the keyboard needs somewhere to carry on from.
    root.focus();
    notify(`Deleted ${titleOf(run)}.`, {
      action: { label: 'Undo delete', run: () => refreshAfter(putBack()) },
    });
  };

  const card = (run: Listed): TemplateResult =>
    html`<li class="stored-run">
      <button type="button" class="button" @click=${() => void open(run).catch(notifyOfError)}>
        ${isReadable(run) ? html`<img src=${run.thumbnail} alt="" />` : nothing}
        <span
          ><span>${titleOf(run)}</span>
          ${detailsOf(run).map((line) => html`<span class="help">${line} </span>`)}</span
        >
      </button>
      ${button({ label: `Delete ${titleOf(run)}`, icon: Trash2, look: 'quiet icon-only', run: () => refreshAfter(remove(run)) })}
    </li>`;

  const group = (title: string, members: readonly Listed[]): TemplateResult | typeof nothing => {
    if (members.length === 0) return nothing;
    const all = unfolded.has(title);
    const toggle = (): void => {
      if (!unfolded.delete(title)) unfolded.add(title);
      draw();
    };
    const more = button({
      label: all ? 'Show fewer' : `Show all ${members.length}`,
      look: 'quiet',
      run: toggle,
    });
    return html`<h4 class="eyebrow">${title}</h4>
      <ul class="stored-runs" aria-label=${title}>
        ${repeat(all ? members : members.slice(0, SHOWN_AT_FIRST), ({ id }) => id, card)}
      </ul>
      ${members.length > SHOWN_AT_FIRST ? more : nothing}`;
  };

  function draw(): void {
    const fault = autosave.fault.get();
    render(
      html`<h3>In this browser</h3>
        <form class="row fill-row" @submit=${save}>${name}<button class="button">Save here</button></form>
        <p class="help">
          ${fault ? `Your work is not being kept, because ${fault}.` : 'Your work is also kept as you go, and a run that you leave goes to Recent.'}
        </p>
        ${group(
          'Saved',
          runs.filter(({ kind }) => kind === 'named'),
        )}
        ${group(
          'Recent',
          runs.filter(({ kind }) => kind !== 'named'),
        )}`,
      root,
    );
  }

  root.tabIndex = -1;
  draw();
  refreshAfter(autosave.flush());
  return root;
}

function titleOf(run: Listed): string {
  return isReadable(run) ? run.name : UNREADABLE[run.kind];
}

function detailsOf(run: Listed): string[] {
  if (!isReadable(run)) return ['Left as it is'];
  return [
    `Generation ${numeral(run.generation)}${run.kind === 'edited' ? ', edited' : ''}`,
    WHEN.format(run.savedAt),
  ];
}
