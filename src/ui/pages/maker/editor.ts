import { html, render, type TemplateResult } from 'lit-html';
import { ChevronLeft, Redo2, Trash2, Undo2 } from 'lucide';
import { LONGEST_NAME } from '../../../formats/scenario-schema.ts';
import { isEmpty } from '../../../history/drawing.ts';
import { allowedAmong } from '../../../puzzles/budget.ts';
import { LONGEST_TASK, nameOf, type Draft } from '../../../puzzles/draft.ts';
import type { Doc } from '../../../storage/document.ts';
import { counted } from '../../../text/names.ts';
import { MAKER_PLACE, type Page } from '../../panels/app.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { deleteWithNotice } from '../../panels/runs/keeping.ts';
import { takePaste } from '../../panels/runs/open.ts';
import { button, element } from '../../widgets/controls.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { textBox } from '../../widgets/inputs.ts';
import { notifyOfError } from '../../widgets/notices.ts';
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

const TABS = ['Field', 'Goals', 'Tools', 'Words'] as const;

type Tab = (typeof TABS)[number];

/** The page on which a draft is edited. There is one, which every draft takes in turn. */
export class Editor implements Page {
  readonly element = element('div', 'maker');
  private readonly open: OpenDraft;
  private readonly field: FieldEditor;
  private readonly marker: Marker;
  private readonly goals: GoalsForm;
  private readonly inspector: HTMLElement;
  private tab: Tab = 'Field';

  constructor(
    private readonly learn: Learn,
    first: Doc<Draft>,
  ) {
    const open = (this.open = new OpenDraft(first));
    const field = (this.field = new FieldEditor(learn.app, open));
    const marker = (this.marker = new Marker(field.store, this.element));
    this.goals = new GoalsForm(open, marker, () => field.organisms.get());
    this.inspector = createInspector(field.store, { inSandbox: true });
    for (const state of [open.state, field.organisms, field.stage.tool, marker.request])
      state.listen(() => this.draw());
    // A rectangle that was asked for may belong to a goal that is gone.
    open.state.listen((now, before) => now.draft === before?.draft || marker.finish(null));
    // A conflict gives the draft on screen a new id.
    open.state.listen((now, before) => {
      if (now.id !== before?.id && placeInAddress() === `${MAKER_PLACE}/${before?.id}`)
        editDraft(now.id, 'replace');
    });
    // On a phone the palette has scrolled the board out of sight.
    field.stage.state.stamp.listen(() => field.stage.element.scrollIntoView({ block: 'nearest' }));
    bindShortcuts(this.element, { 'Ctrl + Z': () => open.go('undo'), 'Ctrl + Y': () => open.go('redo') });
    // A pasted pattern becomes the stamp of this field, not of the sandbox's.
    const here = { ...learn.app, store: field.store, stage: field.stage, goTo: () => this.turnTo('Field') };
    document.addEventListener('paste', (event) => mayTake(event, this.element) && takePaste(here, event));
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

  hide(): void {
    this.marker.finish(null);
  }

  share(): void {
    shareDraft(this.open);
  }

  private turnTo(tab: Tab): void {
    const { store, stage } = this.field;
    this.tab = tab;
    this.marker.finish(null);
    // Only the Field tab has the means to move the camera back, or to use the rectangle.
    store.setView({ camera: null, follow: false });
    store.area.set(null);
    stage.state.panel.set(null);
    this.draw();
  }

  private draw(): void {
    const { open, field, marker, tab } = this;
    const request = marker.request.get();
    const stage = tab === 'Field' ? field.stage : marker.stage;
    stage.setOverlay('goals', highlightsOf(open.draft.terms, field.organisms.get()));
    const tabs = TABS.map((name) =>
      button({ label: name, look: 'quiet', pressed: name === tab, run: () => this.turnTo(name) }),
    );
    render(
      html`<div class="maker-head">${this.head()}</div>
        <section class="maker-board ${request ? 'marking' : ''}" aria-label="Board">
          <div class="stage-box">${stage.element}</div>
          <div class="maker-prompt" aria-live="polite">
            ${request ? marker.prompt(request) : this.caption()}
          </div>
        </section>
        <div class="maker-tabs" role="group" aria-label="Parts of the puzzle">${tabs}</div>
        <section class="maker-form stack" aria-label=${tab}>${this.form()}</section>
        ${this.inspector} ${finishBar(open, () => void this.solve().catch(notifyOfError))}`,
      this.element,
    );
  }

  private head(): TemplateResult {
    const { open } = this;
    const look = 'quiet icon-only';
    return html`${button({ label: 'Back to the map', icon: ChevronLeft, look, run: () => this.learn.showMap() })}
      <h2>${nameOf(open.draft)}</h2>
      ${button({ label: 'Undo', icon: Undo2, look, repeats: true, disabled: !open.can('undo'), run: () => open.go('undo') })}
      ${button({ label: 'Redo', icon: Redo2, look, repeats: true, disabled: !open.can('redo'), run: () => open.go('redo') })}
      ${button({ label: 'Delete this draft', icon: Trash2, look, run: () => this.askToDelete() })}`;
  }

  private caption(): TemplateResult {
    const { stage } = this.field;
    const { steps, budget } = this.open.draft.terms;
    if (this.tab !== 'Field')
      return html`<p class="muted">
        The player has ${counted(budget.edits, 'edit')} and ${counted(steps, 'Step')}.
      </p>`;
    return html`<p class="muted">Draw the start. Inspect an organism to set its compass.</p>
      <div class="row">${stage.toolbar?.camera}</div>`;
  }

  private form(): TemplateResult {
    if (this.tab === 'Field') return this.field.form;
    if (this.tab === 'Goals') return this.goals.view();
    return this.tab === 'Tools' ? toolsForm(this.open, this.marker) : wordsForm(this.open);
  }

  /** In Learn's own player. */
  private async solve(): Promise<void> {
    const { open } = this;
    const { id } = open;
    const puzzle = await open.puzzle();
    if (id !== open.id || this.element.offsetParent === null) return;
    this.learn.playDraft(puzzle, {
      id,
      edits: allowedAmong(puzzle, open.draft.solution),
      onWin: (edits) => void open.noteWin(edits).catch(notifyOfError),
      back: () => editDraft(id, 'replace'),
    });
  }

  private askToDelete(): void {
    const { body, close } = openDialog('Delete this draft?', () => null);
    const remove = (): void => {
      close();
      deleteWithNotice(this.open.stored, `the draft "${nameOf(this.open.draft)}"`);
      this.learn.showMap();
    };
    render(
      html`<div class="stack maker-question">
        <p>“${nameOf(this.open.draft)}” will be deleted. Links and files made from it go on working.</p>
        <div class="row">
          ${button({ label: 'Keep it', look: 'primary', run: close })}
          ${button({ label: 'Delete it', icon: Trash2, run: remove })}
        </div>
      </div>`,
      body,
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
