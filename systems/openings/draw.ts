/** The game's only randomness: a hash of seed, site and draw number, the same on every machine. */

export const COMPASS_SALT = 0x434f4d50;
export const WORLD_SALT = 0x574f524c;
export const MOD_SALT = 0x4d4f4453;
export const MAX_SEED = 2 ** 32 - 1;

/** An unsigned 32-bit number. */
export function draw(seed: number, salt: number, x: number, y: number, n: number): number {
  return mix(mix(mix(seed ^ salt) ^ ((y << 16) + x)) ^ n) >>> 0;
}

/** The MurmurHash3 finalizer. */
export function mix(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
