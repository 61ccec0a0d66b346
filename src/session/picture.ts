import { has, type Digits, type Heading, type Plane, type Point } from '../../systems/index.ts';

/** How an organism looks. `justIll` is recovering from a fever that ended in the last Step. */
export const LOOKS = ['ordinary', 'newborn', 'infected', 'recovering', 'justIll'] as const;
export type Look = (typeof LOOKS)[number];

/** Added to a heading in a picture's compasses. Neither is, while the interval holds every compass still. */
export const CLOCKWISE = 8;
export const COUNTER_CLOCKWISE = 16;

/** The two layers that cost time for every organism. Each is taken unless it is turned off. */
export interface PictureOptions {
  readonly compasses?: boolean;
  readonly bodies?: boolean;
}

/** The selected organism's body, as the next Step will find it. */
export interface PicturedBody {
  readonly members: Plane;
  /** `null` when resting. */
  readonly direction: Heading | null;
  readonly obstacles: Plane;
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

  // From the next Step.
  readonly members: Plane;
  /** The members of bodies that do not rest. */
  readonly proposing: Plane;
  readonly nextDirections: Digits;
  readonly selectedBody: PicturedBody | null;

  /** By site: the heading, plus CLOCKWISE or COUNTER_CLOCKWISE. */
  readonly compasses: Uint8Array | null;
  /** By site: a number that the members of a body share, and keep while it moves. */
  readonly bodyShades: Uint8Array | null;
}

/** The buffers that a worker can hand over instead of copying. */
export function buffersOf(part: object): ArrayBufferLike[] {
  if (ArrayBuffer.isView(part)) return [part.buffer];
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
