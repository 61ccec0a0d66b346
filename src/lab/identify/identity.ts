import type { Point } from '../../../systems/index.ts';

export interface Cycle {
  readonly kind: 'still' | 'oscillates' | 'orbits' | 'drifts';
  /** False when the cycle has both births and fever, or depends on a mod: it has repeated so far, and that is all. */
  readonly proved: boolean;
  /** Set if a mod uses chance in it, or has not promised to be `uniform`. */
  readonly dependsOnMod?: true;
  readonly period: number;
  readonly dx: number;
  readonly dy: number;
  /** The Steps taken before the cycle began. */
  readonly after: number;
}

interface NoCycle {
  readonly period: null;
  readonly dx: null;
  readonly dy: null;
}

export interface Extinction extends NoCycle {
  readonly kind: 'dies';
  /** False if a mod could yet put someone on the empty plane. */
  readonly proved: boolean;
  readonly dependsOnMod?: true;
  /** The Steps taken until nothing was left. */
  readonly after: number;
}

export interface Unknown extends NoCycle {
  readonly kind: 'unknown';
  readonly proved: false;
  /** `limit`: out of Steps. `outgrown`: too wide for the largest field. `b0`: the empty plane itself is born. */
  readonly reason: 'limit' | 'outgrown' | 'b0';
}

export type Conclusion = Cycle | Extinction | Unknown;

/** What Identify answers, with the number of Steps that it watched. */
export type Identity = Conclusion & { readonly steps: number };

const NO_CYCLE = { period: null, dx: null, dy: null };

export function death(after: number, dependsOnMod = false): Extinction {
  return { kind: 'dies', proved: !dependsOnMod, ...NO_CYCLE, after, ...(dependsOnMod && { dependsOnMod }) };
}

export function unknown(reason: Unknown['reason']): Unknown {
  return { kind: 'unknown', proved: false, ...NO_CYCLE, reason };
}

export function kindOfCycle(period: number, [dx, dy]: Point, bodiesMove: boolean): Cycle['kind'] {
  if (dx !== 0 || dy !== 0) return 'drifts';
  if (bodiesMove) return 'orbits';
  return period === 1 ? 'still' : 'oscillates';
}

export function shiftBetween(from: Point, to: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}
