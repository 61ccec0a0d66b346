/** Draws a scene's findings and numbers over the field. */
import { has, type Point, type Rectangle } from '../../../../systems/index.ts';
import type { Finding, Numbers, Scene } from '../../../lab/walk/scene.ts';
import { drawSites } from '../../../render/annotations.ts';
import { drawArrowheads } from '../../../render/arrowheads.ts';
import { cellsIn, forEachIn, type Cell } from '../../../render/clusters.ts';
import { line, type Motif, type Shape, type Sprite } from '../../../render/drawing.ts';
import { arrowhead, dot, ring } from '../../../render/motifs.ts';
import { outline } from '../../../render/outline.ts';
import { COLORS, faded } from '../../../render/palette.ts';
import { pixelOf, Raster } from '../../../render/raster.ts';
import type { Zoom } from '../../../render/zoom.ts';
import { element } from '../../widgets/controls.ts';

/** In CSS pixels a site. Below it neither a number nor a vote can be read. */
export const READABLE_FROM = 9;
/** More than this are painted into one texture. */
const MOST_SPRITES = 2000;
/** Among dots, the sites of no finding are dimmed by this much. */
const DIMMING = 0.75;
/** By the number on an empty site. The last serves for any higher. */
const SHADES = Array.from({ length: 9 }, (_, count) => faded(COLORS.muted, 0.04 + 0.075 * count));

export function hasRoomForShapes(zoom: Zoom): boolean {
  return zoom.curved && zoom.shows('fine');
}

/** The color of a finding's sites where there is no such room. Whole bodies are darker than the findings among them. */
export function tintOf({ shape, color }: Finding): string {
  return faded(COLORS[color], shape === 'outline' ? 0.65 : shape === 'dashed' ? 0.35 : 1);
}

/** A `simplified` field gives every organism one color, so then the fills are drawn too. */
export function drawScene(scene: Scene, zoom: Zoom, area: Rectangle, simplified: boolean): Sprite[] {
  const { findings, numbers } = scene;
  const shading = numbers ? drawSites(zoom, shadingOf(scene, numbers, area)) : [];
  if (!hasRoomForShapes(zoom))
    return [
      zoom.fill(COLORS.field, ...zoom.box(area), DIMMING),
      ...shading,
      ...drawSites(zoom, tintsOf(scene, area)),
      // The arrowheads that the field drew are under the dimming.
      ...drawArrowheads(scene.picture, zoom, area, 0),
    ];
  const sprites = [
    ...findings
      .filter(({ shape }) => simplified || shape !== 'fill')
      .flatMap((finding) => drawFinding(scene, finding, zoom, area)),
    ...(numbers && zoom.cssScale >= READABLE_FROM ? drawNumbers(scene, numbers, zoom, area) : []),
  ];
  if (sprites.length <= MOST_SPRITES) return [...shading, ...sprites];
  return [...shading, { motif: { raster: new Raster(zoom.box(area)).drawSprites(sprites) }, x: 0, y: 0 }];
}

/** The cursor alone is lost among so many findings, unless the sites are large. */
export function drawHalo(zoom: Zoom, [x, y]: Point): Sprite[] {
  if (zoom.shows('grid')) return [];
  const { pixelRatio } = zoom;
  const circle = (width: number, color: string): Sprite =>
    zoom.place(
      ring(zoom, Math.max(9 * pixelRatio, Math.round(1.2 * zoom.scale)), width * pixelRatio, color),
      [x + 0.5, y + 0.5],
    );
  return [circle(3.5, COLORS.field), circle(1.5, COLORS.white)];
}

function drawFinding(scene: Scene, { sites, shape, color }: Finding, zoom: Zoom, area: Rectangle): Sprite[] {
  const { scale, lineWidth, pixelRatio } = zoom;
  const [cells, ink] = [cellsIn(scene.picture, sites, area), COLORS[color]];
  const onEach = (motifAt: (site: number) => Motif, across = 0.5, down = 0.5): Sprite[] =>
    cells.map(({ site, x, y }) => zoom.place(motifAt(site), [x + across, y + down]));
  // A cyan outline stands off its body, or it could not be told from the infected inside it.
  const isSetOff = color === 'cyan';
  switch (shape) {
    case 'fill':
      return cells.map((cell) => cover(zoom, cell, ink));
    case 'outline':
      return outline(zoom, cells, { color: ink, width: lineWidth, distance: isSetOff ? lineWidth : 0 });
    case 'dashed':
      return [
        ...cells
          .filter(({ site }) => !has(scene.picture.alive, site))
          .map((cell) => cover(zoom, cell, ink, 0.28)),
        ...(zoom.shows('grid') ? outline(zoom, cells, { color: ink, width: lineWidth, dashed: true }) : []),
      ];
    case 'dot':
      return onEach(() => dot(zoom, 0.34 * scale, ink));
    case 'badge':
      return onEach(() => dot(zoom, Math.max(2 * pixelRatio, 0.22 * scale), ink), 0.92, 0.08);
    case 'ring':
      return onEach(() => ring(zoom, 0.32 * scale, Math.max(pixelRatio, 0.12 * scale), ink));
    case 'cross':
      return onEach(() => cross(zoom, ink));
    case 'arrow':
      return onEach((site) =>
        arrowhead(zoom, scene.after.traits.heading[site], 0.62 * scale - 2 * pixelRatio, COLORS.field),
      );
  }
}

function cover(zoom: Zoom, { x, y }: Cell, color: string, alpha?: number): Sprite {
  const [left, top, width, height] = zoom.box([x, y, 1, 1]);
  return zoom.fill(color, left + 1, top + 1, width - 2, height - 2, alpha);
}

function cross(zoom: Zoom, color: string): Motif {
  const reach = 0.27 * zoom.scale;
  const arms = (width: number, ink: string): Shape[] =>
    [reach, -reach].map((x) =>
      line(
        [
          [-x, -reach],
          [x, reach],
        ],
        width * zoom.scale,
        ink,
      ),
    );
  return zoom.motif(`cross ${color}`, () => ({
    shapes: [...arms(0.4, COLORS.field), ...arms(0.18, color)],
  }));
}

/** With no room for shapes, each finding colors its sites. Targets give way to whoever stands on them. */
function tintsOf({ picture, findings }: Scene, area: Rectangle): Motif {
  const raster = new Raster(area);
  for (const finding of findings) {
    const { sites, shape } = finding;
    const pixel = pixelOf(tintOf(finding));
    forEachIn(picture, sites, area, (site, x, y) => {
      if (shape !== 'dashed' || !has(picture.alive, site)) paint(raster, x, y, pixel);
    });
  }
  return { raster };
}

function shadingOf({ picture }: Scene, { bySite }: Numbers, area: Rectangle): Motif {
  const [raster, pixels] = [new Raster(area), SHADES.map(pixelOf)];
  const empty = picture.alive.map((bits) => ~bits);
  forEachIn(picture, empty, area, (site, x, y) => {
    if (bySite[site] > 0) paint(raster, x, y, pixels[Math.min(bySite[site], pixels.length - 1)]);
  });
  return { raster };
}

function paint({ pixels, left, top, width }: Raster, x: number, y: number, pixel: number): void {
  pixels[(y - top) * width + x - left] = pixel;
}

function drawNumbers({ picture }: Scene, { bySite }: Numbers, zoom: Zoom, area: Rectangle): Sprite[] {
  const { alive, looks } = picture;
  const everywhere = new Int32Array(alive.length).fill(-1);
  return cellsIn(picture, everywhere, area)
    .filter(({ site }) => bySite[site] !== 0)
    .flatMap((cell) => {
      const { site, x, y } = cell;
      const text = lettering(zoom, String(bySite[site]), has(alive, site) ? COLORS.field : COLORS.muted);
      // The ring of an organism on its break has no room for a number, so it is filled in.
      const ground = has(looks.recovering, site) ? [cover(zoom, cell, COLORS.amber)] : [];
      return [...ground, zoom.place(text, [x + 0.5, y + 0.5])];
    });
}

function lettering(zoom: Zoom, text: string, color: string): Motif {
  return zoom.motif(`text ${text} ${color}`, () => {
    const half = Math.ceil(zoom.scale / 2);
    const raster = new Raster([-half, -half, 2 * half, 2 * half]);
    const canvas = element('canvas', '', { width: raster.width, height: raster.height });
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    const pixels = Math.min(0.9 * zoom.scale, 0.4 * zoom.scale + 6 * zoom.pixelRatio);
    context.font = `700 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
    context.textAlign = 'center';
    context.fillStyle = color;
    context.fillText(text, half, Math.round(half + 0.35 * pixels), 0.85 * zoom.scale);
    raster.data.set(context.getImageData(0, 0, raster.width, raster.height).data);
    return { raster };
  });
}
