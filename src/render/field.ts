/** The look of the field, from the back to the front. The stage, thumbnails and exports all draw this. */
import { countSites, DX, DY, type Plane, type Rectangle } from '../../systems/index.ts';
import type { Picture, PicturedBody } from '../session/picture.ts';
import { drawSites, sitesMotif } from './annotations.ts';
import { drawArrowhead, drawArrowheads } from './arrowheads.ts';
import { clamp } from './camera.ts';
import { cellsIn, clustersOf, countIn, touches, widened, type Cell } from './clusters.ts';
import { coloringOf, type Coloring } from './coloring.ts';
import { repeatedIn } from './copies.ts';
import { paintDots } from './dots.ts';
import type { Sprite } from './drawing.ts';
import { obstacle } from './motifs.ts';
import { moveAt, OrganismPainter } from './organisms.ts';
import { outline } from './outline.ts';
import { COLORS, faded } from './palette.ts';
import { drawForecast, drawTrails } from './paths.ts';
import { SMALLEST_CELL, Zoom } from './zoom.ts';

export interface FieldView extends Coloring {
  readonly zoom: Zoom;
  /** The sites to draw. */
  readonly area: Rectangle;
  /** Whether it is drawn anew at every Step. Then a crowd is painted at a smaller scale, and stretched. */
  readonly live?: boolean;
  /** Whether it must be made of shapes, for an SVG. Then a crowd goes into no texture, and a vast one is dots. */
  readonly vector?: boolean;
  /** A picture shown beside this one. Both are drawn in the style of the more crowded, so that equal parts look alike. */
  readonly beside?: Picture;
}

/** How many sites out of sight can still reach into view, with an outline or in a glide. */
const MARGIN = 2;
/**
 * On the stage, a body is followed this far out of sight. Drawn whole it keeps its motif from Step to Step, and its glow
 * and arrowhead stay in place as it crosses a seam.
 */
const WHOLE_BODIES = 16;
/** With more organisms than this in view, those who stand still go into one texture instead of into sprites. */
const CROWD = 1000;
/** An organism as a sprite costs about as much as this many pixels of that texture. */
const PIXELS_PER_SPRITE = 5000;
/** This many organisms as shapes make an SVG of about 2 MB. */
const MOST_VECTORS = 40_000;
const MOST_GLIDING = 8000;
/**
 * The most texels that a live crowd may take, so that it is painted in a few milliseconds. It has few scales to choose
 * from, so that it seldom changes scale.
 */
const TEXELS = { ofOrganisms: 260_000, inAll: 2_000_000, scales: [16, 13, 10, 8, 6, 4, 3] };
/** Between these shares of the field alive, glows, trails and coral fade. */
const JAM = { begins: 0.1, full: 0.35 };
/** A selection dims the rest a little where there is enough to lose it in, and most in a jam. */
const DIMMING = { fromOrganisms: 50, least: 0.28, most: 0.68 };
/** A selected body larger than this is not set apart: it is most of the picture, and would be slow to draw. */
const LARGEST_SELECTED = 30_000;
const MOST_OBSTACLES = 150;
const MOST_TARGETS = 400;

export function drawField(picture: Picture, view: FieldView): Sprite[] {
  const { zoom, simplified } = view;
  const area = widened(view.area, MARGIN);
  const shown = view.beside ? [picture, view.beside] : [picture];
  const population = Math.max(...shown.map(({ alive }) => countSites(alive)));
  const inView = Math.max(...shown.map((one) => countIn(one, one.alive, view.area)));
  const jam = jamOf(picture.size, population, view.area, inView);
  const { selectedBody } = picture;
  const isVast = selectedBody !== null && countIn(picture, selectedBody.members, area) > LARGEST_SELECTED;
  const selected = simplified || isVast ? null : selectedBody;
  const scale = textureScale(view, inView);
  const beyond = view.live && inView <= CROWD && jam < 1 ? WHOLE_BODIES : 0;
  const organisms =
    scale < SMALLEST_CELL
      ? null
      : new OrganismPainter(picture, coloringOf(picture, view), zoom, scale, view.live);
  const field = organisms
    ? drawOrganisms(picture, view, organisms, { selected, inView, jam, beyond })
    : repeatedIn(picture, zoom, view.area, [drawDots(picture, view)]);
  if (simplified) return field;

  const least = DIMMING.least * clamp(population / DIMMING.fromOrganisms - 1, 0, 1);
  const dimming = picture.hasSelection && !isVast ? Math.max(least, DIMMING.most * jam) : 0;
  return [
    ...field,
    ...drawArrowheads(picture, zoom, area, jam, beyond),
    ...(dimming > 0 ? [zoom.fill(COLORS.field, ...zoom.box(view.area), dimming)] : []),
    ...drawForecast(picture, zoom, area),
    ...(selected ? drawSelected(picture, selected, zoom, area, organisms) : []),
  ];
}

function drawDots(picture: Picture, view: FieldView): Sprite {
  const side = view.zoom.pixel(picture.size);
  return { motif: { raster: paintDots(picture, view, view.zoom.scale) }, x: 0, y: 0, stretch: [side, side] };
}

/** All but the selected body, with their glows, trails and obstacles. */
function drawOrganisms(
  picture: Picture,
  view: FieldView,
  organisms: OrganismPainter,
  {
    selected,
    inView,
    jam,
    beyond,
  }: { selected: PicturedBody | null; inView: number; jam: number; beyond: number },
): Sprite[] {
  const { zoom, simplified } = view;
  const area = widened(view.area, MARGIN);
  const unselected = selected ? without(picture.alive, selected.members) : picture.alive;
  const isCrowd = inView > CROWD && !view.vector;
  const standing = isCrowd ? groundedIn(picture, unselected, view, jam) : null;
  const cells = cellsIn(
    picture,
    standing ? without(unselected, standing) : unselected,
    widened(area, beyond),
  );
  const lit = widened(area, MARGIN);
  const clusters = organisms.clusters(cells).filter((cluster) => beyond === 0 || touches(cluster, lit));
  const light = (1 - jam) * clamp(2 * (1 - inView / CROWD), 0, 1);
  // The last Step's obstacles are hidden beside a selected body, where they would be taken for what blocks it now.
  const showsObstacles =
    !simplified &&
    !selected &&
    zoom.shows(jam > 0.5 ? 'grid' : 'outlines') &&
    countIn(picture, picture.obstacles, area) <= MOST_OBSTACLES;
  return [
    ...(standing ? [organisms.ground(standing, view.area)] : []),
    ...(isCrowd ? [] : drawGrid(zoom, view.area)),
    ...(light > 0 ? clusters.flatMap((cluster) => organisms.glow(cluster, light)) : []),
    ...(simplified ? [] : drawTrails(picture, zoom, area, 1 - jam)),
    ...clusters.flatMap((cluster) =>
      organisms.draw(
        cluster,
        organisms.membrane(cluster[0].site, 1 - 0.6 * jam),
        moveAt(picture, cluster[0].site),
      ),
    ),
    ...(showsObstacles ? drawObstacles(zoom, cellsIn(picture, picture.obstacles, area)) : []),
  ];
}

/**
 * How jammed the field is, from 0 to 1. It has few levels, so that one Step's motifs serve the next. A small board is
 * never jammed.
 */
function jamOf(size: number, population: number, [, , width, height]: Rectangle, inView: number): number {
  const share = Math.max(population / size ** 2, inView > CROWD ? inView / (width * height) : 0);
  const crowding =
    clamp((share - JAM.begins) / (JAM.full - JAM.begins), 0, 1) * Math.min(1, population / 500);
  return Math.round(4 * crowding) / 4;
}

/** Texels a site. Close up there are few sites, and their compasses need every pixel. */
function textureScale({ zoom, area, live, vector }: FieldView, inView: number): number {
  if (vector && inView > MOST_VECTORS) return 1;
  if (!live || inView <= CROWD || zoom.shows('compasses')) return zoom.scale;
  const most = Math.sqrt(Math.min(TEXELS.ofOrganisms / inView, TEXELS.inAll / (area[2] * area[3])));
  const affordable = zoom.shows('fine') ? most : Math.min(most, 3);
  return zoom.scale <= affordable
    ? zoom.scale
    : Math.min(zoom.scale, TEXELS.scales.find((scale) => scale <= affordable) ?? 1);
}

/** Those who stand in a crowd. `null` if they are so few that sprites cost less than a texture over the whole view. */
function groundedIn(picture: Picture, crowd: Plane, view: FieldView, jam: number): Plane | null {
  const standing = standingIn(picture, crowd, widened(view.area, MARGIN), jam);
  const [, , width, height] = view.zoom.box(view.area);
  const areFew = countIn(picture, standing, view.area) * PIXELS_PER_SPRITE < width * height;
  return areFew && view.live && !view.beside ? null : standing;
}

/**
 * The organisms of a crowd that need no sprite of their own to glide. In a jam that includes the blocked, who are
 * nearly all.
 */
function standingIn(picture: Picture, crowd: Plane, area: Rectangle, jam: number): Plane {
  if (countIn(picture, picture.arrived, area) > MOST_GLIDING) return crowd;
  const unmoved = without(crowd, picture.arrived);
  return jam === 1 || countIn(picture, picture.blocked, area) > MOST_GLIDING
    ? unmoved
    : without(unmoved, picture.blocked);
}

function without(plane: Plane, other: Plane): Plane {
  return plane.map((bits, word) => bits & ~other[word]);
}

function drawGrid(zoom: Zoom, area: Rectangle): Sprite[] {
  if (!zoom.shows('compasses')) return [];
  const [left, top, across, down] = zoom.box(area);
  const lines = (first: number, length: number): number[] =>
    Array.from({ length }, (_, at) => zoom.pixel(first + at + 1) - 1);
  return [
    ...lines(area[0], area[2]).map((x) => zoom.fill(COLORS.grid, x, top, 1, down)),
    ...lines(area[1], area[3]).map((y) => zoom.fill(COLORS.grid, left, y, across, 1)),
  ];
}

function drawObstacles(zoom: Zoom, cells: readonly Cell[]): Sprite[] {
  return cells.slice(0, MOST_TARGETS).map(({ x, y }) => zoom.place(obstacle(zoom), [x + 0.5, y + 0.5]));
}

/** The selected body has a cyan outline in place of its pale or coral one. Among dots it is simply the brightest. */
function drawSelected(
  picture: Picture,
  body: PicturedBody,
  zoom: Zoom,
  area: Rectangle,
  organisms: OrganismPainter | null,
): Sprite[] {
  const { members, direction } = body;
  const cells = cellsIn(picture, members, area);
  if (!organisms)
    return drawSites(
      zoom,
      sitesMotif(
        cells.map(({ x, y }) => [x, y]),
        COLORS.pale,
      ),
    );
  const dashed = { color: faded(COLORS.pale, 0.7), width: zoom.lineWidth, dashed: true };
  const parts = clustersOf(cells).flatMap((part) => {
    // A body whose parts have only just met made no single move, so it does not glide.
    const move = organisms.clusters(part).length === 1 ? moveAt(picture, part[0].site) : undefined;
    const sprites = [...organisms.glow(part, 1), ...organisms.draw(part, organisms.selectionOutline)];
    if (direction !== null) sprites.push(drawArrowhead(picture, zoom, part, 2 * zoom.lineWidth));
    if (direction !== null && zoom.shows('crosses') && cells.length <= MOST_TARGETS)
      sprites.unshift(
        ...outline(
          zoom,
          part.map(({ x, y }) => ({ x: x + DX[direction], y: y + DY[direction] })),
          dashed,
        ),
      );
    return sprites.map((sprite) => ({ ...sprite, move }));
  });
  return [...parts, ...drawObstacles(zoom, cellsIn(picture, body.obstacles, area))];
}
