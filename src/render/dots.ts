/** The whole field at one pixel a site or less, where there is room for color and nothing else. */
import { firstSite, withoutFirst } from '../../systems/index.ts';
import { LOOKS, type Look, type Picture } from '../session/picture.ts';
import { colorOf, ORGANISM_COLORS, type Coloring } from './coloring.ts';
import { COLORS } from './palette.ts';
import { over, pixelOf, Raster } from './raster.ts';

/** The opacity of a pixel that holds next to nobody. It is high so that a sparse field stays legible. */
const FAINTEST = 0.45;
/** `sums` has 16 bits for each channel, so a pixel can stand for at most this many sites across. */
export const MOST_SITES_ACROSS_A_DOT = 15;
const PIXELS = Int32Array.from(ORGANISM_COLORS, pixelOf);
const CYAN = pixelOf(COLORS.cyan);

/** For each pixel: red and blue, then green and the count. Kept between calls, as it runs to megabytes. */
let sums = new Int32Array();

/** Where a pixel holds several organisms, it takes their mean color. */
export function paintDots(picture: Picture, coloring: Coloring, scale: number): Raster {
  const { size } = picture;
  const side = Math.max(Math.round(size * Math.min(1, scale)), Math.ceil(size / MOST_SITES_ACROSS_A_DOT));
  const raster = new Raster([0, 0, side, side], COLORS.field);
  const length = side === size ? 0 : 2 * side ** 2;
  if (sums.length < length) sums = new Int32Array(length);
  const dotOf = Int32Array.from({ length: size }, (_, x) => Math.floor((x * side) / size));
  for (const look of LOOKS) addLook(raster, picture, coloring, look, dotOf);
  if (side < size) takeMeans(raster, dotOf);
  return raster;
}

function addLook(raster: Raster, picture: Picture, coloring: Coloring, look: Look, dotOf: Int32Array): void {
  const { pixels, width } = raster;
  const { size, origin, stride } = picture;
  const [sites, color, totals] = [picture.looks[look], colorOf(picture, coloring, look), sums];
  // With no room for a core, every other organism whose fever has just ended shows the core's color instead.
  const speckled = look === 'justIll' && !coloring.simplified ? 1 : 0;
  for (let y = 0; y < size; y++) {
    const west = origin + y * stride;
    const row = dotOf[y] * width;
    for (let word = west >> 5; word <= (west + size - 1) >> 5; word++) {
      for (let bits = sites[word]; bits !== 0; bits = withoutFirst(bits)) {
        const site = firstSite(word, bits);
        const at = row + dotOf[site - west];
        const pixel =
          typeof color !== 'number' ? PIXELS[color(site)] : speckled & (site ^ y) ? CYAN : PIXELS[color];
        if (width === size) pixels[at] = pixel;
        else {
          totals[2 * at] += pixel & 0xff00ff;
          totals[2 * at + 1] += ((pixel >>> 8) & 0xff) | 0x10000;
        }
      }
    }
  }
}

function takeMeans({ pixels, width }: Raster, dotOf: Int32Array): void {
  const totals = sums;
  // Pixels cover unequal numbers of sites, and treating them as equal would draw a plaid pattern over the field.
  const shareOfSite = new Float32Array(width);
  for (const dot of dotOf) shareOfSite[dot]++;
  shareOfSite.forEach((sites, dot) => (shareOfSite[dot] = 1 / sites));
  for (let y = 0, at = 0; y < width; y++) {
    for (let x = 0; x < width; x++, at++) {
      const count = totals[2 * at + 1] >>> 16;
      if (count === 0) continue;
      const each = 1 / count;
      const cover = 255.5 * (FAINTEST + (1 - FAINTEST) * count * shareOfSite[x] * shareOfSite[y]);
      const red = (totals[2 * at] & 0xffff) * each + 0.5;
      const green = (totals[2 * at + 1] & 0xffff) * each + 0.5;
      const blue = (totals[2 * at] >>> 16) * each + 0.5;
      pixels[at] = over(pixels[at], (blue << 16) | (green << 8) | red, cover | 0);
    }
  }
  totals.fill(0);
}
