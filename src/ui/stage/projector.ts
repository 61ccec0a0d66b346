import { render } from 'lit-html';
import type { Position } from '../../render/camera.ts';
import { DETAIL_FROM, SMALLEST_CELL } from '../../render/cells.ts';
import { Glide } from '../../render/glide.ts';
import { Haze } from '../../render/haze.ts';
import { AT_REST, drawnAt, type Motion } from '../../render/pen.ts';
import type { Frame } from '../../session/frame.ts';
import { siteIn, type PictureOptions } from '../../session/picture.ts';
import { element } from '../widgets/controls.ts';
import { Display } from './display.ts';
import { overlay } from './overlay.ts';
import type { StageState } from './state.ts';
import type { Viewport } from './viewport.ts';

/** Compasses are asked for a little before the zoom shows them, so that they are there when it does. */
const COMPASS_LEAD = 0.6;

/** Draws the stage when something has changed or is gliding. At all other times it asks for no screen frames. */
export class Projector {
  readonly display = new Display(() => this.redraw());
  readonly overlay = element('div', 'stage-overlay');
  private readonly glide = new Glide();
  private readonly haze = new Haze();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private frame: Frame | null = null;
  private drawIsDue = false;
  private pictureIsStale = true;
  private asked: PictureOptions = { compasses: true, bodies: true };

  constructor(
    private readonly state: StageState,
    private readonly viewport: Viewport,
  ) {}

  show(frame: Frame): void {
    this.frame = frame;
    this.glide.follow(frame, performance.now());
    this.haze.follow(frame.picture, frame.generation);
    this.redraw();
  }

  redraw(): void {
    this.pictureIsStale = true;
    this.redrawOverlay();
  }

  redrawOverlay(): void {
    if (this.drawIsDue) return;
    this.drawIsDue = true;
    requestAnimationFrame((now) => this.draw(now));
  }

  private draw(now: number): void {
    this.drawIsDue = false;
    const { frame, state, viewport, haze } = this;
    const { width, height } = viewport.stage;
    if (!frame || width === 0 || height === 0) return;
    const still = this.reducedMotion.matches || viewport.placement.scale < SMALLEST_CELL;
    const motion = still ? AT_REST : this.glide.motionAt(now);
    const selected = selectedPosition(frame, motion);
    viewport.track(selected);

    const { placement } = viewport;
    const { colors, simplified } = state.view.get();
    const [{ picture }, pixelRatio] = [frame, devicePixelRatio];
    if (this.pictureIsStale) {
      this.display.draw({ width, height, pixelRatio, picture, placement, motion, haze, colors, simplified });
    }
    render(overlay({ state, frame, placement, selected }), this.overlay);
    this.pictureIsStale = false;
    if (motion !== AT_REST) this.redraw();

    const closeUp = placement.scale / pixelRatio >= DETAIL_FROM.compasses * COMPASS_LEAD;
    this.askFor({ compasses: closeUp || colors === 'heading', bodies: colors === 'body' });
  }

  private askFor(options: PictureOptions): void {
    if (options.compasses === this.asked.compasses && options.bodies === this.asked.bodies) return;
    this.asked = options;
    this.state.store.send({ type: 'picture', options });
  }
}

/** The middle of the selected site, or of its organism in mid-glide. */
function selectedPosition({ inspection, picture }: Frame, motion: Motion): Position | null {
  if (!inspection) return null;
  // Without the bump, or the camera would shake.
  const [x, y] = drawnAt(picture, { ...motion, blocked: 0 }, siteIn(picture, inspection.x, inspection.y));
  return [x + 0.5, y + 0.5];
}
