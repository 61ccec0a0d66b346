/** Turning and mirroring, for sites and compasses alike. */
import { HEADINGS, NORTH, turned, type Heading, type Sense } from './compass.ts';
import type { Point } from './field.ts';

/** West is swapped for east if `flip` is set. Then come `turns` quarter turns clockwise, 0 to 3. */
export interface Orientation {
  readonly flip: boolean;
  readonly turns: number;
}

export const QUARTER_TURN: Orientation = { flip: false, turns: 1 };
/** West for east. */
export const FLIP_ACROSS: Orientation = { flip: true, turns: 0 };
/** North for south. */
export const FLIP_DOWN: Orientation = { flip: true, turns: 2 };

type Extent = readonly [width: number, height: number];

/** The one orientation that does what these two do in turn. */
export function combined(first: Orientation, second: Orientation): Orientation {
  const turns = second.turns + (second.flip ? 4 - first.turns : first.turns);
  return { flip: first.flip !== second.flip, turns: turns % 4 };
}

export function orientedExtent([width, height]: Extent, { turns }: Orientation): Extent {
  return turns % 2 === 0 ? [width, height] : [height, width];
}

/** Where a point of a box ends up. Both points count from the box's north-west corner. */
export function orientedPoint(
  [fromX, y]: Point,
  [width, height]: Extent,
  { flip, turns }: Orientation,
): Point {
  const x = flip ? width - 1 - fromX : fromX;
  if (turns === 0) return [x, y];
  if (turns === 1) return [height - 1 - y, x];
  return turns === 2 ? [width - 1 - x, height - 1 - y] : [y, width - 1 - x];
}

/** A mirror image turns the other way, so a flip reverses the sense too. */
export function orientedCompass(
  heading: Heading,
  sense: Sense,
  { flip, turns }: Orientation,
): [Heading, Sense] {
  const places = (turns * HEADINGS) / 4;
  return flip ? [turned(2 * NORTH - heading, places), -sense as Sense] : [turned(heading, places), sense];
}

export function orientedOrganism<One extends { x: number; y: number; heading: Heading; sense: Sense }>(
  organism: One,
  box: Extent,
  orientation: Orientation,
): One {
  const [x, y] = orientedPoint([organism.x, organism.y], box, orientation);
  const [heading, sense] = orientedCompass(organism.heading, organism.sense, orientation);
  return { ...organism, x, y, heading, sense };
}
