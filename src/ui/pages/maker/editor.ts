import { html, type TemplateResult } from 'lit-html';
import { ChevronLeft, Redo2, Trash2, Undo2 } from 'lucide';
import { LONGEST_NAME } from '../../../formats/scenario-schema.ts';
import { isEmpty } from '../../../history/drawing.ts';
import { allowedAmong } from '../../../puzzles/budget.ts';
import { LONGEST_TASK, nameOf, type Draft } from '../../../puzzles/draft.ts';
import { onChange, signal } from '../../../signals.ts';
import type { Doc } from '../../../storage/document.ts';
import { counted } from '../../../text/names.ts';
import { MAKER_PLACE, type Page } from '../../panels/app.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { deleteWithNotice } from '../../panels/runs/keeping.ts';
import { takePaste } from '../../panels/runs/open.ts';
import type { Tool } from '../../stage/tool.ts';
import { tapTool } from '../../stage/tools/tap.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { textBox } from '../../widgets/inputs.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { noticeSlot, notifyOfError } from '../../widgets/notices.ts';
import { bindShortcuts, mayTake } from '../../widgets/shortcuts.ts';
import type { Learn } from '../learn/learn.ts';
import { placeInAddress } from '../route.ts';
import { editDraft } from '../learn/drafts.ts';
import { FieldEditor } from './field-editor.ts';
import { finishBar, shareDraft } from './finish.ts';
import { GoalsForm, highlightsOf } from './goals-form.ts';
import { Marker } from './marker.ts';
import { OpenDraft } from './open-draft.ts';
import { toolsForm } from './tools-form.ts';
import { reveal } from '../../widgets/reveal.ts';

const TABS = ['Field', 'Goals', 'Tools', 'Words'] as const;

type Tab = (typeof TABS)[number];

/** The page on which a draft is edited. There is one, which every draft takes in turn. */
export class Editor implements Page {
  readonly view: TemplateResult;
  private readonly element = element('div', 'maker');
  private readonly open: OpenDraft;
  private readonly field: FieldEditor;
  private readonly marker: Marker;
  private readonly goals: GoalsForm;
  private readonly inspector: unknown;
  private readonly tab = signal<Tab>('Field');

  constructor(
    private readonly learn: Learn,
    first: Doc<Draft>,
  ) {
    const open = (this.open = new OpenDraft(first));
    const looking = tapTool();
    const tool = (): Tool | null =>
      this.tab.value === 'Field' ? null : marker.request.value ? marker.tool : looking;
    const field = (this.field = new FieldEditor(learn.app, open, tool));
    const { stage, store } = field;
    const marker: Marker = (this.marker = new Marker(stage));
    this.goals = new GoalsForm(open, marker, () => field.organisms.value);
    this.inspector = createInspector(store, { inSandbox: true });
    stage.lay(() => highlightsOf(open.draft.terms, field.organisms.value));
    // A rectangle that was asked for may belong to a goal that is gone.
    onChange(
      () => open.draft,
      () => marker.finish(null),
    );
    // A conflict gives the draft on screen a new id.
    onChange(
      () => open.id,
      (id, before) => placeInAddress() === `${MAKER_PLACE}/${before}` && editDraft(id, 'replace'),
    );
    // On a phone the palette has scrolled the board out of sight.
    onChange(
      () => stage.state.stamp.value,
      () => reveal(stage.element),
    );
    bindShortcuts(this.element, { 'Ctrl + Z': () => this.go('undo'), 'Ctrl + Y': () => this.go('redo') });
    // A pasted pattern becomes the stamp of this field, not of the sandbox's.
    const here = { ...learn.app, store, stage, goTo: () => this.turnTo('Field') };
    document.addEventListener('paste', (event) => mayTake(event, this.element) && takePaste(here, event));
    const visit = whileShown(() => () => marker.finish(null));
    this.view = liveView(this.element, () => html`${this.template()}${visit}`);
  }

  edit(stored: Doc<Draft>): void {
    const { field } = stored.value;
    const isBlank = isEmpty(field) && field.script.length === 0;
    if (stored.id !== this.open.id || !this.element.hasChildNodes()) {
      this.open.open(stored);
      this.turnTo(isBlank ? 'Field' : 'Goals');
    }
    this.learn.show(this);
  }

  share(): void {
    shareDraft(this.field);
  }

  private go(way: 'undo' | 'redo'): void {
    void this.field.caughtUp().then(() => this.open.go(way));
  }

  private turnTo(tab: Tab): void {
    const { store, stage } = this.field;
    this.tab.value = tab;
    this.marker.finish(null);
    store.setView({ camera: null, follow: false });
    store.area.value = stage.state.panel.value = null;
  }

  private template(): TemplateResult {
    const { field, marker } = this;
    const [request, tab] = [marker.request.value, this.tab.value];
    const tabs = TABS.map((name) =>
      button({ label: name, look: 'quiet', pressed: name === tab, run: () => this.turnTo(name) }),
    );
    return html`<div class="maker-head line">${this.head()}</div>
      <section class="maker-board ${request ? 'marking' : ''}" aria-label="Board">
        <div class="stage-box">${field.stage.view}</div>
        <div class="maker-prompt line apart" aria-live="polite">
          ${request ? marker.prompt(request) : this.caption()}
        </div>
      </section>
      <div class="maker-tabs" role="group" aria-label="Parts of the puzzle">${tabs}</div>
      <section class="maker-form stack" aria-label=${tab}>${this.form()}</section>
      ${noticeSlot()} ${this.inspector} ${finishBar(field, () => void this.solve().catch(notifyOfError))}`;
  }

  private head(): TemplateResult {
    const { open } = this;
    const look = 'quiet icon-only';
    return html`${button({ label: 'Back to the map', icon: ChevronLeft, look, run: () => this.learn.showMap() })}
      <h2 class="one-line">${nameOf(open.draft)}</h2>
      ${button({ label: 'Undo', icon: Undo2, look, repeats: true, disabled: !open.can('undo'), run: () => this.go('undo') })}
      ${button({ label: 'Redo', icon: Redo2, look, repeats: true, disabled: !open.can('redo'), run: () => this.go('redo') })}
      ${button({ label: 'Delete this draft', icon: Trash2, look, run: () => this.askToDelete() })}`;
  }

  private caption(): TemplateResult {
    const { steps, budget } = this.open.draft.terms;
    const text =
      this.tab.value === 'Field'
        ? 'Draw the start. Inspect an organism to set its compass.'
        : `The player has ${counted(budget.edits, 'edit')} and ${counted(steps, 'Step')}.`;
    return html`<p class="muted">${text}</p>
      <div class="row">${this.field.stage.toolbar.camera}</div>`;
  }

  private form(): TemplateResult {
    const tab = this.tab.value;
    if (tab === 'Field') return this.field.form;
    if (tab === 'Goals') return this.goals.view();
    return tab === 'Tools' ? toolsForm(this.open, this.marker) : wordsForm(this.open);
  }

  /** In Learn's own player. */
  private async solve(): Promise<void> {
    const { open } = this;
    const { id } = open;
    await this.field.caughtUp();
    const puzzle = await open.puzzle();
    if (id !== open.id || !this.element.isConnected) return;
    this.learn.playDraft(puzzle, {
      id,
      edits: allowedAmong(puzzle, open.draft.solution),
      onWin: (edits) => void open.noteWin(edits).catch(notifyOfError),
      back: () => editDraft(id, 'replace'),
    });
  }

  private askToDelete(): void {
    const name = nameOf(this.open.draft);
    const remove = (): void => {
      deleteWithNotice(this.open.stored, `the draft "${name}"`);
      this.learn.showMap();
    };
    openDialog(
      'Delete this draft?',
      ({ close }) =>
        html`<div class="stack maker-question">
          <p>“${name}” will be deleted. Links and files made from it go on working.</p>
          <div class="row">
            ${button({ label: 'Keep it', look: 'primary', run: close })}
            ${button({ label: 'Delete it', icon: Trash2, run: () => (close(), remove()) })}
          </div>
        </div>`,
    );
  }
}

function wordsForm(open: OpenDraft): TemplateResult {
  const { name, task, terms } = open.draft;
  const remark = (label: string, key: 'hint' | 'insight'): TemplateResult =>
    textBox({
      label,
      value: terms[key] ?? '',
      longest: 1000,
      rows: 2,
      write: (text) => open.changeTerms(() => ({ [key]: text || undefined }), key),
    });
  return html`${textBox({ label: 'Name', value: name, longest: LONGEST_NAME, placeholder: 'Untitled', write: (text) => open.change(() => ({ name: text }), 'name') })}
  ${textBox({ label: 'Task', value: task, longest: LONGEST_TASK, rows: 4, write: (text) => open.change(() => ({ task: text }), 'task') })}
  ${remark('Hint, shown on request', 'hint')} ${remark('Insight, shown after a win', 'insight')}`;
}
