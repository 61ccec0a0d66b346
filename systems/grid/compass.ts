/** 0 NW, 1 N, 2 NE, 3 E, 4 SE, 5 S, 6 SW, 7 W: one more is one place clockwise. */
export type Heading = number;
/** +1 turns clockwise, −1 counter-clockwise. */
export type Sense = 1 | -1;

export const NORTH_WEST = 0;
export const NORTH = 1;
export const NORTH_EAST = 2;
export const EAST = 3;
export const SOUTH_EAST = 4;
export const SOUTH = 5;
export const SOUTH_WEST = 6;
export const WEST = 7;
export const HEADINGS = 8;

/** One site's move along each heading. x grows east and y south. */
export const DX: readonly number[] = [-1, 0, 1, 1, 1, 0, -1, -1];
export const DY: readonly number[] = [-1, -1, -1, 0, 1, 1, 1, 0];

export function turned(heading: Heading, places: number): Heading {
  return (heading + places) & 7;
}

export function opposite(heading: Heading): Heading {
  return turned(heading, 4);
}
