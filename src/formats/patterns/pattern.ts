import type { Grid } from '../life-rule.ts';

export type Site = [x: number, y: number];

/** What a pattern file holds. */
export interface Pattern extends Grid {
  /** The living cells, with their bounding box at 0, 0, sorted by y and then x. */
  cells: Site[];
  width: number;
  height: number;
  /** The file's rule as `B3/S23`, or null if it names none. */
  life: string | null;
  /** The site of the bounding box's top-left corner, if the file gives both a grid and a place on it. */
  position?: Site;
  name?: string;
  comments: string[];
  /** Something that whoever opened the file must be told. */
  notice?: string;
}

/** Golly's coordinates start in the middle: this is the first row and column of a centered span. */
export function centeredStart(span: number): number {
  return 0 - Math.floor(span / 2);
}
