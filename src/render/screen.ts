import { Container, isWebGLSupported, Ticker, type CanvasRenderer, type WebGLRenderer } from 'pixi.js';
import type { Placement, Stage } from './camera.ts';
import type { Sprite } from './drawing.ts';
import type { Motion } from './glide.ts';
import { Layer } from './layer.ts';
import { COLORS } from './palette.ts';

export type RendererKind = 'webgl' | 'canvas';

/** Everything that decides one screen frame. Lengths are in device pixels. */
export interface Shot {
  readonly stage: Stage;
  readonly pixelRatio: number;
  readonly placement: Placement;
  readonly motion: Motion;
  /** From the back. A list that is the same as in the last shot is only moved. */
  readonly layers: readonly (readonly Sprite[])[];
}

// Pixi's housekeeping would otherwise ask for every screen frame for ever. Layers free their own textures.
Ticker.system.autoStart = false;

/** One Pixi renderer with its canvas and its scene. It draws when told to, and never by itself. */
export class Screen {
  private readonly camera = new Container();
  private readonly layers: Layer[] = [];

  private constructor(
    readonly kind: RendererKind,
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer | CanvasRenderer,
    private readonly onLoss: () => void,
  ) {
    canvas.addEventListener('webglcontextlost', onLoss);
    canvas.addEventListener('contextrestored', onLoss);
  }

  /**
   * Rejects if this browser cannot give that kind of renderer. After `onLoss` the screen is of no more use: WebGL has
   * lost its context, or a 2D canvas has come back empty from a reset of the GPU.
   */
  static async start(kind: RendererKind, onLoss: () => void): Promise<Screen> {
    if (kind === 'webgl' && !isWebGLSupported()) throw new Error('This browser has no WebGL.');
    // Only the renderer in use is loaded, since each would add a twentieth to the first screen.
    const { Renderer } = await (kind === 'webgl'
      ? import('./renderers/webgl.ts')
      : import('./renderers/canvas.ts'));
    const canvas = document.createElement('canvas');
    const renderer = new Renderer();
    await renderer.init({ canvas, background: COLORS.field, skipExtensionImports: true });
    return new Screen(kind, canvas, renderer, onLoss);
  }

  draw(shot: Shot): void {
    const { camera, layers } = this;
    this.coverField(shot);
    shot.layers.forEach((sprites, at) => {
      if (!layers[at]) camera.addChild((layers[at] = new Layer(this.onLoss)).root);
      layers[at].show(sprites, shot.motion, shot.placement.scale);
    });
    this.renderer.render(camera);
  }

  dispose(): void {
    this.canvas.remove();
    for (const layer of this.layers) layer.dispose();
    this.renderer.destroy();
  }

  /** The canvas is no larger than the field, since on Canvas 2D every pixel of it costs time. */
  private coverField({ stage, placement, pixelRatio }: Shot): void {
    const { canvas } = this;
    const extent = placement.repeats ? Infinity : Math.round(stage.size * placement.scale);
    const [width, height] = [Math.min(extent, stage.width), Math.min(extent, stage.height)];
    const [x, y] = [width === extent ? placement.left : 0, height === extent ? placement.top : 0];
    const [left, top] = [placement.left - x, placement.top - y];
    if (canvas.width !== width || canvas.height !== height) this.renderer.resize(width, height);
    this.camera.position.set(left, top);

    const css = (...lengths: number[]): string =>
      lengths.map((length) => `${length / pixelRatio}px`).join(' ');
    const offField = [top, width - left - extent, height - top - extent, left].map((gap) => Math.max(0, gap));
    const clipPath = placement.repeats || !offField.some(Boolean) ? '' : `inset(${css(...offField)})`;
    // Exactly one device pixel each: a canvas stretched by a fraction would blur.
    Object.assign(canvas.style, {
      width: css(width),
      height: css(height),
      margin: css(y, 0, 0, x),
      clipPath,
    });
  }
}
