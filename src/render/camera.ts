/** From a camera in sites to pixels and back. Pixels here are the stage's device pixels. */
import type { Rectangle } from '../../systems/index.ts';
import type { CameraView } from '../formats/view.ts';

export type Position = readonly [x: number, y: number];

/** A stage, and the side of the field on it. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

/** Where a field lies: the pixel of its north-west corner, and how many pixels a site takes. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
  /** Whether a torus goes on beyond its edges, as copies of itself. */
  readonly repeats?: boolean;
}

export const SMALLEST_SPAN = 8;
const BLOCK = 8;
/** Room for the line round a fitted field. */
const FIT_MARGIN = 2;
/** A fitted field gives up this much of its width, at most, to make all its sites equally wide. */
const EVENNESS_PRICE = 0.05;

export function placementOf(camera: CameraView | null, stage: Stage): Placement {
  const { x, y, span } = camera ?? fitOf(stage);
  // Rounded, so that a scale that is meant to be whole is not a hair under it.
  const scale = Math.round((shorterSide(stage) / span) * 1e6) / 1e6;
  return {
    left: Math.round(stage.width / 2 - x * scale),
    top: Math.round(stage.height / 2 - y * scale),
    scale,
  };
}

/** The camera that `null` stands for. */
export function fitOf(stage: Stage): CameraView {
  const most = Math.max(1, shorterSide(stage) - 2 * FIT_MARGIN) / stage.size;
  const scale = Math.floor(most) >= most * (1 - EVENNESS_PRICE) ? Math.floor(most) : most;
  return { x: stage.size / 2, y: stage.size / 2, span: shorterSide(stage) / scale };
}

/** The sites in view, out to whole blocks of them, so that a short pan leaves the answer as it is. */
export function areaInView({ left, top, scale, repeats }: Placement, stage: Stage): Rectangle {
  const [[x, width], [y, height]] = [
    [left, stage.width],
    [top, stage.height],
  ].map(([corner, pixels]) => {
    const inBlocks = (pixel: number): number => (pixel - corner) / scale / BLOCK;
    const [first, end] = [Math.floor(inBlocks(0)), Math.ceil(inBlocks(pixels))].map((blocks) =>
      repeats ? blocks * BLOCK : clamp(blocks * BLOCK, 0, stage.size),
    );
    return [first, end - first];
  });
  return [x, y, width, height];
}

/** In sites, with the fraction. */
export function positionAt({ left, top, scale }: Placement, [x, y]: Position): Position {
  return [(x - left) / scale, (y - top) / scale];
}

/** Magnifies by `factor`, keeping what is under `pixel` there. Zooming out ends in the fitted field. */
export function zoomed(camera: CameraView, stage: Stage, factor: number, pixel: Position): CameraView | null {
  const span = Math.max(Math.min(SMALLEST_SPAN, camera.span), camera.span / factor);
  if (span >= fitOf(stage).span * 0.999) return null;
  const shift = (camera.span - span) / shorterSide(stage);
  const [dx, dy] = [pixel[0] - stage.width / 2, pixel[1] - stage.height / 2];
  return keptOnField({ x: camera.x + dx * shift, y: camera.y + dy * shift, span }, stage.size);
}

/** Drags the field by so many pixels. */
export function panned(camera: CameraView, stage: Stage, [dx, dy]: Position): CameraView {
  const sites = camera.span / shorterSide(stage);
  return keptOnField({ ...camera, x: camera.x - dx * sites, y: camera.y - dy * sites }, stage.size);
}

/** The least move that brings a site into view, with one more site around it. */
export function revealing(camera: CameraView, stage: Stage, [x, y]: Position): CameraView {
  const toward = (center: number, site: number, pixels: number): number => {
    const reach = Math.max(0, (camera.span * pixels) / shorterSide(stage) / 2 - 1.5);
    return clamp(center, site + 0.5 - reach, site + 0.5 + reach);
  };
  return { ...camera, x: toward(camera.x, x, stage.width), y: toward(camera.y, y, stage.height) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Keeps the camera over the field. Its room shrinks as it zooms out, so the field drifts to the middle and never jumps. */
function keptOnField({ x, y, span }: CameraView, size: number): CameraView {
  const margin = Math.min(size, span ** 2 / size) / 2;
  return { x: clamp(x, margin, size - margin), y: clamp(y, margin, size - margin), span };
}

function shorterSide({ width, height }: Stage): number {
  return Math.min(width, height);
}
