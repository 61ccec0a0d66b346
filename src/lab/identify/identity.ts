import { MAX_SIZE, type Organism, type Point } from '../../../systems/index.ts';

/** A Step reaches one site, so a ring of empty sites keeps the window's edge from ever mattering. */
export const WIDEST = MAX_SIZE - 2;

export interface Cycle {
  readonly kind: 'still' | 'oscillates' | 'orbits' | 'drifts';
  /** False when the cycle has both births and fever, or depends on a mod: it has repeated so far, and that is all. */
  readonly proved: boolean;
  /** Set if a mod uses chance in it, or has not promised to be `uniform`. */
  readonly dependsOnMod?: true;
  readonly period: number;
  /** How far east, and how far south, it goes in one period. */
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

/** What becomes of a specimen as one whole, with the number of Steps that were watched. */
export type Verdict = Conclusion & { readonly steps: number };

/** Separate objects that never meet, and do not all travel together. */
export interface Settlement extends NoCycle, Pick<Cycle, 'proved' | 'dependsOnMod' | 'after'> {
  readonly kind: 'settles';
  /** At the generation `after`. */
  readonly population: number;
}

/** At least one object keeps emitting. The period and displacement are the first one's. */
export interface Emitting
  extends Pick<Cycle, 'proved' | 'dependsOnMod' | 'after'>, Pick<Thing, 'period' | 'dx' | 'dy'> {
  readonly kind: 'emits';
}

/** One sort of object. */
export interface Thing {
  /** The same for every rotation, reflection and phase under these rules, and the same as Find gives. */
  readonly id: string;
  /** What Life calls it, if it is well known. */
  readonly name: string | null;
  /** Only something that is emitted `dies`. */
  readonly kind: Cycle['kind'] | 'emits' | 'dies';
  /** These three are `null` for what never repeats. */
  readonly period: number | null;
  readonly dx: number | null;
  readonly dy: number | null;
  /** Its phase with the fewest, turned as it was seen, and moved to (0, 0). */
  readonly organisms: readonly Organism[];
}

export interface Emission extends Thing {
  /** The Steps from one to the next: a mean, if its source has no period. */
  readonly every: number;
}

/** All the objects of one sort. The picture and displacement are the first one's. */
export interface Tally extends Thing {
  readonly count: number;
  /** How many go each way, with the displacement in one period. Empty for what stays. */
  readonly courses: readonly { readonly dx: number; readonly dy: number; readonly count: number }[];
  readonly emits: readonly Emission[];
}

/** What Identify answers. `objects` has those that emit first, and then the commonest. */
export type Identity = (Conclusion | Settlement | Emitting) & {
  /** The Steps that were watched. */
  readonly steps: number;
  readonly objects: readonly Tally[];
};

export const NO_CYCLE = { period: null, dx: null, dy: null };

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
