import type { Point } from '../../../systems/index.ts';
import type { CameraView } from '../../formats/view.ts';
import {
  clamp,
  fitOf,
  panned,
  placementOf,
  positionAt,
  revealing,
  zoomed,
  type Placement,
  type Position,
  type Stage,
} from '../../render/camera.ts';
import { SMALLEST_CELL } from '../../render/zoom.ts';
import { onChange } from '../../signals.ts';
import type { StageState } from './state.ts';

/** What one press of a zoom button or key magnifies by. */
export const ZOOM_STEP = 1.6;
/** How many sites the camera shows when it sets out from the fitted field to follow an organism. */
const FOLLOWING_SPAN = 36;

/** The camera of one stage. Positions and distances come in as the browser gives them, in CSS pixels. */
export class Viewport {
  /** Where the followed organism is drawn in mid-glide. The view's camera is on the site that it glides to. */
  private followed: Position | null = null;
  /** Kept, since asking the surface would lay the page out again in every frame. */
  private box = { width: 0, height: 0 };

  constructor(
    private readonly state: StageState,
    private readonly surface: HTMLElement,
  ) {
    onChange(
      () => state.store.view.follow,
      (follow) => (follow ? this.closeIn() : (this.followed = null)),
    );
  }

  get stage(): Stage {
    const { width, height } = this.box;
    const size = this.state.store.frame?.size ?? 1;
    return {
      width: Math.floor(width * devicePixelRatio),
      height: Math.floor(height * devicePixelRatio),
      size,
    };
  }

  /** As it stands on the screen; `null` while it fits the field. */
  get camera(): CameraView | null {
    const { camera } = this.state.store;
    return camera && this.followed ? { ...camera, x: this.followed[0], y: this.followed[1] } : camera;
  }

  /** A followed body must stay whole as it crosses the seam, so then the far side of the torus shows too. */
  get placement(): Placement {
    const { camera, followed } = this;
    const placement = placementOf(camera, this.stage);
    const wraps = this.state.frame?.edges === 'torus';
    return {
      ...placement,
      repeats: wraps && Boolean(camera && followed) && placement.scale >= SMALLEST_CELL,
    };
  }

  /** The site in the middle of the stage. */
  get center(): Point {
    const { stage } = this;
    const { x, y } = this.camera ?? fitOf(stage);
    return [clamp(Math.floor(x), 0, stage.size - 1), clamp(Math.floor(y), 0, stage.size - 1)];
  }

  measure(): void {
    this.box = this.surface.getBoundingClientRect();
  }

  /** Called for each screen frame with the middle of the selected organism, if there is one. */
  track(position: Position | null): void {
    const { store } = this.state;
    const isOfThisRun = store.log.origin.setup === store.asked.log.origin.setup;
    this.followed = store.view.follow && isOfThisRun ? position : null;
  }

  /** In sites, with the fraction. It may be off the field. */
  positionUnder(client: Position): Position {
    return positionAt(this.placement, this.pixelAt(client));
  }

  /** It may be off the field. */
  siteUnder({ clientX, clientY }: MouseEvent): Point {
    const [x, y] = this.positionUnder([clientX, clientY]);
    return [Math.floor(x), Math.floor(y)];
  }

  /** About a position on the page, or else about the selection or the middle. */
  zoomBy(factor: number, client?: Position): void {
    const { stage } = this;
    const pixel = client && !this.followed ? this.pixelAt(client) : this.pixelOfInterest();
    this.state.store.setView({ camera: zoomed(this.camera ?? fitOf(stage), stage, factor, pixel) });
  }

  /** Taking the camera by hand ends following. */
  panBy([dx, dy]: Position): void {
    const { camera, stage } = this;
    if (!camera) return;
    const moved = panned(camera, stage, [dx * devicePixelRatio, dy * devicePixelRatio]);
    this.state.store.setView({ follow: false, camera: moved });
  }

  fit(): void {
    this.state.store.setView({ camera: null });
  }

  reveal(site: Point): void {
    const { camera } = this;
    const { width, height, size } = this.stage;
    // Panels may float over the sides of a wide stage.
    const clear = { width: Math.min(width, height), height, size };
    if (camera && !this.followed) this.state.store.setView({ camera: revealing(camera, clear, site) });
  }

  private pixelAt([x, y]: Position): Position {
    const { left, top } = this.surface.getBoundingClientRect();
    return [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
  }

  private pixelOfInterest(): Position {
    const { width, height } = this.stage;
    const { left, top, scale } = this.placement;
    const [x, y] = this.state.selected ?? [NaN, NaN];
    const pixel: Position = [left + (x + 0.5) * scale, top + (y + 0.5) * scale];
    const inView = pixel[0] >= 0 && pixel[1] >= 0 && pixel[0] <= width && pixel[1] <= height;
    return inView && !this.followed ? pixel : [width / 2, height / 2];
  }

  /** On the fitted field there would be nothing for the camera to do. */
  private closeIn(): void {
    const [x, y] = this.state.selected ?? this.center;
    if (this.camera || this.stage.size <= FOLLOWING_SPAN) return;
    this.state.store.setView({ camera: { x: x + 0.5, y: y + 0.5, span: FOLLOWING_SPAN } });
  }
}
