import type { Point, Rectangle } from '../../../systems/index.ts';
import type { CameraView } from '../../formats/view.ts';
import {
  areaInView,
  cameraOn,
  clamp,
  isWidest,
  keptOnField,
  nearestCopy,
  panned,
  placementOf,
  positionAt,
  revealing,
  zoomed,
  type Placement,
  type Position,
  type Stage,
} from '../../render/camera.ts';
import { Zoom } from '../../render/zoom.ts';
import { computed, signal, steady } from '../../signals.ts';
import { pixelRatio } from '../widgets/media.ts';
import type { StageState } from './state.ts';

/** What one press of a zoom button or key magnifies by. */
export const ZOOM_STEP = 1.6;
/** A camera that can move has the field drawn anew once in so many sites. */
const PAN_SITES = 8;
/** Canvas 2D pays for every pixel, so on a screen of this ratio or more it draws one for every four. */
const DENSE = 3;

/** The camera of one stage. Positions and distances come in as the browser gives them, in CSS pixels. */
export class Viewport {
  /** Kept, since asking the surface would lay the page out again in every frame. */
  private readonly box = signal({ width: 0, height: 0 });
  /** Where the selected organism is drawn in mid-glide. A camera that follows is stored on the site that it glides to. */
  readonly gliding = signal<Position | null>(null);

  /** Set once Canvas 2D draws the stage. */
  readonly isOnCanvas = signal(false);
  /** Drawn pixels to a CSS pixel. Each is a whole number of the screen's, so that cells stay crisp. */
  readonly pixelRatio = computed(
    () => pixelRatio.value / (this.isOnCanvas.value && pixelRatio.value >= DENSE ? 2 : 1),
  );

  /** The stage in drawn pixels. */
  readonly bounds = steady((): Stage => ({
    width: Math.floor(this.box.value.width * this.pixelRatio.value),
    height: Math.floor(this.box.value.height * this.pixelRatio.value),
    size: this.state.wholeFrame.value?.size ?? 1,
    repeats: this.state.repeats.value,
  }));

  readonly placement = steady((): Placement => placementOf(this.camera, this.bounds.value));
  readonly zoom = computed(() => Zoom.of(this.placement.value.scale, this.pixelRatio.value));
  readonly areaInView = steady((): Rectangle =>
    areaInView(this.placement.value, this.bounds.value, this.state.store.isFitted.value ? 1 : PAN_SITES),
  );

  constructor(
    private readonly state: StageState,
    private readonly surface: HTMLElement,
  ) {
    new ResizeObserver(() => (this.box.value = surface.getBoundingClientRect())).observe(surface);
  }

  /** As it stands on the screen; `null` while it fits the field. */
  get camera(): CameraView | null {
    const [{ camera }, { followed }] = [this.state.store, this];
    if (!camera) return null;
    if (followed) return { ...camera, x: followed[0], y: followed[1] };
    // One that was left among copies, as in a link that an embed opens, would show mostly emptiness without them.
    const bounds = this.bounds.value;
    const mayHaveStrayed = this.state.frame.value?.edges === 'torus' || camera.span >= bounds.size;
    return mayHaveStrayed ? keptOnField(camera, bounds) : camera;
  }

  /** The camera, also while it fits the field. */
  get sight(): CameraView {
    return cameraOn(this.bounds.value, this.camera);
  }

  /** The site in the middle of the stage. */
  get center(): Point {
    const bounds = this.bounds.value;
    const { x, y } = this.sight;
    return [clamp(Math.floor(x), 0, bounds.size - 1), clamp(Math.floor(y), 0, bounds.size - 1)];
  }

  /** In sites, with the fraction. It may be off the field. */
  positionUnder(client: Position): Position {
    return positionAt(this.placement.value, this.pixelAt(client));
  }

  /** About a position on the page, or else about the selection or the middle, and then as far out as the fitted field. */
  zoomBy(factor: number, client?: Position): void {
    const bounds = this.bounds.value;
    const pixel = client && !this.followed ? this.pixelAt(client) : this.pixelOfInterest();
    const camera = zoomed(this.sight, bounds, factor, pixel);
    this.state.store.setView({ camera: camera && !client && isWidest(camera, bounds) ? null : camera });
  }

  /** Taking the camera by hand ends following. */
  panBy([dx, dy]: Position): void {
    if ((!this.camera && !this.state.repeats.value) || (dx === 0 && dy === 0)) return;
    const camera = panned(this.sight, this.bounds.value, [
      dx * this.pixelRatio.value,
      dy * this.pixelRatio.value,
    ]);
    this.state.store.setView({ follow: false, camera });
  }

  fit(): void {
    this.state.store.setView({ camera: null });
  }

  reveal(site: Point): void {
    const bounds = this.bounds.value;
    // Panels may float over the sides of a wide stage.
    const clear = { ...bounds, width: Math.min(bounds.width, bounds.height) };
    if (this.camera && !this.followed)
      this.state.store.setView({ camera: revealing(this.camera, clear, site) });
  }

  private get followed(): Position | null {
    const { store } = this.state;
    const isOfThisRun = store.log.origin.setup === store.asked.log.origin.setup;
    return store.view.follow && isOfThisRun ? this.gliding.value : null;
  }

  private pixelAt([x, y]: Position): Position {
    const { left, top } = this.surface.getBoundingClientRect();
    return [(x - left) * this.pixelRatio.value, (y - top) * this.pixelRatio.value];
  }

  private pixelOfInterest(): Position {
    const { width, height } = this.bounds.value;
    const { left, top, scale } = this.placement.value;
    const [x, y] = nearestCopy(this.bounds.value, this.state.selected ?? [NaN, NaN], this.center);
    const pixel: Position = [left + (x + 0.5) * scale, top + (y + 0.5) * scale];
    const inView = pixel[0] >= 0 && pixel[1] >= 0 && pixel[0] <= width && pixel[1] <= height;
    return inView && !this.followed ? pixel : [width / 2, height / 2];
  }
}
