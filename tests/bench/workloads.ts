import { DEFAULT_RULES, type Point, type Rules, type Setup } from '../../systems/index.ts';

/** A 30% soup under the default rules has jammed by this Step. */
export const JAMMED_AT = 60;
/** By this Step its population has stopped swinging. */
export const SETTLED_AT = 400;

export function soup(size: number, rules: Partial<Rules> = {}, density = 0.3): Setup {
  const opening = { size, compassSeed: 1, soup: { worldSeed: 1, density } };
  return { opening, edges: 'torus', rules: { ...DEFAULT_RULES, ...rules }, mods: [], off: [] };
}

/** Dense enough to be one body, with a fever that outlasts the measurement. It moves in every Step. */
export const ONE_BODY = soup(1024, { duration: 255 }, 0.6);
export const LIVELY = soup(1024, { life: 'B7/S01234', threshold: 5, duration: 30, break: 1 }, 0.25);

const blocks = Array.from({ length: 200 }, (_, at): Point => {
  const block = at >> 2;
  return [50 + 100 * (block % 10) + (at & 1), 100 + 200 * Math.floor(block / 10) + ((at >> 1) & 1)];
});
export const FIFTY_BLOCKS: Setup = { ...soup(1024), opening: { size: 1024, compassSeed: 1, cells: blocks } };
