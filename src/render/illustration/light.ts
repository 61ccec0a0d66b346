/** The stage's colors for a white ground. An illustration is described once, for the dark stage, and recolored here. */
import type { Motif, Sprite } from '../drawing.ts';
import { BODY_COLORS, COLORS, HEADING_COLORS, mixColors } from '../palette.ts';
import { pixelOf, Raster } from '../raster.ts';

/** Life is lighter than the infected, so that they differ in a gray print too. Any other color is `deepened`. */
const LIGHT = {
  field: '#ffffff',
  grid: '#e9edf0',
  lime: '#5c9e12',
  cyan: '#0769a8',
  amber: '#d96a00',
  cream: '#6b5423',
  coral: '#d6281e',
  gold: '#b08600',
  pink: '#e0309f',
  pale: '#16232b',
  white: '#000000',
  muted: '#4d5a64',
  gray: '#88939c',
};
const LIGHT_HEADINGS = [
  '#4f9a14',
  '#a88b00',
  '#d96a00',
  '#d6281e',
  '#b02590',
  '#5636d6',
  '#0f6fd6',
  '#008f80',
];
/** The least contrast with white that WCAG asks of a graphic is 3. */
const LEAST_CONTRAST = 3.2;
/** A color that differs from a faded one by no more than this, in steps of 255, counts as that color. */
const ROUNDING = 1.5;

const PAIRS = new Map<string, string>([
  ...Object.entries(COLORS).map(
    ([name, color]) => [color, LIGHT[name as keyof typeof LIGHT] ?? deepened(color)] as const,
  ),
  ...HEADING_COLORS.map((color, heading) => [color, LIGHT_HEADINGS[heading]] as const),
  ...BODY_COLORS.map((color) => [color, deepened(color)] as const),
]);

/** A palette color that is `faded` into the dark field fades as far into the white one. */
export function onLight(color: string): string {
  const known = PAIRS.get(color);
  if (known) return known;
  const field = channelsOf(COLORS.field);
  const aboveField = (other: string): number[] => channelsOf(other).map((value, at) => value - field[at]);
  const wanted = aboveField(color);
  let nearest = { miss: ROUNDING, color: deepened(color) };
  for (const [dark, light] of PAIRS) {
    const full = aboveField(dark);
    const strength = Math.hypot(...wanted) / Math.hypot(...full);
    const miss = Math.hypot(...wanted.map((value, at) => value - strength * full[at]));
    if (strength <= 1 && miss < nearest.miss)
      nearest = { miss, color: mixColors(LIGHT.field, light, strength) };
  }
  return nearest.color;
}

/** Without the glows, which on paper would only be smudges. */
export function spritesOnLight(sprites: readonly Sprite[], done = new Map<Motif, Motif>()): Sprite[] {
  const recolored = ({ sprites: parts, shapes, raster }: Motif): Motif =>
    raster && !parts && !shapes
      ? { raster: rasterOnLight(raster) }
      : {
          sprites: spritesOnLight(parts ?? [], done),
          shapes: shapes?.map((shape) => ({ ...shape, color: onLight(shape.color) })),
        };
  return sprites
    .filter(({ motif }) => !motif.shapes?.[0]?.glows)
    .map((sprite) => {
      const motif = done.get(sprite.motif) ?? recolored(sprite.motif);
      done.set(sprite.motif, motif);
      return { ...sprite, motif };
    });
}

export function colorOfPixel(pixel: number): string {
  return hexOf([pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff]);
}

function contrastWithWhite(color: string): number {
  const [red, green, blue] = channelsOf(color).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

function rasterOnLight({ left, top, width, height, pixels }: Raster): Raster {
  const raster = new Raster([left, top, width, height]);
  const light = new Map([...new Set(pixels)].map((pixel) => [pixel, pixelOf(onLight(colorOfPixel(pixel)))]));
  raster.pixels.set(pixels.map((pixel) => pixel && (light.get(pixel) ?? 0)));
  return raster;
}

/** The same hue, more saturated, and dark enough to stand on white. */
function deepened(color: string): string {
  let deep = hexOf(channelsOf(color).map((value) => Math.round(value ** 2 / 255)));
  while (contrastWithWhite(deep) < LEAST_CONTRAST) deep = mixColors(deep, LIGHT.white, 0.05);
  return deep;
}

function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

function hexOf(channels: readonly number[]): string {
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
