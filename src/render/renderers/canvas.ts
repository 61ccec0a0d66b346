import { CanvasRenderer } from 'pixi.js';

export class Renderer extends CanvasRenderer {
  /** Only shaders need `eval`. Pixi's own way to skip this check would load them all. */
  override _unsafeEvalCheck(): void {}
}
