import {
  has,
  type Column,
  type DeclaredColumn,
  type Digits,
  type Heading,
  type Plane,
  type Point,
  type Rules,
} from '../../systems/index.ts';

/** How an organism looks. `justIll` is recovering from a fever that ended in the last Step. */
export const LOOKS = ['ordinary', 'newborn', 'infected', 'recovering', 'justIll'] as const;
export type Look = (typeof LOOKS)[number];

/** One of these two is added to a heading in a picture's compasses, unless the interval is 0 and no compass turns. */
export const CLOCKWISE = 8;
export const COUNTER_CLOCKWISE = 16;

/** The layers that cost time for every organism. The first two are taken unless they are turned off. */
export interface PictureOptions {
  readonly compasses?: boolean;
  readonly bodies?: boolean;
  readonly feverAges?: boolean;
  /** The name of one of the rulebook's columns. */
  readonly column?: string;
}

/** One column of a component. `lowest` and `highest` take in the living, and any picture that shares its scale. */
export interface ColumnValues extends Pick<DeclaredColumn, 'name' | 'isWhole' | 'oneOf'> {
  /** Empty in a future that lacks the column. */
  readonly bySite: Column;
  readonly lowest: number;
  readonly highest: number;
}

/** The selected organism's body, as the next Step will find it. */
export interface PicturedBody {
  readonly members: Plane;
  /** `null` when resting. */
  readonly direction: Heading | null;
  readonly obstacles: Plane;
  /** By heading, the votes of those born in the last Step. */
  readonly joining: readonly number[];
}

/** Those who fell ill in the last Step, at the sites where they stood before it. */
export interface Outbreak {
  readonly sites: readonly number[];
  /** For each, in rising order: how many contacts lay between it and a source of the fever. */
  readonly distances: readonly number[];
}

/** Where a Step leaves an organism. */
export interface ForecastStep {
  readonly x: number;
  readonly y: number;
  /** `null` if it stays. */
  readonly direction: Heading | null;
  /** Whether it spends the Step on its break. */
  readonly recovering: boolean;
}

export interface Forecast {
  /** From the next Step on. */
  readonly steps: readonly ForecastStep[];
  /** Whether it dies in the Step after those. */
  readonly dies: boolean;
}

/** One move in a trail, from the site at x, y, made `age` Steps before the last. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly direction: Heading;
  readonly age: number;
}

/** All that the stage needs to draw one moment. It keeps the engine's bit planes, which copy in no time. */
export interface Picture {
  readonly size: number;
  readonly wraps: boolean;
  /** The site at x, y is `origin + y * stride + x`. */
  readonly origin: number;
  readonly stride: number;
  readonly alive: Plane;
  /** Every organism is in exactly one of these. */
  readonly looks: Readonly<Record<Look, Plane>>;

  // From the last Step.
  readonly arrived: Plane;
  readonly blocked: Plane;
  /** What stopped the blocked. */
  readonly obstacles: Plane;
  /** Which way the arrived came and the blocked tried to go, at the sites where they now stand. */
  readonly lastDirections: Digits;
  readonly outbreak: Outbreak;

  // From the next Step.
  readonly members: Plane;
  /** The members of bodies that do not rest. */
  readonly proposing: Plane;
  /** The members of those bodies that nothing will stop. */
  readonly moving: Plane;
  readonly nextDirections: Digits;
  /** Where somebody will be born. Like the compasses, it is taken only for a close look. */
  readonly comingBirths: Plane | null;
  readonly hasSelection: boolean;
  readonly selectedBody: PicturedBody | null;

  // From further off. A world alone has none of them: see trails.ts, forecast.ts and fever-ages.ts.
  /** The moves of the last `steps` Steps: trail by trail, largest body first, and in each the latest first. */
  readonly trails: { readonly steps: number; readonly legs: readonly Leg[] };
  readonly forecast: Forecast | null;
  /** By site: how many Steps ago the fever began, for those who look infected or just ill. */
  readonly feverAges?: Uint8Array | null;

  /** By site: the heading, plus CLOCKWISE or COUNTER_CLOCKWISE. */
  readonly compasses: Uint8Array | null;
  /** By site: a number that the members of a body share, and keep while it moves. */
  readonly bodyShades: Uint8Array | null;
  readonly columnValues?: ColumnValues | null;
}

export function compassOf(heading: Heading, sense: number, { interval }: Rules): number {
  return heading | (interval === 0 ? 0 : sense > 0 ? CLOCKWISE : COUNTER_CLOCKWISE);
}

/** The buffers that a worker can hand over instead of copying. */
export function buffersOf(part: object): ArrayBufferLike[] {
  if (ArrayBuffer.isView(part)) return [part.buffer];
  if (Array.isArray(part) && !ArrayBuffer.isView(part[0])) return [];
  return Object.values(part).flatMap((inner) => (inner instanceof Object ? buffersOf(inner) : []));
}

export function siteIn({ origin, stride }: Picture, x: number, y: number): number {
  return origin + y * stride + x;
}

export function pointIn({ origin, stride }: Picture, site: number): Point {
  return [(site - origin) % stride, Math.floor((site - origin) / stride)];
}

export function isAliveAt(picture: Picture, [x, y]: Point): boolean {
  return has(picture.alive, siteIn(picture, x, y));
}
