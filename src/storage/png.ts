import { encode } from 'fast-png';
import type { Pixels } from '../render/still.ts';

/** Encodes our own pixels, since a browser that resists fingerprinting garbles what is read from a canvas. */
export function encodePng(pixels: Pixels): Uint8Array<ArrayBuffer> {
  return encode(pixels) as Uint8Array<ArrayBuffer>;
}
