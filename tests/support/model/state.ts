/** The model is the rules written the slow, plain way. It takes only types from the engine. */
import type { Edges, Evidence, Opening, Rules, Traits } from '../../../systems/index.ts';

/** A site is y × size + x. */
export interface Model {
  opening: Opening;
  edges: Edges;
  rules: Rules;
  mods?: readonly string[];
  off?: readonly string[];
  generation: number;
  organisms: Map<number, Traits>;
  draws: Map<number, number>;
  evidence: Map<number, Evidence>;
}

// prettier-ignore
const MOVES = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]];

export function siteOf({ opening: { size } }: Model, x: number, y: number): number {
  return y * size + x;
}

export function xyOf({ opening: { size } }: Model, site: number): [number, number] {
  return [site % size, Math.floor(site / size)];
}

export function allSites({ opening: { size } }: Model): number[] {
  return Array.from({ length: size * size }, (_, site) => site);
}

/** `null` past a bounded edge. */
export function siteAhead(model: Model, site: number, heading: number): number | null {
  const { size } = model.opening;
  const [fromX, fromY] = xyOf(model, site);
  const [x, y] = [fromX + MOVES[heading][0], fromY + MOVES[heading][1]];
  if (model.edges === 'bounded' && (x < 0 || y < 0 || x >= size || y >= size)) return null;
  return siteOf(model, (x + size) % size, (y + size) % size);
}

export function livingNeighbors(model: Model, site: number): number[] {
  return MOVES.map((_, heading) => siteAhead(model, site, heading)).filter(
    (neighbor): neighbor is number => neighbor !== null && model.organisms.has(neighbor),
  );
}

export function draw(seed: number, salt: number, x: number, y: number, n: number): number {
  return Number(mix(mix(mix(BigInt(seed) ^ BigInt(salt)) ^ BigInt(y * 65536 + x)) ^ BigInt(n)));
}

export function mix(value: bigint): bigint {
  let hash = value ^ (value >> 16n);
  hash = BigInt.asUintN(32, hash * 0x85ebca6bn);
  hash ^= hash >> 13n;
  hash = BigInt.asUintN(32, hash * 0xc2b2ae35n);
  return hash ^ (hash >> 16n);
}

export function drawNewborn(model: Model, site: number): Traits {
  const taken = model.draws.get(site) ?? 0;
  model.draws.set(site, taken + 1);
  const drawn = draw(model.opening.compassSeed, 0x434f4d50, ...xyOf(model, site), taken);
  return { heading: drawn % 8, sense: drawn % 16 >= 8 ? 1 : -1, turn: 0, infection: 0, break: 0 };
}
