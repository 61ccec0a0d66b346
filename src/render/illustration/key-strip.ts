import type { ColumnValues } from '../../session/picture.ts';
import type { Pixels } from '../still.ts';
import { illustrateKey } from './of-field.ts';
import { paintIllustration } from './pixels.ts';

/** The key to the colors of a column, to go under the frames of a clip. It is painted at twice the size, as figures are. */
export function paintKeyStrip(values: ColumnValues, width: number): Pixels {
  const large = paintIllustration(illustrateKey(values, 2 * width));
  const [height, row] = [large.height >> 1, 4 * large.width];
  const data = new Uint8ClampedArray(4 * width * height).map((_, at) => {
    const [pixel, channel] = [at >> 2, at & 3];
    const from = 2 * row * Math.floor(pixel / width) + 8 * (pixel % width) + channel;
    return (
      (large.data[from] + large.data[from + 4] + large.data[from + row] + large.data[from + row + 4]) / 4
    );
  });
  return { width, height, data };
}

/** Both have the same width. */
export function stacked(top: Pixels, bottom: Pixels): Pixels {
  const data = new Uint8ClampedArray(top.data.length + bottom.data.length);
  data.set(top.data);
  data.set(bottom.data, top.data.length);
  return { width: top.width, height: top.height + bottom.height, data };
}
