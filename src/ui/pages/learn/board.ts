/** One level being played: its words, its field, its controls and the inspector. */
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Level } from '../../../puzzles/course.ts';
import { INSPECTOR_PARTS } from '../../../puzzles/schema.ts';
import { afterRedraw, onChange } from '../../../signals.ts';
import type { Page } from '../../panels/app.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { StageView } from '../../stage/stage-view.ts';
import { tapTool } from '../../stage/tools/tap.ts';
import { element, type ButtonOptions } from '../../widgets/controls.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { noticeSlot, notify } from '../../widgets/notices.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { goTo } from '../route.ts';
import { Attempt } from './attempt.ts';
import './board.css';
import { hint, task, terms } from './brief.ts';
import { Builder } from './builder.ts';
import { failure, smallInspector, tally, transport } from './transport.ts';
import './controls.css';
import { controlRows, editControls, quickEdit } from './edit-controls.ts';
import { exits } from './exits.ts';
import { highlightsOf } from './highlights.ts';
import type { Learn, PlayedLevel } from './learn.ts';
import { sharePuzzle } from './share.ts';
import { winPanel } from './win.ts';

export class Board implements Page {
  readonly attempt: Attempt;
  readonly view: TemplateResult;
  private readonly element = element('div', 'learn-board');
  private readonly stage: StageView;
  private readonly builder: Builder;
  private readonly inspector: unknown;

  constructor(
    private readonly learn: Learn,
    private readonly course: readonly Level[],
    first: PlayedLevel,
  ) {
    const attempt = (this.attempt = new Attempt(first));
    const builder = (this.builder = new Builder(attempt, this.element));
    // The first press only selects, so that looking never costs an edit.
    const tool = tapTool((site, wasSelected) => wasSelected && attempt.isAtStart && quickEdit(attempt, site));
    this.stage = new StageView(attempt.store, { tool: () => (builder.isActive ? builder.tool : tool) });
    this.stage.lay(() => highlightsOf(attempt.state.value));
    this.inspector = createInspector(attempt.store);
    // So that Enter moves on, wherever the attempt was started from.
    onChange(
      () => attempt.state.value.win !== null,
      (isWon) =>
        isWon &&
        // In a frame, the reader may have gone on with the page around it.
        (parent === window || document.hasFocus()) &&
        afterRedraw(() => this.element.querySelector<HTMLElement>('.learn-transport .primary')?.focus()),
    );
    bindTransportKeys(this.element, (command) => attempt.send(command));
    const visit = whileShown(() => () => attempt.pause());
    this.view = liveView(this.element, () => html`${this.template()}${visit}`);
  }

  share(): void {
    const state = this.attempt.state.value;
    if (state.level.draft) notify('A draft is shared from its editor, once you have solved it.');
    else sharePuzzle(state);
  }

  /** Where a win leads. */
  private onward(level: PlayedLevel, next: Level | undefined): Pick<ButtonOptions, 'label' | 'run'> {
    if (level.draft) return { label: 'Back to the editor', run: () => level.draft?.back() };
    if (!next) return { label: 'Back to the map', run: () => this.learn.showMap() };
    const label = next.chapter === level.chapter ? `Next ${next.kind.toLowerCase()}` : 'Next chapter';
    return { label, run: () => goTo('learn', next.id) };
  }

  private template(): TemplateResult {
    const { attempt, stage, builder, course, learn } = this;
    const state = attempt.state.value;
    const { level, win, judgment } = state;
    const at = course.findIndex(({ id }) => id === level.id);
    const [previous, next] = at < 0 ? [] : [course[at - 1], course[at + 1]];
    const editing = attempt.isAtStart;
    const underWay = html`<p class="muted">Select any site to inspect it. Rewind to change your edits.</p>`;
    this.element.dataset.result = win ? 'won' : judgment.result === 'lost' ? 'lost' : 'open';
    this.element.dataset.parts = (level.puzzle.inspector ?? INSPECTOR_PARTS).join(' ');
    return html`<div class="play" style="--rows: ${controlRows(level.puzzle)}">
        <div class="brief">
          <section class="task" aria-label="Task">${task(state, learn, previous, next)}</section>
          <div class="hint-box" aria-live="polite">${hint(attempt)}</div>
          ${noticeSlot()}
        </div>
        <section class="board" aria-label="Board">
          ${tally(attempt)}
          <div class="stage-box">${stage.view}</div>
          <div class="tray">
            <div role="status" data-testid="outcome">
              ${win ? winPanel(state, win, course) : failure(attempt)}
            </div>
            ${smallInspector(attempt)}
            ${editing ? (builder.isActive ? builder.controls() : editControls(attempt)) : nothing}
            ${!editing && !win && judgment.result === 'open' ? underWay : nothing}
          </div>
          ${transport(attempt, this.onward(level, next))}
        </section>
      </div>
      <section class="terms stack" aria-label="Rules and edits" tabindex="0">${terms(attempt)}</section>
      ${win ? nothing : this.inspector} ${exits(learn, attempt)}`;
  }
}
