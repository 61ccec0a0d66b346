import { Container, isWebGLSupported, Ticker, type CanvasRenderer, type WebGLRenderer } from 'pixi.js';
import type { Rectangle } from '../../systems/index.ts';
import { drawnBox, wingsOf, type Placement, type Position, type Stage } from './camera.ts';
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

/** Where the canvas is copied to. */
type Copy = readonly [wing: CanvasRenderingContext2D | null, corner: Position];

// Pixi's housekeeping would otherwise ask for every screen frame for ever. Layers free their own textures.
Ticker.system.autoStart = false;

/** One Pixi renderer with its canvas and its scene. It draws when told to, and never by itself. */
export class Screen {
  private readonly camera = new Container();
  private readonly layers: Layer[] = [];
  /** The copies of a torus, before and after the canvas. */
  private readonly wings = [document.createElement('canvas'), document.createElement('canvas')];
  private copies: Copy[] = [];
  private last: Shot | null = null;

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
    const { camera, layers, last } = this;
    const isInPlace =
      last?.stage === shot.stage && last.placement === shot.placement && last.pixelRatio === shot.pixelRatio;
    if (!isInPlace) this.layOut(shot);
    this.last = shot;
    shot.layers.forEach((sprites, at) => {
      if (!layers[at]) camera.addChild((layers[at] = new Layer(this.onLoss)).root);
      layers[at].show(sprites, shot.motion, shot.placement.scale);
    });
    this.renderer.render(camera);
    // Copying pixels costs far less than drawing every sprite again.
    for (const [wing, [x, y]] of this.copies) wing?.drawImage(this.canvas, x, y);
  }

  dispose(): void {
    for (const canvas of [this.canvas, ...this.wings]) canvas.remove();
    for (const layer of this.layers) layer.dispose();
    this.renderer.destroy();
  }

  private layOut(shot: Shot): void {
    const box = drawnBox(shot.placement, shot.stage);
    this.coverField(shot, box);
    this.copies = this.spreadWings(shot, box);
  }

  private coverField({ stage, placement, pixelRatio }: Shot, box: Rectangle): void {
    const { canvas } = this;
    const [x, y, width, height] = box;
    const [left, top] = [placement.left - x, placement.top - y];
    if (canvas.width !== width || canvas.height !== height) this.renderer.resize(width, height);
    this.camera.position.set(left, top);

    const side = Math.round(stage.size * placement.scale);
    const offField = [top, width - left - side, height - top - side, left].map((gap) => Math.max(0, gap));
    canvas.style.clipPath =
      stage.repeats || !offField.some(Boolean) ? '' : `inset(${inCss(offField, pixelRatio).join(' ')})`;
    place(canvas, box, pixelRatio);
  }

  private spreadWings({ stage, pixelRatio }: Shot, drawn: Rectangle): Copy[] {
    return wingsOf(drawn, stage).flatMap(({ box, corners }, at) => {
      const [wing, [, , width, height]] = [this.wings[at], box];
      if (corners.length === 0) wing.remove();
      else if (!wing.parentNode) this.canvas.after(wing);
      if (wing.width !== width || wing.height !== height) Object.assign(wing, { width, height });
      place(wing, box, pixelRatio);
      return corners.map((corner): Copy => [wing.getContext('2d', { alpha: false }), corner]);
    });
  }
}

/** Exactly one device pixel each: a canvas stretched by a fraction would blur. */
function place(canvas: HTMLCanvasElement, box: Rectangle, pixelRatio: number): void {
  const [left, top, width, height] = inCss(box, pixelRatio);
  Object.assign(canvas.style, { left, top, width, height });
}

function inCss(lengths: readonly number[], pixelRatio: number): string[] {
  return lengths.map((length) => `${length / pixelRatio}px`);
}
