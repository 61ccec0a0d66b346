import { CanvasRenderer, Ticker, WebGLRenderer } from 'pixi.js';
import { Scene, type Shot } from './scene.ts';

export type RendererKind = 'webgl' | 'canvas';

// Pixi's housekeeping would otherwise ask for every screen frame for ever. Layers free their own textures.
Ticker.system.autoStart = false;

/** One Pixi renderer with its canvas. It draws when told to, and never by itself. */
export class Screen {
  private readonly scene = new Scene();

  private constructor(
    readonly kind: RendererKind,
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer | CanvasRenderer,
  ) {}

  /** Rejects if this browser cannot give that kind of renderer. */
  static async start(kind: RendererKind): Promise<Screen> {
    const canvas = document.createElement('canvas');
    const renderer = kind === 'webgl' ? new WebGLRenderer() : new CanvasRenderer();
    await renderer.init({ canvas, backgroundAlpha: 0, skipExtensionImports: true });
    return new Screen(kind, canvas, renderer);
  }

  draw(shot: Shot): void {
    const { renderer, scene, canvas } = this;
    const { width, height, pixelRatio } = shot;
    if (canvas.width !== width || canvas.height !== height) renderer.resize(width, height);
    // Exactly one device pixel each: a canvas stretched by a fraction would blur.
    canvas.style.width = `${width / pixelRatio}px`;
    canvas.style.height = `${height / pixelRatio}px`;
    scene.compose(shot);
    renderer.render(scene.root);
  }

  dispose(): void {
    this.canvas.remove();
    this.scene.dispose();
    this.renderer.destroy();
  }
}
