import { dequal } from 'dequal';
import { columnShownBy } from '../../formats/view.ts';
import type { Position } from '../../render/camera.ts';
import { coloringOf, showsStates } from '../../render/coloring.ts';
import { spritesIn } from '../../render/copies.ts';
import { drawDifference } from '../../render/difference.ts';
import { drawField } from '../../render/field.ts';
import { AT_REST, Glide, offsetOf, type Motion } from '../../render/glide.ts';
import { moveAt } from '../../render/organisms.ts';
import { Outbreaks } from '../../render/outbreaks.ts';
import { DETAIL_FROM, SMALLEST_CELL } from '../../render/zoom.ts';
import { frameOf, type Frame } from '../../session/frame.ts';
import { siteIn, type PictureOptions } from '../../session/picture.ts';
import { computed, dependOn, signal, watch, type Stop } from '../../signals.ts';
import { reducedMotion } from '../widgets/media.ts';
import { Display } from './display.ts';
import { drawOverlay } from './overlay.ts';
import type { StageState } from './state.ts';
import type { Viewport } from './viewport.ts';

/** Compasses are asked for a little before the zoom shows them, so that they are there when it does. */
const COMPASS_LEAD = 0.6;

/** Draws the stage when something has changed or is gliding. At all other times it asks for no screen frames. */
export class Projector {
  /** Rises to ask for one more screen frame. */
  private readonly turns = signal(0);
  readonly display = new Display((kind) => {
    this.viewport.isOnCanvas.value = kind === 'canvas';
    this.turns.value++;
  });
  private readonly glide = new Glide();
  private readonly outbreaks = new Outbreaks();
  private animated: Frame | null = null;
  private asked: PictureOptions = { compasses: true, bodies: true, feverAges: false };

  /** The other future's picture, while a comparison is shown as one field of the sites that differ. */
  private readonly laidOver = computed(() =>
    this.state.store.view.overlay ? this.state.wholeFrame.value?.comparison?.other.picture : undefined,
  );

  private readonly fieldSprites = computed(() => {
    const { state, viewport } = this;
    const [whole, frame, laidOver] = [state.wholeFrame.value, state.frame.value, this.laidOver.value];
    const [zoom, area] = [viewport.zoom.value, viewport.areaInView.value];
    if (!whole || !frame) return [];
    if (laidOver) return drawDifference(frame.picture, laidOver, zoom, area);
    const beside = state.future === 'this' ? whole.comparison?.other.picture : whole.picture;
    return spritesIn(
      zoom,
      area,
      drawField(frame.picture, { ...state.store.view, zoom, area, beside, live: true }),
    );
  });

  private readonly overlaySprites = computed(() => {
    const { state } = this;
    const whole = state.wholeFrame.value;
    const future = this.laidOver.value ? state.store.inspected.value : state.future;
    return whole ? drawOverlay(state, frameOf(whole, future), this.viewport) : [];
  });

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
  ) {}

  start(): Stop {
    let now = performance.now();
    return watch(
      () => this.draw(now),
      (draw) => requestAnimationFrame((time) => ((now = time), draw())),
    );
  }

  private draw(now: number): void {
    const { state, viewport, glide } = this;
    const [whole, frame, stage] = [state.wholeFrame.value, state.frame.value, viewport.bounds.value];
    dependOn(this.turns);
    if (!whole || !frame || stage.width === 0 || stage.height === 0) return;
    const [zoom, { view }] = [viewport.zoom.value, state.store];
    if (frame !== this.animated) {
      glide.follow(frame, now);
      this.outbreaks.follow(frame, zoom.cssScale, now);
      this.animated = frame;
    }
    const moves = !this.laidOver.value && !reducedMotion.value && zoom.scale >= SMALLEST_CELL;
    const motion = moves ? glide.motionAt(now) : AT_REST;
    const gliding = selectedPosition(frameOf(whole, state.store.inspected.value), motion);
    if (!dequal(gliding, viewport.gliding.peek())) viewport.gliding.value = gliding;

    const showsOutbreaks = moves && showsStates(coloringOf(frame.picture, view));
    const outbreaks = showsOutbreaks ? this.outbreaks.draw(zoom, viewport.areaInView.value, now) : [];
    const layers = [this.fieldSprites.value, outbreaks, this.overlaySprites.value];
    const placement = viewport.placement.value;
    this.display.draw({ stage, pixelRatio: zoom.pixelRatio, placement, motion, layers });
    if (motion !== AT_REST || outbreaks.length > 0) this.turns.value++;

    if (state.future === 'this')
      this.askFor({
        compasses: zoom.cssScale >= DETAIL_FROM.compasses * COMPASS_LEAD || view.colors === 'heading',
        bodies: view.colors === 'body',
        feverAges: view.colors === 'fever',
        column: columnShownBy(view),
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
