/** Draws the part of a picture that is in view, with as much detail as the zoom has room for. */
import { countSites, DX, DY, has, numberAt, type Plane } from '../../systems/index.ts';
import type { Look, Picture, PicturedBody } from '../session/picture.ts';
import { clamp } from './camera.ts';
import { coatsOf, type Coloring } from './coloring.ts';
import { strokeContour } from './contour.ts';
import { INKS, mixInks, type Ink } from './palette.ts';
import { AT_REST, Pen, type Motion, type Placement } from './pen.ts';
import type { Raster } from './raster.ts';
import { CHEVRONS, COMPASSES, CORE, CROSS, CROSS_SHADOW, DISC, TILE } from './shapes.ts';

/** The zoom from which each detail is drawn, in CSS pixels a site. */
export const DETAIL_FROM = { outlines: 2.3, crosses: 7, grid: 9, compasses: 13 } as const;
/** In device pixels a site. Below it the stage draws dots. */
export const SMALLEST_CELL = 2.5;
/** In device pixels: a ring needs one on each side of its core. */
const SMALLEST_RING = 3;
const SMALLEST_SEAMED = 12;
/** Between these numbers of blocked organisms coral fades, since in a jam it would only be noise. */
const JAM = { begins: 600, full: 3000, fade: 0.6 };
const MOST_OBSTACLES_IN_A_CROWD = 150;

export interface CellOptions extends Coloring {
  /** Device pixels to a CSS pixel. */
  readonly pixelRatio?: number;
  readonly motion?: Motion;
}

/** Leaves the empty field transparent. */
export function paintCells(
  raster: Raster,
  picture: Picture,
  placement: Placement,
  options: CellOptions,
): void {
  const { pixelRatio = 1, motion = AT_REST, simplified } = options;
  const { left, top, scale } = placement;
  const zoom = scale / pixelRatio;
  const extent = Math.round(picture.size * scale);
  const pen = new Pen(raster, picture, placement, motion);
  const detailed = zoom >= DETAIL_FROM.compasses;
  raster.pixels.fill(0);
  const beyond = placement.repeats ? extent : 0;
  raster.clipTo(left - beyond, top - beyond, left + extent + beyond, top + extent + beyond);

  if (zoom >= DETAIL_FROM.grid) paintGrid(pen);
  if (simplified) return paintOrganisms(pen, options, null);

  const { selectedBody } = picture;
  const width = Math.max(1, Math.round(Math.min(scale / 9, 2 * pixelRatio)));
  const roomy = zoom >= DETAIL_FROM.crosses;
  const outlined = zoom >= DETAIL_FROM.outlines;
  // Close up there is room for every mark, unless they would hide the selected body.
  const sparing = !roomy || selectedBody !== null;
  const jam = sparing ? clamp((countSites(picture.blocked) - JAM.begins) / (JAM.full - JAM.begins), 0, 1) : 0;
  // Beside a selected body, the last Step's obstacles would be taken for what blocks it now.
  const cluttered =
    selectedBody !== null || (!roomy && countSites(picture.obstacles) > MOST_OBSTACLES_IN_A_CROWD);
  if (detailed) paintDirections(pen);
  if (selectedBody) paintTargets(pen, selectedBody, width);
  // A line would hide too much of a small neighbor, so there it goes underneath.
  if (outlined && !roomy) paintOutlines(pen, width, jam);
  paintOrganisms(pen, options, detailed ? picture.compasses : null);
  if (roomy) paintOutlines(pen, width, jam);
  if (outlined && !cluttered) paintObstacles(pen, picture.obstacles, roomy);
  if (!selectedBody) return;
  // Set off, so that the last Step's outline stays in sight inside it.
  const distance = roomy ? width + 1 : 2 * width;
  // A dark casing sets cyan apart from infected neighbors.
  if (roomy) strokeContour(pen, selectedBody.members, { ink: INKS.field, width: width + 3, distance: width });
  strokeContour(pen, selectedBody.members, { ink: INKS.cyan, width, distance });
  paintObstacles(pen, selectedBody.obstacles, roomy);
}

function paintOutlines(pen: Pen, width: number, jam: number): void {
  const blockedInk = mixInks(INKS.coral, INKS.field, JAM.fade * jam);
  strokeContour(pen, pen.picture.blocked, { ink: blockedInk, width });
  strokeContour(pen, pen.picture.arrived, { ink: INKS.pale, width });
}

function paintGrid(pen: Pen): void {
  const { raster, placement, picture } = pen;
  const { left, top, scale, repeats } = placement;
  const linesOf = (corner: number, pixels: number, shift: number): number[] => {
    const [first, last] = pen.visibleSpan(corner, pixels, shift);
    const start = corner + Math.round(shift * scale);
    const lines: number[] = [];
    for (let at = Math.max(1, first); at <= last; at++) lines.push(start + Math.round(at * scale));
    return lines;
  };
  for (const shift of repeats ? [-picture.size, 0, picture.size] : [0]) {
    for (const x of linesOf(left, raster.width, shift)) raster.fill(x, 0, x + 1, raster.height, INKS.grid);
    for (const y of linesOf(top, raster.height, shift)) raster.fill(0, y, raster.width, y + 1, INKS.grid);
  }
}

/** Shape tells the looks apart without hue: tiles, discs for the newborn, one slab for a fever, rings after it. */
const PAINTERS: Record<Look, (pen: Pen, ink: Ink) => void> = {
  ordinary: (pen, ink) => pen.stamp(TILE, ink),
  newborn: (pen, ink) => pen.stamp(DISC, ink),
  infected: (pen, ink) => {
    // The seams between its members are drawn only where there is room for them.
    if (pen.side < SMALLEST_SEAMED) return pen.fill(ink);
    pen.fill(mixInks(ink, INKS.field, 0.16));
    pen.stamp(TILE, ink);
  },
  recovering: (pen, ink) => paintRing(pen, ink, mixInks(ink, INKS.field, 0.72)),
  justIll: (pen, ink) => paintRing(pen, ink, INKS.cyan),
};

function paintRing(pen: Pen, ink: Ink, core: Ink): void {
  pen.stamp(TILE, ink);
  if (pen.right - pen.left >= SMALLEST_RING && pen.bottom - pen.top >= SMALLEST_RING) pen.stamp(CORE, core);
}

function paintOrganisms(pen: Pen, coloring: Coloring, compasses: Uint8Array | null): void {
  for (const { look, sites, ink } of coatsOf(pen.picture, coloring)) {
    const paint = PAINTERS[look];
    const needle = look === 'recovering' ? INKS.cream : INKS.field;
    pen.walk(sites, () => {
      paint(pen, typeof ink === 'number' ? ink : ink(pen.site));
      if (compasses) pen.stamp(COMPASSES[compasses[pen.site]], needle);
    });
  }
}

/** A chevron on each empty site that a body proposes to move onto. */
function paintDirections(pen: Pen): void {
  const { proposing, nextDirections, alive } = pen.picture;
  const ink = mixInks(INKS.pale, INKS.field, 0.35);
  pen.walk(proposing, () => {
    const direction = numberAt(nextDirections, pen.site);
    const target = pen.neighbor(DX[direction], DY[direction]);
    if (target < 0 || has(alive, target)) return;
    pen.shift(DX[direction], DY[direction]);
    pen.stamp(CHEVRONS[direction], ink);
  });
}

function paintTargets(pen: Pen, { members, direction }: PicturedBody, width: number): void {
  if (direction === null) return;
  const dash = Math.max(2, Math.round(pen.side / 6));
  strokeContour(pen, members, { ink: INKS.pale, width, dash, offset: [DX[direction], DY[direction]] });
}

function paintObstacles(pen: Pen, sites: Plane, asCrosses: boolean): void {
  pen.walk(sites, () => {
    if (!asCrosses) return pen.stamp(CORE, INKS.coral);
    pen.stamp(CROSS_SHADOW, INKS.field);
    pen.stamp(CROSS, INKS.coral);
  });
}
