/** From a camera in sites to pixels and back. Pixels here are the stage's device pixels. */
import type { Rectangle } from '../../systems/index.ts';
import type { CameraView } from '../formats/view.ts';
import { wrapped } from '../session/brush.ts';

export type Position = readonly [x: number, y: number];

/** A stage, and the side of the field on it. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  /** Whether the field is a torus that goes on beyond its edges, as copies of itself. */
  readonly repeats?: boolean;
}

/** Where a field lies: the pixel of its north-west corner, and how many pixels a site takes. Of copies, the middle one. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

export const SMALLEST_SPAN = 8;
/** Room for the line round a fitted field. */
const FIT_MARGIN = 2;
/** A fitted field gives up this much of its width, at most, to make all its sites equally wide. */
const EVENNESS_PRICE = 0.05;

export function placementOf(camera: CameraView | null, stage: Stage): Placement {
  const { x, y, span } = cameraOn(stage, camera);
  // Rounded, so that a scale that is meant to be whole is not a hair under it, and copies lie whole pixels apart.
  const parts = stage.repeats ? stage.size : 1e6;
  const scale = Math.round((shorterSide(stage) / span) * parts) / parts;
  return {
    left: Math.round(stage.width / 2 - x * scale),
    top: Math.round(stage.height / 2 - y * scale),
    scale,
  };
}

/** Among copies, a camera is over the field itself and no farther off than fits it. */
export function cameraOn(stage: Stage, camera: CameraView | null): CameraView {
  const fit = fitOf(stage);
  if (!camera || !stage.repeats) return camera ?? fit;
  const { x, y, span } = camera;
  return { x: wrapped(x, stage.size), y: wrapped(y, stage.size), span: Math.min(span, fit.span) };
}

/** The camera that `null` stands for. */
export function fitOf(stage: Stage): CameraView {
  const most = Math.max(1, shorterSide(stage) - 2 * FIT_MARGIN) / stage.size;
  const scale = Math.floor(most) >= most * (1 - EVENNESS_PRICE) ? Math.floor(most) : most;
  return { x: stage.size / 2, y: stage.size / 2, span: shorterSide(stage) / scale };
}

/**
 * The pixels that sprites are drawn on, which are as few as can be since on Canvas 2D each costs time. Among copies they
 * are the middle of the stage, one field long, and the rest is copied from them.
 */
export function drawnBox({ left, top, scale }: Placement, stage: Stage): Rectangle {
  const side = Math.round(stage.size * scale);
  const [[x, width], [y, height]] = [
    [left, stage.width],
    [top, stage.height],
  ].map(([corner, pixels]) => {
    if (side >= pixels || (stage.repeats && pixels === shorterSide(stage))) return [0, pixels];
    return [stage.repeats ? Math.round((pixels - side) / 2) : corner, side];
  });
  return [x, y, width, height];
}

/** The rest of the stage, before and after what is drawn, and where in each part the copies of that go. */
export function wingsOf(drawn: Rectangle, stage: Stage): { box: Rectangle; corners: Position[] }[] {
  const isWide = drawn[2] < stage.width;
  const [start, side, length] = isWide
    ? [drawn[0], drawn[2], stage.width]
    : [drawn[1], drawn[3], stage.height];
  return [
    [0, start],
    [start + side, length - start - side],
  ].map(([from, room]) => {
    const pixels = stage.repeats ? room : 0;
    const count = Math.ceil(pixels / side);
    const first = from === 0 ? pixels - count * side : 0;
    return {
      box: isWide ? [from, 0, pixels, stage.height] : [0, from, stage.width, pixels],
      corners: Array.from({ length: count }, (_, at) =>
        isWide ? [first + at * side, 0] : [0, first + at * side],
      ),
    };
  });
}

/** The sites that are drawn, out to whole blocks of them, so that a short pan leaves the answer as it is. */
export function areaInView(placement: Placement, stage: Stage, block: number): Rectangle {
  const box = stage.repeats ? drawnBox(placement, stage) : [0, 0, stage.width, stage.height];
  const [[x, width], [y, height]] = [placement.left, placement.top].map((corner, axis) => {
    const inBlocks = (pixel: number): number => (pixel - corner) / placement.scale / block;
    const ends = [Math.floor(inBlocks(box[axis])), Math.ceil(inBlocks(box[axis] + box[axis + 2]))];
    const [first, end] = ends.map((blocks) =>
      stage.repeats ? blocks * block : clamp(blocks * block, 0, stage.size),
    );
    return [first, end - first];
  });
  return [x, y, width, height];
}

/** The copy of a position that is nearest to another. Without copies it is the position itself. */
export function nearestCopy(
  { size, repeats }: Pick<Stage, 'size' | 'repeats'>,
  [x, y]: Position,
  [toX, toY]: Position,
): Position {
  if (!repeats) return [x, y];
  return [x + size * Math.round((toX - x) / size), y + size * Math.round((toY - y) / size)];
}

/** In sites, with the fraction. */
export function positionAt({ left, top, scale }: Placement, [x, y]: Position): Position {
  return [(x - left) / scale, (y - top) / scale];
}

/**
 * Magnifies by `factor`, keeping what is under `pixel` there. Zooming out ends in the fitted field, or among copies at
 * its zoom, wherever the camera then is.
 */
export function zoomed(camera: CameraView, stage: Stage, factor: number, pixel: Position): CameraView | null {
  const fit = fitOf(stage);
  const span = Math.min(fit.span, Math.max(Math.min(SMALLEST_SPAN, camera.span), camera.span / factor));
  const shift = (camera.span - span) / shorterSide(stage);
  const [dx, dy] = [pixel[0] - stage.width / 2, pixel[1] - stage.height / 2];
  const next = keptOnField({ x: camera.x + dx * shift, y: camera.y + dy * shift, span }, stage);
  const pixelsOff = (Math.hypot(next.x - fit.x, next.y - fit.y) * shorterSide(stage)) / span;
  return isWidest(next, stage) && (!stage.repeats || pixelsOff < 1) ? null : next;
}

/** Whether it is zoomed out as far as the fitted field. */
export function isWidest({ span }: CameraView, stage: Stage): boolean {
  return span >= fitOf(stage).span * 0.999;
}

/** Drags the field by so many pixels. */
export function panned(camera: CameraView, stage: Stage, [dx, dy]: Position): CameraView {
  const sites = camera.span / shorterSide(stage);
  return keptOnField({ ...camera, x: camera.x - dx * sites, y: camera.y - dy * sites }, stage);
}

/** The least move that brings a site into view, with one more site around it. */
export function revealing(camera: CameraView, stage: Stage, at: Position): CameraView {
  const [x, y] = nearestCopy(stage, at, [camera.x, camera.y]);
  const toward = (center: number, site: number, pixels: number): number => {
    const reach = Math.max(0, (camera.span * pixels) / shorterSide(stage) / 2 - 1.5);
    return clamp(center, site + 0.5 - reach, site + 0.5 + reach);
  };
  return cameraOn(stage, {
    ...camera,
    x: toward(camera.x, x, stage.width),
    y: toward(camera.y, y, stage.height),
  });
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** Keeps the camera over the field. Its room shrinks as it zooms out, so the field drifts to the middle and never jumps. */
export function keptOnField(camera: CameraView, stage: Stage): CameraView {
  if (stage.repeats) return cameraOn(stage, camera);
  const [{ x, y, span }, { size }] = [camera, stage];
  const margin = Math.min(size, span ** 2 / size) / 2;
  return { x: clamp(x, margin, size - margin), y: clamp(y, margin, size - margin), span };
}

function shorterSide({ width, height }: Stage): number {
  return Math.min(width, height);
}
