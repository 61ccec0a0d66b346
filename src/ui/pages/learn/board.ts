/** One level being played: its words, its field, its controls and the inspector. */
import { html, nothing, render } from 'lit-html';
import type { Point } from '../../../../systems/index.ts';
import type { Level } from '../../../puzzles/course.ts';
import { INSPECTOR_PARTS } from '../../../puzzles/schema.ts';
import type { Page } from '../../panels/app.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { documents } from '../../browser-storage.ts';
import { StageView } from '../../stage/stage-view.ts';
import { element, type ButtonOptions } from '../../widgets/controls.ts';
import { notify } from '../../widgets/notices.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { goTo } from '../route.ts';
import { Attempt } from './attempt.ts';
import './board.css';
import { hint, task, terms } from './brief.ts';
import { Builder } from './builder.ts';
import { failure, smallRose, tally, transport } from './controls.ts';
import './controls.css';
import { editor, quickEdit } from './editor.ts';
import { exits, shareLevel } from './exits.ts';
import { highlightsOf } from './highlights.ts';
import type { Learn, PlayedLevel } from './learn.ts';
import { winPanel } from './win.ts';

export class Board implements Page {
  readonly element = element('div', 'learn-board');
  readonly attempt: Attempt;
  private readonly stage: StageView;
  private readonly builder: Builder;
  private readonly inspector: HTMLElement;

  constructor(
    private readonly learn: Learn,
    private readonly course: readonly Level[],
    first: PlayedLevel,
  ) {
    const attempt = (this.attempt = new Attempt(first));
    this.stage = new StageView(attempt.store, { tools: false, onPress: (...press) => this.press(...press) });
    this.builder = new Builder(attempt, this.stage, () => this.draw());
    this.inspector = createInspector(attempt.store);
    attempt.state.listen(({ win }, before) => {
      this.draw();
      // So that Enter moves on, wherever the attempt was started from.
      if (win && !before?.win) this.element.querySelector<HTMLElement>('.learn-transport .primary')?.focus();
    });
    attempt.store.onChange(() => this.draw());
    documents.changes.listen(() => this.draw());
    bindTransportKeys(this.element, (command) => attempt.send(command));
  }

  hide(): void {
    this.attempt.pause();
  }

  share(): void {
    const { level } = this.attempt.state.get();
    if (level.draft) notify('A draft is shared from its editor, once you have solved it.');
    else shareLevel(level);
  }

  private press(site: Point, wasSelected: boolean): void {
    const { generation, win } = this.attempt.state.get();
    if (this.builder.isActive) this.builder.press(site, wasSelected);
    // The first press only selects, so that looking never costs an edit.
    else if (wasSelected && generation === 0 && !win) quickEdit(this.attempt, site);
  }

  /** Where a win leads. */
  private onward(level: PlayedLevel, next: Level | undefined): Pick<ButtonOptions, 'label' | 'run'> {
    if (level.draft) return { label: 'Back to the editor', run: () => level.draft?.back() };
    if (!next) return { label: 'Back to the map', run: () => this.learn.showMap() };
    const label = next.chapter === level.chapter ? `Next ${next.kind.toLowerCase()}` : 'Next chapter';
    return { label, run: () => goTo('learn', next.id) };
  }

  private draw(): void {
    const { attempt, stage, builder, course, learn } = this;
    const state = attempt.state.get();
    const { level, win, judgment, generation } = state;
    const at = course.findIndex(({ id }) => id === level.id);
    const [previous, next] = at < 0 ? [] : [course[at - 1], course[at + 1]];
    const editing = generation === 0 && !win;
    const underWay = html`<p class="muted">Select any site to inspect it. Rewind to change your edits.</p>`;
    stage.setOverlay('goals', highlightsOf(state));
    this.element.dataset.result = win ? 'won' : judgment.result === 'lost' ? 'lost' : 'open';
    this.inspector.dataset.parts = (level.puzzle.inspector ?? INSPECTOR_PARTS).join(' ');
    this.inspector.hidden = win !== null;
    render(
      html`<div class="play">
          <section class="task stack" aria-label="Task">${task(state, learn, previous, next)}</section>
          <div class="hint-box" aria-live="polite">${hint(attempt)}</div>
          <section class="board ${builder.isActive ? 'building' : ''}" aria-label="Board">
            ${tally(attempt)}
            <div class="stage-box">${stage.element}</div>
            <div class="tray">
              <div role="status" data-testid="outcome">
                ${win ? winPanel(state, win, course, next) : failure(attempt)}
              </div>
              ${smallRose(attempt)}
              ${editing ? (builder.isActive ? builder.controls() : editor(attempt)) : nothing}
              ${!editing && !win && judgment.result === 'open' ? underWay : nothing}
            </div>
            ${transport(attempt, this.onward(level, next))}
          </section>
        </div>
        <section class="terms stack" aria-label="Rules and edits" tabindex="0">${terms(attempt)}</section>
        ${this.inspector} ${exits(learn, attempt)}`,
      this.element,
    );
  }
}
