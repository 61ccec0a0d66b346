/**
 * Every component is one byte an entity, so a 32-bit number holds it for a quad: four entities in a row.
 * These work on the four bytes at once, and never let one spill into the next. A flag is a byte of 0 or 1.
 */
export const QUAD = 4;

export function quadOf(entity: number): number {
  return entity >> 2;
}

/** The quads that hold any of `entities`, in order. */
export function listQuads(entities: ArrayLike<number>): Int32Array {
  let highest = 0;
  for (let at = 0; at < entities.length; at++) highest = Math.max(highest, entities[at]);
  const quads = new Int32Array(quadOf(highest) + 1);
  for (let at = 0; at < entities.length; at++) quads[quadOf(entities[at])] = 1;
  let count = 0;
  for (let quad = 0; quad < quads.length; quad++) if (quads[quad] === 1) quads[count++] = quad;
  return quads.subarray(0, count);
}

/** The same component, indexed by quad. */
export function byQuad(component: Uint8Array | Int8Array): Int32Array {
  return new Int32Array(component.buffer);
}

export function inEach(byte: number): number {
  return Math.imul(byte, 0x01010101);
}

/** Flags the bytes that are not 0. */
export function running(bytes: number): number {
  return ((((bytes & 0x7f7f7f7f) + 0x7f7f7f7f) | bytes) >>> 7) & 0x01010101;
}

export function equal(bytes: number, others: number): number {
  return running(bytes ^ others) ^ 0x01010101;
}

/** `byte` where flagged, and 0 elsewhere. */
export function where(flags: number, byte: number): number {
  return Math.imul(flags, byte);
}

export function countUp(bytes: number, flags: number): number {
  return ((bytes & 0x7f7f7f7f) + flags) ^ (bytes & 0x80808080);
}

/** Each byte that is not 0 drops by one. */
export function countDown(bytes: number): number {
  return (bytes - running(bytes)) | 0;
}

/** The flagged headings turn one place in their senses. Seven places clockwise are one the other way. */
export function turnHeadings(headings: number, senses: number, flags: number): number {
  return (headings + (senses & where(flags, 7))) & 0x07070707;
}
