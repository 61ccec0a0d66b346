import { html, type TemplateResult } from 'lit-html';
import { covers, type Rectangle } from '../../../../systems/index.ts';
import type { Goal } from '../../../puzzles/schema.ts';
import { afterRedraw, signal } from '../../../signals.ts';
import type { StageView } from '../../stage/stage-view.ts';
import type { Tool } from '../../stage/tool.ts';
import { button } from '../../widgets/controls.ts';
import { reveal } from '../../widgets/reveal.ts';

export type Area = Extract<Goal, { kind: 'count' }>['area'];

interface Request {
  readonly prompt: string;
  /** What had the focus, and gets it back. */
  readonly asker: Element | null;
  readonly answer: (area: Area | null) => void;
}

/** Asks the author for a rectangle: by a drag, or by Shift, the arrows and Enter. */
export class Marker {
  readonly request = signal<Request | null>(null);

  /** In hand while there is a request. */
  readonly tool: Tool = {
    marksArea: true,
    drag: ({ stage, site: start }) => {
      stage.markArea(start);
      return {
        move: (site) => this.request.value && stage.markArea(start, site),
        end: () => this.finish(stage.area.value),
        cancel: () => (stage.area.value = null),
      };
    },
    enter: ({ stage: { area }, site }) =>
      this.finish(area.value && covers(area.value, site) ? area.value : [...site, 1, 1]),
    putAway: () => this.finish(null),
  };

  constructor(private readonly stage: StageView) {}

  /** Resolves to `null` if the author gives up. */
  ask(prompt: string): Promise<Area | null> {
    this.finish(null);
    return new Promise((answer) => {
      this.request.value = { prompt, asker: document.activeElement, answer };
      this.stage.focus();
      afterRedraw(() => reveal(this.stage.element.closest('section')));
    });
  }

  finish(rectangle: Rectangle | null): void {
    const request = this.request.value;
    if (!request) return;
    const hasFocus = document.activeElement?.closest('.maker-board');
    if (hasFocus && request.asker instanceof HTMLElement) request.asker.focus({ preventScroll: true });
    this.request.value = this.stage.state.area.value = null;
    request.answer(rectangle && [...rectangle]);
  }

  prompt({ prompt }: Request): TemplateResult {
    const { size } = this.stage.state.field;
    return html`<p>
        <b>${prompt}</b> <span class="keys">Or stretch with Shift and the arrows, then press Enter.</span>
      </p>
      <div class="row">
        ${button({ label: 'Whole field', run: () => this.finish([0, 0, size, size]) })}
        ${button({ label: 'Cancel', look: 'quiet', run: () => this.finish(null) })}
      </div>`;
  }
}
