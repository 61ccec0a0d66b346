/** Draws a whole field at one pixel a site or less, where there is room for color and nothing else. */
import { firstSite, withoutFirst } from '../../systems/index.ts';
import type { Picture } from '../session/picture.ts';
import { coatsOf, type Coat, type Coloring } from './coloring.ts';
import { INKS } from './palette.ts';
import type { Raster } from './raster.ts';

/** The opacity of a pixel that holds next to nobody. It is high so that a sparse field stays legible. */
const FAINTEST = 0.45;
/** The sums have 16 bits for each channel, so a pixel can stand for at most this many sites across. */
export const MOST_SITES_ACROSS_A_DOT = 15;

/** For each pixel: red and blue, then green and the count. Kept between calls, as it runs to megabytes. */
let sums = new Int32Array();

/** The raster is square and no wider than the field. Each pixel takes the mean color of its organisms. */
export function paintDots(raster: Raster, picture: Picture, coloring: Coloring): void {
  const { pixels, width } = raster;
  const oneToOne = width === picture.size;
  const length = oneToOne ? 0 : 2 * pixels.length;
  if (sums.length !== length) sums = new Int32Array(length);
  const pixelOf = Int32Array.from({ length: picture.size }, (_, x) => Math.floor((x * width) / picture.size));
  pixels.fill(0);
  for (const coat of coatsOf(picture, coloring)) addCoat(raster, picture, coat, pixelOf);
  if (!oneToOne) takeMeans(raster, pixelOf);
}

function addCoat({ pixels, width }: Raster, picture: Picture, coat: Coat, pixelOf: Int32Array): void {
  const { size, origin, stride } = picture;
  const { sites, ink: inkOrInks } = coat;
  const totals = sums;
  // With no room for a core, every other organism that was just ill shows the core's color instead.
  const speckled = coat.look === 'justIll' ? 1 : 0;
  for (let y = 0; y < size; y++) {
    const west = origin + y * stride;
    const row = pixelOf[y] * width;
    for (let word = west >> 5; word <= (west + size - 1) >> 5; word++) {
      for (let bits = sites[word]; bits !== 0; bits = withoutFirst(bits)) {
        const site = firstSite(word, bits);
        const at = row + pixelOf[site - west];
        const ink =
          typeof inkOrInks !== 'number' ? inkOrInks(site) : speckled & (site ^ y) ? INKS.cyan : inkOrInks;
        if (width === size) pixels[at] = ink;
        else {
          totals[2 * at] += ink & 0xff00ff;
          totals[2 * at + 1] += ((ink >>> 8) & 0xff) | 0x10000;
        }
      }
    }
  }
}

function takeMeans({ pixels, width }: Raster, pixelOf: Int32Array): void {
  const totals = sums;
  // Pixels hold unequal numbers of sites, which would show as a plaid if they were taken for equal.
  const shareOfSite = new Float32Array(width);
  for (const pixel of pixelOf) shareOfSite[pixel]++;
  shareOfSite.forEach((sites, pixel) => (shareOfSite[pixel] = 1 / sites));
  for (let y = 0, at = 0; y < width; y++) {
    for (let x = 0; x < width; x++, at++) {
      const count = totals[2 * at + 1] >>> 16;
      if (count === 0) continue;
      const each = 1 / count;
      const alpha = 255.5 * (FAINTEST + (1 - FAINTEST) * count * shareOfSite[x] * shareOfSite[y]);
      const red = (totals[2 * at] & 0xffff) * each + 0.5;
      const green = (totals[2 * at + 1] & 0xffff) * each + 0.5;
      const blue = (totals[2 * at] >>> 16) * each + 0.5;
      pixels[at] = (alpha << 24) | (blue << 16) | (green << 8) | red;
    }
  }
  totals.fill(0);
}
