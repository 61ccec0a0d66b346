import { render } from 'lit-html';
import { fieldShownBy } from '../../formats/view.ts';
import { areaInView, type Position } from '../../render/camera.ts';
import { coloringOf, showsStates } from '../../render/coloring.ts';
import type { drawDifference } from '../../render/difference.ts';
import type { Sprite } from '../../render/drawing.ts';
import { drawField } from '../../render/field.ts';
import { AT_REST, Glide, offsetOf, type Motion } from '../../render/glide.ts';
import { moveAt } from '../../render/organisms.ts';
import { Outbreaks } from '../../render/outbreaks.ts';
import { DETAIL_FROM, SMALLEST_CELL, Zoom } from '../../render/zoom.ts';
import { frameOf, type Frame } from '../../session/frame.ts';
import { siteIn, type PictureOptions } from '../../session/picture.ts';
import { element } from '../widgets/controls.ts';
import { Display } from './display.ts';
import { drawOverlay, fieldFrame } from './overlay.ts';
import type { StageState } from './state.ts';
import type { Viewport } from './viewport.ts';

/** Compasses are asked for a little before the zoom shows them, so that they are there when it does. */
const COMPASS_LEAD = 0.6;
const NOTHING: readonly Sprite[] = [];

/** Draws the stage when something has changed or is gliding. At all other times it asks for no screen frames. */
export class Projector {
  readonly display = new Display(() => this.redraw());
  readonly overlay = element('div', 'stage-overlay');
  /** Set while a comparison is shown as an overlay, which takes the field's place. */
  drawDifference: typeof drawDifference | null = null;
  private readonly glide = new Glide();
  private readonly outbreaks = new Outbreaks();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private frame: Frame | null = null;
  private drawIsDue = false;
  /** The field's sprites, and all that they were drawn from. */
  private field = { sprites: NOTHING, from: [] as readonly unknown[] };
  private overlaySprites: readonly Sprite[] | null = null;
  private asked: PictureOptions = { compasses: true, bodies: true, feverAges: false };

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
  ) {}

  show(frame: Frame): void {
    this.frame = frame;
    const own = frameOf(frame, this.state.future);
    this.glide.follow(own, performance.now());
    this.outbreaks.follow(own, this.viewport.placement.scale / devicePixelRatio, performance.now());
    this.redraw();
  }

  redraw(): void {
    this.overlaySprites = null;
    this.drawSoon();
  }

  private drawSoon(): void {
    if (this.drawIsDue) return;
    this.drawIsDue = true;
    requestAnimationFrame((now) => this.draw(now));
  }

  private draw(now: number): void {
    this.drawIsDue = false;
    const { frame: whole, state, viewport, drawDifference } = this;
    const { stage } = viewport;
    if (!whole || stage.width === 0 || stage.height === 0) return;
    const frame = frameOf(whole, state.future);
    const inspected = frameOf(whole, state.store.inspected.get());
    const laidOver = drawDifference && whole.comparison?.other.picture;
    const animated = !laidOver && !this.reducedMotion.matches && viewport.placement.scale >= SMALLEST_CELL;
    const motion = animated ? this.glide.motionAt(now) : AT_REST;
    viewport.track(selectedPosition(inspected, motion));

    const { placement } = viewport;
    const { colors, simplified } = state.store.view;
    const zoom = Zoom.of(placement.scale, devicePixelRatio);
    const area = areaInView(placement, stage);
    const from = [frame.picture, laidOver, zoom, colors, simplified, ...area];
    if (from.some((part, at) => part !== this.field.from[at])) {
      const beside = state.future === 'this' ? whole.comparison?.other.picture : whole.picture;
      const view = { zoom, area, colors, simplified, beside, live: true };
      const sprites = laidOver
        ? drawDifference(frame.picture, laidOver, zoom, area)
        : drawField(frame.picture, view);
      this.field = { sprites, from };
      this.overlaySprites = null;
    }
    const outbreaks =
      animated && showsStates(coloringOf(frame.picture, { colors, simplified }))
        ? this.outbreaks.draw(zoom, area, now)
        : [];
    this.overlaySprites ??= drawOverlay(state, laidOver ? inspected : frame, zoom, area);
    const layers = [this.field.sprites, outbreaks, this.overlaySprites];
    this.display.draw({ stage, pixelRatio: zoom.pixelRatio, placement, motion, layers });
    render(fieldFrame(state, frame, placement), this.overlay);
    if (motion !== AT_REST || outbreaks.length > 0) this.drawSoon();

    const closeUp = zoom.cssScale >= DETAIL_FROM.compasses * COMPASS_LEAD;
    if (state.future === 'this')
      this.askFor({
        compasses: closeUp || colors === 'heading',
        bodies: colors === 'body',
        feverAges: colors === 'fever',
        field: fieldShownBy(state.store.view),
      });
  }

  private askFor(options: PictureOptions): void {
    if (JSON.stringify(options) === JSON.stringify(this.asked)) return;
    this.asked = options;
    this.state.store.send({ type: 'picture', options });
  }
}

/** The middle of the selected site, or of its organism in mid-glide. */
function selectedPosition({ inspection, picture }: Frame, motion: Motion): Position | null {
  if (!inspection) return null;
  const { x, y } = inspection;
  // Without the bump, or the camera would shake.
  const [dx, dy] = offsetOf(moveAt(picture, siteIn(picture, x, y)), { ...motion, blocked: 0 });
  return [x + 0.5 + dx, y + 0.5 + dy];
}
