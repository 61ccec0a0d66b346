/** A piece of a field that is off the field: a copy, a stamp or a pasted pattern. */
import {
  orientedExtent,
  orientedOrganism,
  orientedPoint,
  type Composition,
  type Edit,
  type Organism,
  type Orientation,
  type Point,
  type Rectangle,
  type RulebookChoice,
  type Rules,
  type Traits,
} from '../../systems/index.ts';
import { fitOrganisms } from '../formats/scenario.ts';
import { ontoField, type FieldShape } from './brush.ts';

/** Sites count from the north-west corner. */
export interface Stamp extends Partial<RulebookChoice> {
  readonly width: number;
  readonly height: number;
  /** Painted, so each takes its compass from the site that it lands on. */
  readonly cells: readonly Point[];
  /** Placed with their compasses and clocks. */
  readonly organisms: readonly Organism[];
  readonly name?: string;
  /** The rules under which, with just its `mods` and `off`, it does what its name says. */
  readonly rules?: Partial<Rules>;
}

/** Trimmed to the bounding box. */
export function stampOfCells(cells: readonly Point[], organisms: readonly Organism[] = []): Stamp {
  const box = boundsOf(sitesOfStamp({ cells, organisms }));
  const [left, top] = box;
  return { ...stampOfArea(box, organisms), cells: cells.map(([x, y]) => [x - left, y - top]) };
}

/** The organisms of a rectangle, empty margin and all. */
export function stampOfArea([left, top, width, height]: Rectangle, organisms: readonly Organism[]): Stamp {
  const moved = organisms.map((organism) => ({ ...organism, x: organism.x - left, y: organism.y - top }));
  return { width, height, cells: [], organisms: moved };
}

export function sitesOfStamp({ cells, organisms }: Pick<Stamp, 'cells' | 'organisms'>): Point[] {
  return [...cells, ...organisms.map(({ x, y }): Point => [x, y])];
}

export function boundsOf(sites: readonly Point[]): Rectangle {
  if (sites.length === 0) return [0, 0, 1, 1];
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of sites) {
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  return [left, top, right - left + 1, bottom - top + 1];
}

export function orientedStamp(stamp: Stamp, orientation: Orientation): Stamp {
  const box = [stamp.width, stamp.height] as const;
  const [width, height] = orientedExtent(box, orientation);
  const cells = stamp.cells.map((cell) => orientedPoint(cell, box, orientation));
  const organisms = stamp.organisms.map((organism) => orientedOrganism(organism, box, orientation));
  return { ...stamp, width, height, cells, organisms };
}

/** Where a stamp's corner goes when its middle is held over a site. */
export function cornerUnder({ width, height }: Stamp, [x, y]: Point): Point {
  return [x - ((width - 1) >> 1), y - ((height - 1) >> 1)];
}

/** The edits that put a stamp down, to be sent as one action. What hangs over a bounded edge is left out; on a torus it wraps. */
export function editsToPlace(
  stamp: Stamp,
  [left, top]: Point,
  shape: FieldShape & Composition,
  traits?: Partial<Traits>,
): Edit[] {
  const land = (x: number, y: number): Point[] =>
    // A stamp larger than the field would wrap onto itself.
    x < shape.size && y < shape.size ? ontoField([[left + x, top + y]], shape) : [];
  const sites = stamp.cells.flatMap(([x, y]) => land(x, y));
  const place = fitOrganisms(stamp.organisms, shape).flatMap((organism) => {
    // The interval may have been shortened since the copy was made.
    const turn = organism.turn < shape.rules.interval ? organism.turn : 0;
    return land(organism.x, organism.y).map(([x, y]) => ({ ...organism, x, y, turn }));
  });
  return [
    ...(sites.length > 0 ? [{ brush: { tool: 'paint', sites, ...(traits && { traits }) } } as const] : []),
    ...(place.length > 0 ? [{ place }] : []),
  ];
}
