import { html, type TemplateResult } from 'lit-html';
import { atom } from '../../../old-stores.ts';
import type { Point, Rectangle } from '../../../../systems/index.ts';
import { clamp } from '../../../render/camera.ts';
import type { Goal } from '../../../puzzles/schema.ts';
import { boundsOf } from '../../../session/stamp.ts';
import { StageView } from '../../stage/stage-view.ts';
import type { Store } from '../../store.ts';
import { button } from '../../widgets/controls.ts';
import { preventFling } from '../../widgets/fling.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';

export type Area = Extract<Goal, { kind: 'count' }>['area'];

interface Request {
  readonly prompt: string;
  /** What had the focus, and gets it back. */
  readonly asker: Element | null;
  readonly answer: (area: Area | null) => void;
}

/** A board that cannot be drawn on, and that takes a rectangle when asked: by a drag, or by Shift, arrows and Enter. */
export class Marker {
  readonly stage: StageView;
  readonly request = atom<Request | null>(null);
  /** Where the rectangle began, and whether a pointer is stretching it. */
  private start: { site: Point; byPointer: boolean } | null = null;

  constructor(
    private readonly store: Store,
    page: HTMLElement,
  ) {
    // Before the stage binds its own, which go on to move the selection.
    this.bindKeys(page);
    this.stage = new StageView(store, { tools: false });
    this.bindPointer(this.stage.element);
    store.onChange(() => this.start?.byPointer || this.preview(store.asked.selection));
  }

  /** Resolves to `null` if the author gives up. */
  ask(prompt: string): Promise<Area | null> {
    this.finish(null);
    return new Promise((answer) => {
      this.request.set({ prompt, asker: document.activeElement, answer });
      const { element } = this.stage;
      element.querySelector<HTMLElement>('.stage-surface')?.focus({ preventScroll: true });
      element.closest('section')?.scrollIntoView({ block: 'nearest' });
    });
  }

  finish(rectangle: Rectangle | null): void {
    const request = this.request.get();
    const hasFocus = document.activeElement?.closest('.maker-board');
    if (hasFocus && request?.asker instanceof HTMLElement) request.asker.focus({ preventScroll: true });
    this.drop();
    this.request.set(null);
    request?.answer(rectangle && [...rectangle]);
  }

  prompt({ prompt }: Request): TemplateResult {
    const { size } = this.store.asked.opening;
    return html`<p>
        <b>${prompt}</b> <span class="keys">Or stretch with Shift and the arrows, then press Enter.</span>
      </p>
      <div class="row">
        ${button({ label: 'Whole field', run: () => this.finish([0, 0, size, size]) })}
        ${button({ label: 'Cancel', look: 'quiet', run: () => this.finish(null) })}
      </div>`;
  }

  private bindKeys(page: HTMLElement): void {
    const selected = (): Point | null => (this.request.get() ? this.store.asked.selection : null);
    bindShortcuts(page, {
      Arrows: () => (this.drop(), false),
      'Shift + Arrows': () => {
        const site = selected();
        this.start ??= site && { site, byPointer: false };
        return false;
      },
      Enter: ({ target }) => {
        const site = selected();
        if (!site || !(target instanceof Node && this.stage.element.contains(target))) return false;
        return this.finish(boundsOf([this.start?.site ?? site, site]));
      },
      Esc: () => this.request.get() !== null && this.finish(null),
    });
  }

  private bindPointer(board: HTMLElement): void {
    const siteUnder = (event: PointerEvent): Point => {
      const [x, y] = this.stage.viewport.siteUnder(event);
      const last = this.store.asked.opening.size - 1;
      return [clamp(x, 0, last), clamp(y, 0, last)];
    };
    board.addEventListener('pointerdown', (event) => {
      if (!this.request.get() || event.button !== 0 || !event.isPrimary) return this.drop();
      board.setPointerCapture(event.pointerId);
      this.start = { site: siteUnder(event), byPointer: true };
      this.preview(this.start.site);
    });
    board.addEventListener('pointermove', (event) => this.start?.byPointer && this.preview(siteUnder(event)));
    board.addEventListener('pointerup', (event) => {
      if (this.start?.byPointer) this.finish(boundsOf([this.start.site, siteUnder(event)]));
    });
    board.addEventListener('pointercancel', () => this.drop());
    preventFling(board, () => this.start?.byPointer === true);
  }

  private drop(): void {
    this.start = null;
    this.preview(null);
  }

  private preview(end: Point | null): void {
    this.stage.setOverlay(
      'marking',
      this.start && end ? [{ rectangle: boundsOf([this.start.site, end]) }] : [],
    );
  }
}
