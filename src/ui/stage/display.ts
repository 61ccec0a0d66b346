import { html, nothing } from 'lit-html';
import { Screen, type RendererKind, type Shot } from '../../render/screen.ts';
import { signal } from '../../signals.ts';
import { button, element } from '../widgets/controls.ts';

type Causes = Record<RendererKind, string>;

const NAMES = { webgl: 'WebGL', canvas: 'Canvas 2D' };
/** With no renderer left, both are tried again after a wait that doubles. */
const RETRY_MILLISECONDS = { first: 1000, longest: 60_000 };

/** Keeps a picture on the stage: WebGL that will not start, throws or loses its context gives way to Canvas 2D. */
export class Display {
  readonly element = element('div', 'stage-display');
  /** Shown in place of the picture while no renderer works. */
  readonly fault = (): unknown => (this.failure.value ? this.explanation(this.failure.value) : nothing);
  private readonly failure = signal<Causes | null>(null);
  private screen: Screen | null = null;
  private readonly causes: Causes = { webgl: '', canvas: '' };
  private retries = 0;
  private isDisposed = false;
  private retryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onReady: (kind: RendererKind) => void) {
    void this.start('webgl');
  }

  draw(shot: Shot): void {
    const { screen } = this;
    if (!screen) return;
    try {
      screen.draw(shot);
      this.element.dataset.renderer = screen.kind;
      this.failure.value = null;
      this.retries = 0;
    } catch (error) {
      this.release();
      this.giveWay(screen.kind, error);
    }
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.retryTimer);
    this.release();
  }

  private async start(kind: RendererKind): Promise<void> {
    try {
      const screen: Screen = await Screen.start(kind, () => this.replace(screen));
      this.screen = screen;
      if (this.isDisposed) return this.release();
      this.element.replaceChildren(screen.canvas);
      this.onReady(kind);
    } catch (error) {
      this.giveWay(kind, error);
    }
  }

  /** A WebGL context may never come back, and a 2D one comes back without its textures. A new Canvas mends both. */
  private replace(lost: Screen): void {
    if (lost !== this.screen) return;
    this.release();
    this.causes[lost.kind] = 'Its context was lost.';
    void this.start('canvas');
  }

  private giveWay(kind: RendererKind, error: unknown): void {
    if (this.isDisposed) return;
    this.causes[kind] = error instanceof Error ? error.message : String(error);
    if (kind === 'webgl') return void this.start('canvas');
    const { first, longest } = RETRY_MILLISECONDS;
    this.retryTimer = setTimeout(() => this.retry(), Math.min(longest, first * 2 ** this.retries++));
    this.failure.value = { ...this.causes };
  }

  private retry(): void {
    // Without a timer, a try is under way.
    if (this.retryTimer === undefined) return;
    clearTimeout(this.retryTimer);
    this.retryTimer = undefined;
    void this.start('webgl');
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

  private explanation(causes: Causes): unknown {
    return html`<div class="stage-fault fault stack" role="alert">
      <p>
        The field cannot be drawn, because both WebGL and Canvas 2D have failed in this browser. The page
        keeps trying. Your run is intact, and you can still save it.
      </p>
      ${(['webgl', 'canvas'] as const).map((kind) => html`<p class="help">${NAMES[kind]}: ${causes[kind]}</p>`)}
      ${button({ label: 'Try again', run: () => this.retry() })}
    </div>`;
  }
}
