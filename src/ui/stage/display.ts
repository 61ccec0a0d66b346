import { html, render } from 'lit-html';
import { Screen, type RendererKind, type Shot } from '../../render/screen.ts';
import { button, element } from '../widgets/controls.ts';

const BEST_FIRST: readonly RendererKind[] = ['webgl', 'canvas'];

/** Keeps a picture on the stage: a renderer that will not start, throws or loses its context gives way to the next. */
export class Display {
  readonly element = element('div', 'stage-display');
  /** Shown in place of the picture once no renderer is left. */
  readonly fault = element('div', 'stage-fault stack');
  private screen: Screen | null = null;

  constructor(private readonly onReady: () => void) {
    this.fault.role = 'alert';
    this.start(0);
  }

  draw(shot: Shot): void {
    const { screen } = this;
    if (!screen) return;
    try {
      screen.draw(shot);
      this.element.dataset.renderer = screen.kind;
    } catch (error) {
      this.giveWay(screen, error);
    }
  }

  private start(rank: number, lastError?: unknown): void {
    this.fault.hidden = rank < BEST_FIRST.length;
    if (!this.fault.hidden) return this.explain(lastError);
    Screen.start(BEST_FIRST[rank]).then(
      (screen) => this.show(screen),
      (error) => this.start(rank + 1, error),
    );
  }

  private show(screen: Screen): void {
    this.screen = screen;
    // The browser may never give the context back, and the other renderer draws the same picture.
    screen.canvas.addEventListener('webglcontextlost', () => this.giveWay(screen));
    this.element.replaceChildren(screen.canvas);
    this.onReady();
  }

  private giveWay(screen: Screen, error?: unknown): void {
    if (screen !== this.screen) return;
    this.release();
    this.start(BEST_FIRST.indexOf(screen.kind) + 1, error);
  }

  private release(): void {
    const { screen } = this;
    this.screen = null;
    delete this.element.dataset.renderer;
    try {
      screen?.dispose();
    } catch {
      // A broken renderer may fail to tidy up too. Its canvas is already off the page.
    }
  }

  private explain(error: unknown): void {
    render(
      html`<p>
          The field cannot be drawn, because both WebGL and Canvas 2D have failed in this browser. Your run is
          intact, and you can still save it.
        </p>
        <p class="help">${error instanceof Error ? error.message : ''}</p>
        ${button({ label: 'Try again', run: () => this.start(0) })}`,
      this.fault,
    );
  }
}
