/** Building in an open challenge: press or drag to place organisms, then aim them. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Eraser, RotateCcw, RotateCw, Users } from 'lucide';
import { DEFAULT_TRAITS, samePoint, turned, type Point } from '../../../../systems/index.ts';
import { objectionTo, organismAt, sameTarget } from '../../../puzzles/budget.ts';
import type { Compass, PuzzleEdit } from '../../../puzzles/puzzle.ts';
import { lineBetween } from '../../../session/brush.ts';
import { senseName } from '../../../text/names.ts';
import type { StageView } from '../../stage/stage-view.ts';
import { button } from '../../widgets/controls.ts';
import { preventFling } from '../../widgets/fling.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import type { Attempt } from './attempt.ts';
import { compassRow, promptLine } from './editor.ts';

/** A press that strays less than this is still a tap. */
const DRAG_PIXELS = 8;

interface Drag {
  readonly stroke: number;
  readonly from: PointerEvent;
  /** A drag that starts on one of the player's organisms erases, as in the sandbox. */
  readonly erases: boolean;
  last: Point;
  moved: boolean;
}

export class Builder {
  /** What the player last chose, which new organisms take. */
  private chosen: Partial<Compass> = {};
  private aimsAll = false;
  private drag: Drag | null = null;

  constructor(
    private readonly attempt: Attempt,
    private readonly stage: StageView,
    private readonly redraw: () => void,
  ) {
    const { element } = stage;
    element.addEventListener('pointerdown', (event) => this.beginDrag(event));
    element.addEventListener('pointermove', (event) => this.continueDrag(event));
    // The click that ends a drag is no press.
    element.addEventListener('click', (event) => this.drag?.moved && event.stopPropagation(), true);
    preventFling(element, () => this.drag?.moved === true);
    attempt.state.listen(({ level }, before) => {
      if (level !== before?.level) [this.chosen, this.aimsAll] = [{}, false];
    });
    bindShortcuts(element, {
      A: () => this.isActive && this.aim({ heading: turned(this.compass.heading, -1) }),
      Z: () => this.isActive && this.aim({ heading: turned(this.compass.heading, 1) }),
      X: () => this.isActive && this.compassesTurn && this.flip(),
      Delete: () => this.isActive && this.erase(attempt.state.get().selected),
    });
  }

  get isActive(): boolean {
    const { level, generation, win } = this.attempt.state.get();
    return level.puzzle.challenge !== undefined && generation === 0 && !win;
  }

  /** The first press on an organism only selects it, to be aimed or inspected. */
  press(site: Point, wasSelected: boolean): void {
    if (!this.isOwn(site)) this.place(site);
    else if (wasSelected) this.erase(site);
  }

  controls(): TemplateResult {
    const { attempt, compass, aimsAll } = this;
    const { edits, selected } = attempt.state.get();
    const prompt = aimsAll
      ? 'The arrows aim every organism.'
      : selected && this.isOwn(selected)
        ? 'Aim it with the arrows, or press it again to erase it.'
        : 'Press or drag inside the dashed lines to build.';
    const sense = button({
      label: `Turns ${senseName(compass.sense)}: flip its sense`,
      icon: compass.sense === 1 ? RotateCw : RotateCcw,
      look: 'icon-only',
      repeats: true,
      run: () => this.flip(),
    });
    const toggleAll = (): void => {
      this.aimsAll = !aimsAll;
      this.redraw();
    };
    const clear = (): void => attempt.setEdits([]);
    return html`${promptLine(attempt, prompt)}
      <div class="row edit-controls">
        ${compassRow(compass.heading, (heading) => this.aim({ heading }))}
        ${this.compassesTurn ? sense : nothing}
        ${button({ label: 'Aim all', icon: Users, pressed: aimsAll, run: toggleAll })}
        ${button({ label: 'Clear', icon: Eraser, disabled: edits.length === 0, run: clear })}
      </div>`;
  }

  /** Otherwise a sense makes no difference. */
  private get compassesTurn(): boolean {
    return this.attempt.state.get().level.puzzle.rules.interval > 0;
  }

  /** The selected organism's, or else the one that a new organism gets. */
  private get compass(): Compass {
    const { level, selected } = this.attempt.state.get();
    if (selected && this.isOwn(selected)) return this.compassAt(selected);
    const { heading, sense } = { ...DEFAULT_TRAITS, ...level.puzzle.budget.placed, ...this.chosen };
    return { heading, sense };
  }

  private compassAt(site: Point): Compass {
    const { level, edits } = this.attempt.state.get();
    const { heading, sense } = organismAt(level.puzzle, edits, site) ?? DEFAULT_TRAITS;
    return { heading, sense };
  }

  private isOwn(site: Point): boolean {
    return this.attempt.state.get().edits.some((edit) => sameTarget(edit, { tool: 'place', site }));
  }

  /** Outside the area a press only inspects. */
  private place(site: Point, stroke?: number): void {
    const { level, edits } = this.attempt.state.get();
    if (this.isOwn(site) || objectionTo(level.puzzle, edits, { tool: 'place', site })) return;
    this.attempt.select(site);
    this.attempt.make({ tool: 'place', site, compass: this.compass }, stroke);
  }

  private erase(site: Point | null, stroke?: number): void {
    if (site && this.isOwn(site)) this.attempt.takeBack({ tool: 'place', site }, stroke);
  }

  private aim(change: Partial<Compass>): void {
    const { edits, selected } = this.attempt.state.get();
    this.chosen = { ...this.chosen, ...change };
    const aimed = (edit: PuzzleEdit): PuzzleEdit =>
      edit.tool === 'place' && (this.aimsAll || samePoint(edit.site, selected))
        ? { ...edit, compass: { ...this.compassAt(edit.site), ...change } }
        : edit;
    this.attempt.setEdits(edits.map(aimed));
  }

  private flip(): void {
    this.aim({ sense: this.compass.sense === 1 ? -1 : 1 });
  }

  private beginDrag(from: PointerEvent): void {
    this.drag = null;
    if (!this.isActive || from.button !== 0 || !from.isPrimary) return;
    const last = this.stage.viewport.siteUnder(from);
    this.drag = {
      stroke: this.attempt.store.beginGesture(),
      from,
      erases: this.isOwn(last),
      last,
      moved: false,
    };
    // A drag that begins off the board must not carry on from this one.
    window.addEventListener('pointerup', () => setTimeout(() => this.endDrag(from)), { once: true });
  }

  private endDrag(from: PointerEvent): void {
    if (this.drag?.from === from) this.drag = null;
  }

  private continueDrag(event: PointerEvent): void {
    const { drag } = this;
    if (!drag || event.buttons === 0 || event.pointerId !== drag.from.pointerId || !this.isActive) return;
    const site = this.stage.viewport.siteUnder(event);
    const strayed = Math.hypot(event.clientX - drag.from.clientX, event.clientY - drag.from.clientY);
    if (samePoint(site, drag.last) || (!drag.moved && strayed < DRAG_PIXELS)) return;
    for (const crossed of lineBetween(drag.last, site))
      if (drag.erases) this.erase(crossed, drag.stroke);
      else this.place(crossed, drag.stroke);
    [drag.last, drag.moved] = [site, true];
  }
}
