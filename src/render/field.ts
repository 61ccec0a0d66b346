/** The look of the field, from the back to the front. The stage, thumbnails and exports all draw this. */
import { countSites, DX, DY, has, numberAt, type Plane, type Rectangle } from '../../systems/index.ts';
import type { Picture, PicturedBody } from '../session/picture.ts';
import { clamp } from './camera.ts';
import { boundsOfCells, cellsIn, clustersOf, widened, type Cell } from './clusters.ts';
import type { Coloring } from './coloring.ts';
import { paintDots } from './dots.ts';
import type { Mark } from './drawing.ts';
import { arrowhead, arrowheadSide, obstacle, unitAlong } from './figures.ts';
import { moveAt, Organisms } from './organisms.ts';
import { outline } from './outline.ts';
import { COLORS, faded } from './palette.ts';
import { drawForecast, drawTrails } from './paths.ts';
import { Raster } from './raster.ts';
import { SMALLEST_CELL, Zoom } from './zoom.ts';

export interface FieldView extends Coloring {
  readonly zoom: Zoom;
  /** The sites to draw. */
  readonly area: Rectangle;
  /** The most texels that a crowd may take. Without a limit it is drawn at the full scale. */
  readonly crowdTexels?: number;
}

/** How many sites out of sight can still reach into view, with an outline or in a glide. */
const MARGIN = 2;
/** Past these numbers in view, those who stand still go into one texture instead of into sprites. */
const CROWD = { organisms: 3200, organismsInAJam: 800, movers: 8000 };
/** Between these shares of the field alive, glows and coral fade, and a selection dims the rest. */
const JAM = { begins: 0.1, full: 0.35 };
const MOST_DIMMING = 0.68;
const MOST_GLOWS = 150;
const MOST_OBSTACLES = 150;
const ARROWHEADS = { most: 120, smallestCssPixels: 5, mostMembers: 20_000 };

export function drawField(picture: Picture, view: FieldView): Mark[] {
  const { zoom, simplified } = view;
  const area = widened(view.area, MARGIN);
  const population = countSites(picture.alive);
  const share = population / picture.size ** 2;
  // In a few steps, so that the figures of one Step serve the next. A small board has room for everything.
  const crowding =
    clamp((share - JAM.begins) / (JAM.full - JAM.begins), 0, 1) * Math.min(1, population / 500);
  const jam = Math.round(8 * crowding) / 8;
  const selected = simplified ? null : picture.selectedBody;
  const alpha = picture.hasSelection ? 1 - MOST_DIMMING * jam : 1;
  const cellsOf = (plane: Plane): Cell[] => cellsIn(picture, plane, area);
  const arrowheads = simplified ? [] : drawArrowheads(picture, zoom, area, jam, alpha);
  if (zoom.scale < SMALLEST_CELL)
    return [drawDots(picture, view, alpha), ...arrowheads, ...drawSelection(picture, view, area)];

  const organisms = new Organisms(picture, view, zoom);
  const inView = share * view.area[2] * view.area[3];
  const crowded = inView > (jam > 0.8 ? CROWD.organismsInAJam : CROWD.organisms);
  const gliding = crowded && cellsOf(picture.arrived);
  const apart = gliding && gliding.length <= CROWD.movers && fitsTexels(view) ? gliding : [];
  const unselected = (crowded ? apart : cellsOf(picture.alive)).filter(
    ({ site }) => !selected || !has(selected.members, site),
  );
  const clusters = organisms.clusters(unselected);
  const glows = jam < 1 ? clusters.flatMap((cluster) => organisms.glow(cluster, (1 - jam) * alpha)) : [];
  // Beside a selected body, the last Step's obstacles would be taken for what blocks it now.
  const obstacles = simplified || selected || !zoom.shows('outlines') ? [] : cellsOf(picture.obstacles);
  const strengthOf = ([{ site }]: Cell[]): number => (has(picture.blocked, site) ? 1 - 0.6 * jam : 1);
  return [
    ...(crowded ? [drawCrowd(picture, view, apart.length > 0, alpha)] : drawGrid(zoom, view.area)),
    ...(glows.length <= MOST_GLOWS ? glows : []),
    ...(simplified ? [] : drawTrails(picture, zoom, area, (1 - jam) * alpha)),
    ...clusters.flatMap((cluster) => organisms.draw(cluster, strengthOf(cluster), alpha)),
    ...(obstacles.length <= MOST_OBSTACLES ? drawObstacles(zoom, obstacles, alpha) : []),
    ...arrowheads,
    ...drawSelection(picture, view, area),
  ];
}

function drawDots(picture: Picture, view: FieldView, alpha: number): Mark {
  const side = view.zoom.pixel(picture.size);
  return {
    figure: { raster: paintDots(picture, view, view.zoom.scale) },
    x: 0,
    y: 0,
    stretch: [side, side],
    alpha,
  };
}

/** Close up there are few sites, and their compasses need every pixel. */
function crowdScale({ zoom, area, crowdTexels = Infinity }: FieldView): number {
  const affordable = Math.floor(Math.sqrt(crowdTexels / (area[2] * area[3])));
  return zoom.shows('compasses') ? zoom.scale : Math.min(zoom.scale, affordable);
}

function fitsTexels(view: FieldView): boolean {
  return crowdScale(view) >= SMALLEST_CELL;
}

/** One opaque texture, which Canvas copies twice as fast as a translucent one. */
function drawCrowd(picture: Picture, view: FieldView, withoutMovers: boolean, alpha: number): Mark {
  if (!fitsTexels(view)) return drawDots(picture, view, alpha);
  const { zoom, area } = view;
  const scale = crowdScale(view);
  const coarse = scale === zoom.scale ? zoom : Zoom.of(scale, scale / zoom.cssScale);
  const organisms = new Organisms(picture, view, coarse);
  const plane = withoutMovers
    ? picture.alive.map((bits, word) => bits & ~picture.arrived[word])
    : picture.alive;
  const membranes = coarse.curved ? organisms.membranes(cellsIn(picture, plane, widened(area, 1))) : [];
  const marks = [...membranes, ...organisms.tiles(cellsIn(picture, plane, area))];
  const [x, y, width, height] = zoom.box(area);
  const raster = new Raster(coarse.box(area), COLORS.field).drawMarks(marks);
  return { figure: { marks, raster }, x, y, stretch: [width, height], alpha };
}

function drawGrid(zoom: Zoom, [x, y, width, height]: Rectangle): Mark[] {
  if (!zoom.shows('grid')) return [];
  const [left, top, across, down] = zoom.box([x, y, width, height]);
  return [
    ...Array.from({ length: width }, (_, at) =>
      zoom.fill(COLORS.grid, zoom.pixel(x + at + 1) - 1, top, 1, down),
    ),
    ...Array.from({ length: height }, (_, at) =>
      zoom.fill(COLORS.grid, left, zoom.pixel(y + at + 1) - 1, across, 1),
    ),
  ];
}

function drawObstacles(zoom: Zoom, cells: readonly Cell[], alpha?: number): Mark[] {
  return cells.map(({ x, y }) => zoom.mark(obstacle(zoom), [x + 0.5, y + 0.5], { alpha }));
}

/** Each body's direction in the next Step: pale if it will move, and coral if it will be stopped. In a jam, only movers. */
function drawArrowheads(picture: Picture, zoom: Zoom, area: Rectangle, jam: number, alpha: number): Mark[] {
  const plane = jam > 0.5 ? picture.moving : picture.proposing;
  if (countSites(plane) * Math.min(1, (area[2] * area[3]) / picture.size ** 2) > ARROWHEADS.mostMembers)
    return [];
  const smallest = (ARROWHEADS.smallestCssPixels * (1 + 2 * jam)) / zoom.cssScale;
  return clustersOf(cellsIn(picture, plane, area))
    .filter((body) => Math.max(...boundsOfCells(body).slice(2)) >= smallest)
    .sort((a, b) => b.length - a.length)
    .slice(0, ARROWHEADS.most)
    .filter(([{ site }]) => !picture.selectedBody || !has(picture.selectedBody.members, site))
    .map((body) => ({ ...drawArrowhead(picture, zoom, body), alpha }));
}

/** Just ahead of the body, on the line through its middle. */
function drawArrowhead(picture: Picture, zoom: Zoom, body: readonly Cell[], clearance = 0): Mark {
  const direction = numberAt(picture.nextDirections, body[0].site);
  const [aheadX, aheadY] = unitAlong(direction);
  const [x, y] = (['x', 'y'] as const).map(
    (axis) => body.reduce((sum, cell) => sum + cell[axis], 0) / body.length,
  );
  const side = arrowheadSide(zoom) / zoom.scale;
  let [reach, front] = [0, body[0]];
  for (const cell of body) {
    const ahead = (cell.x - x) * aheadX + (cell.y - y) * aheadY;
    const aside = Math.abs((cell.y - y) * aheadX - (cell.x - x) * aheadY);
    if (ahead > reach && aside < 0.8 + side / 2) [reach, front] = [ahead, cell];
  }
  reach += (Math.abs(aheadX) + Math.abs(aheadY)) / 2 + 0.6 * side + clearance / zoom.scale;
  const figure = arrowhead(zoom, direction, has(picture.moving, front.site) ? COLORS.pale : COLORS.coral);
  return zoom.mark(figure, [x + 0.5 + reach * aheadX, y + 0.5 + reach * aheadY], {
    move: moveAt(picture, front.site),
  });
}

function drawSelection(picture: Picture, view: FieldView, area: Rectangle): Mark[] {
  const { selectedBody } = picture;
  if (view.simplified) return [];
  const body = selectedBody ? drawSelectedBody(picture, view, area, selectedBody) : [];
  return [...body, ...drawForecast(picture, view.zoom, area)];
}

/** Its cyan outline takes the place of the pale or coral one. */
function drawSelectedBody(picture: Picture, view: FieldView, area: Rectangle, body: PicturedBody): Mark[] {
  const { zoom } = view;
  const cells = cellsIn(picture, body.members, area);
  if (cells.length > CROWD.movers) return [];
  const organisms = new Organisms(picture, view, zoom);
  const clusters = organisms.clusters(cells);
  // Two bodies that have just met glide apart, and then their one outline waits for them.
  const [move, ...others] = clusters.map(([{ site }]) => moveAt(picture, site));
  const together = others.every((other) => JSON.stringify(other) === JSON.stringify(move));
  const gliding = (marks: Mark[]): Mark[] => (together ? marks.map((mark) => ({ ...mark, move })) : marks);
  const { direction } = body;
  const width = zoom.lineWidth;
  const targets =
    direction === null || !zoom.shows('crosses')
      ? []
      : cells.map(({ x, y }) => ({ x: x + DX[direction], y: y + DY[direction] }));
  const bold = width + Math.round(zoom.pixelRatio);
  return [
    ...gliding(outline(zoom, targets, { color: faded(COLORS.pale, 0.7), width, dashed: true })),
    ...gliding(
      outline(zoom, cells, { color: COLORS.cyan, width: bold, distance: width, fill: COLORS.field }),
    ),
    ...clusters.flatMap((cluster) => organisms.draw(cluster, 0)),
    ...(direction === null ? [] : clustersOf(cells).map((part) => drawArrowhead(picture, zoom, part, bold))),
    ...drawObstacles(zoom, cellsIn(picture, body.obstacles, area)),
  ];
}
