/**
 * Writes an illustration as vectors. Each motif is defined once, and used wherever a sprite shows it. There is no
 * clipping and no `use` within a `use`, which ImageMagick's own renderer cannot draw.
 */
import { checksumOf } from '../../formats/checksum.ts';
import { escapeMarkup } from '../../text/markup.ts';
import type { Position } from '../camera.ts';
import { glowAt, type Motif, type Shape, type Sprite } from '../drawing.ts';
import { COLORS } from '../palette.ts';
import { pixelOf, type Raster } from '../raster.ts';
import {
  FONT_FAMILY,
  FONT_SIZE,
  INK,
  type Illustration,
  type Inset,
  type Label,
  type Line,
} from './illustration.ts';
import { colorOfPixel, onLight, spritesOnLight } from './light.ts';

/** Flat shapes overlap by this much, or a viewer would show the ground in the seams between them. */
const OVERLAP = 0.6;
/** Begins every id, until the definitions are all known. */
const ID_PREFIX = '@';

export function writeSvg({ title, light, width, height, lines, labels, insets }: Illustration): string {
  const paint = light ? onLight : (color: string): string => color;
  const definitions = new Definitions();
  const drawn = insets.map((inset) =>
    definitions.inset(light ? { ...inset, sprites: spritesOnLight(inset.sprites) } : inset),
  );
  // Illustrations set inline in one page share its ids, so each takes its own from what it defines.
  const defined = definitions.markup.join('\n');
  const prefix = `f${parseInt(checksumOf(defined), 16).toString(36)}-`;
  const withIds = (markup: string): string => markup.replaceAll(ID_PREFIX, prefix);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width / 2}" ` +
      `height="${height / 2}" viewBox="0 0 ${width} ${height}" stroke="none" stroke-linejoin="round" stroke-linecap="round" ` +
      `font-family="${FONT_FAMILY}" font-size="${FONT_SIZE}">`,
    `<title>${escapeMarkup(title)}</title>`,
    `<defs>\n${withIds(defined)}\n</defs>`,
    `<rect width="${width}" height="${height}" fill="${paint(COLORS.field)}"/>`,
    // Only the first inset, the field, draws past its box, and the ground is painted again over that.
    ...drawn.slice(0, 1).map(withIds),
    ...insets.slice(0, 1).flatMap((inset) => groundAround(inset, width, height, paint(COLORS.field))),
    ...lines.map((line) => lineMarkup(line, paint(line.color))),
    ...labels.map((label) => labelMarkup(label, paint(label.color ?? INK))),
    ...drawn.slice(1).map(withIds),
    '</svg>\n',
  ].join('\n');
}

class Definitions {
  readonly markup: string[] = [];
  private readonly ids = new Map<string, string>();
  private readonly motifs = new Map<Motif, string>();

  inset({ sprites, box: [left, top], at: [x, y] }: Inset): string {
    const content = sprites.map((sprite) => this.sprite(sprite)).join('\n');
    return `<g transform="translate(${x - left} ${y - top})">\n${content}\n</g>`;
  }

  /** Only dots, glows and plain rectangles are ever stretched. */
  private sprite({ motif, x, y, stretch, alpha = 1 }: Sprite): string {
    const opacity = alpha < 1 ? ` opacity="${short(alpha)}"` : '';
    const { sprites = [], shapes = [], raster } = motif;
    if (!stretch) {
      if (sprites.length === 0)
        return `<use xlink:href="#${this.shapesOf(motif)}" x="${x}" y="${y}"${opacity}/>`;
      const own = shapes.length > 0 ? `<use xlink:href="#${this.shapesOf(motif)}"/>` : '';
      return `<g transform="translate(${x} ${y})"${opacity}>${sprites.map((part) => this.sprite(part)).join('')}${own}</g>`;
    }
    const [[width, height], [shape]] = [stretch, shapes];
    if (!shape && raster) {
      const transform = `translate(${x} ${y}) scale(${width / raster.width} ${height / raster.height})`;
      return `<g transform="${transform}" stroke-linecap="butt"${opacity}>${dotsMarkup(raster)}</g>`;
    }
    // ImageMagick would paint a gradient black. Given both of these, it alone leaves the glow out.
    const fill = shape.glows
      ? `fill="none" style="fill:url(#${this.glow(shape.color)});fill-opacity:${short(shape.glows)}"`
      : `fill="${shape.color}"${opacity}`;
    return `<rect x="${x}" y="${y}" width="${width}" height="${height}" ${fill}/>`;
  }

  private glow(color: string): string {
    const stops = [0, 0.25, 0.5, 0.75, 1].map(
      (offset) => `<stop offset="${offset}" stop-color="${color}" stop-opacity="${short(glowAt(offset))}"/>`,
    );
    return this.define('radialGradient', stops.join(''));
  }

  private shapesOf(motif: Motif): string {
    const id = this.motifs.get(motif) ?? this.define('g', (motif.shapes ?? []).map(shapeMarkup).join(''));
    this.motifs.set(motif, id);
    return id;
  }

  private define(tag: string, content: string): string {
    const known = this.ids.get(content);
    if (known) return known;
    const id = ID_PREFIX + this.ids.size.toString(36);
    this.ids.set(content, id);
    this.markup.push(`<${tag} id="${id}">${content}</${tag}>`);
    return id;
  }
}

function groundAround({ box, at: [x, y] }: Inset, width: number, height: number, color: string): string[] {
  const [right, bottom] = [x + box[2], y + box[3]];
  const sides = [
    [0, 0, width, y],
    [0, bottom, width, height - bottom],
    [0, 0, x, height],
    [right, 0, width - right, height],
  ];
  return sides
    .filter(([, , across, down]) => across > 0 && down > 0)
    .map(
      ([left, top, across, down]) =>
        `<rect x="${left}" y="${top}" width="${across}" height="${down}" fill="${color}"/>`,
    );
}

function shapeMarkup({ points, radius, color, filled }: Shape): string {
  const [[x, y]] = points;
  if (points.every((point) => point[0] === x && point[1] === y))
    return `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" fill="${color}"/>`;
  const stroke = `stroke="${color}" stroke-width="${short(2 * radius || OVERLAP)}"`;
  return `<path d="${pathOf(points)}${filled ? 'z' : ''}" fill="${filled ? color : 'none'}" ${stroke}/>`;
}

/** A path for each color, with a stroke for each run of sites in a row. */
function dotsMarkup({ pixels, width, ground }: Raster): string {
  const paths = new Map<number, string[]>();
  const empty = ground ? pixelOf(ground) : 0;
  for (let start = 0, end = 1; start < pixels.length; start = end++) {
    const pixel = pixels[start];
    while (end % width !== 0 && pixels[end] === pixel) end++;
    if (pixel === empty) continue;
    const runs = paths.get(pixel) ?? [];
    runs.push(`M${start % width} ${Math.floor(start / width) + 0.5}h${end - start}`);
    paths.set(pixel, runs);
  }
  return [...paths]
    .map(([pixel, runs]) => `<path stroke="${colorOfPixel(pixel)}" d="${runs.join('')}"/>`)
    .join('\n');
}

function lineMarkup({ points, width, dash }: Line, color: string): string {
  const dashes = dash ? ` stroke-dasharray="${dash.join(' ')}" stroke-linecap="butt"` : '';
  return `<path d="${pathOf(points)}" fill="none" stroke="${color}" stroke-width="${width}"${dashes}/>`;
}

function labelMarkup({ text, at, align = 'start', bold, upright }: Label, color: string): string {
  const transform = `translate(${at.map(short).join(' ')})${upright ? ' rotate(-90)' : ''}`;
  const style = `text-anchor="${align === 'center' ? 'middle' : align}"${bold ? ' font-weight="bold"' : ''}`;
  return `<text transform="${transform}" fill="${color}" ${style}>${escapeMarkup(text)}</text>`;
}

export function pathOf(points: readonly Position[]): string {
  return `M${points.map((point) => point.map(short).join(',')).join(' ')}`;
}

function short(value: number): number {
  return Math.round(value * 100) / 100;
}
