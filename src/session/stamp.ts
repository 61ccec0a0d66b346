/** A piece of a field that is off the field: a copy, a stamp or a pasted pattern. */
import {
  HEADINGS,
  NORTH,
  turned,
  WEST,
  type Edit,
  type Heading,
  type Organism,
  type Point,
  type Rectangle,
  type Rules,
  type Sense,
  type Traits,
} from '../../systems/index.ts';
import { ontoField, type Board } from './brush.ts';

/** Sites count from the north-west corner. */
export interface Stamp {
  readonly width: number;
  readonly height: number;
  /** Painted, so each takes its compass from the site that it lands on. */
  readonly cells: readonly Point[];
  /** Placed with their compasses and clocks. */
  readonly organisms: readonly Organism[];
  readonly name?: string;
  /** The rules under which it does what its name says. */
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

/** A quarter turn clockwise. */
export function rotated(stamp: Stamp): Stamp {
  const turnedStamp = mapped(
    stamp,
    (x, y) => [stamp.height - 1 - y, x],
    (heading) => turned(heading, 2),
    1,
  );
  return { ...turnedStamp, width: stamp.height, height: stamp.width };
}

/** West for east. A mirror image turns the other way, so senses are reversed too. */
export function flippedAcross(stamp: Stamp): Stamp {
  return mapped(stamp, (x, y) => [stamp.width - 1 - x, y], mirrorAbout(NORTH), -1);
}

/** North for south. */
export function flippedDown(stamp: Stamp): Stamp {
  return mapped(stamp, (x, y) => [x, stamp.height - 1 - y], mirrorAbout(WEST), -1);
}

/** Where a stamp's corner goes when its middle is held over a site. */
export function cornerUnder({ width, height }: Stamp, [x, y]: Point): Point {
  return [x - ((width - 1) >> 1), y - ((height - 1) >> 1)];
}

/** The edits that put a stamp down. What hangs over a bounded edge is left out; on a torus it wraps. */
export function editsToPlace(
  stamp: Stamp,
  [left, top]: Point,
  board: Board & { readonly rules: Rules },
  traits?: Partial<Traits>,
): Edit[] {
  const land = (x: number, y: number): Point[] =>
    // A stamp larger than the field would wrap onto itself.
    x < board.size && y < board.size ? ontoField([[left + x, top + y]], board) : [];
  const sites = stamp.cells.flatMap(([x, y]) => land(x, y));
  const place = stamp.organisms.flatMap((organism) => {
    // The interval may have been shortened since the copy was made.
    const turn = organism.turn < board.rules.interval ? organism.turn : 0;
    return land(organism.x, organism.y).map(([x, y]) => ({ ...organism, x, y, turn }));
  });
  return [
    ...(sites.length > 0 ? [{ brush: { tool: 'paint', sites, ...(traits && { traits }) } } as const] : []),
    ...(place.length > 0 ? [{ place }] : []),
  ];
}

function mirrorAbout(axis: Heading): (heading: Heading) => Heading {
  return (heading) => (2 * axis - heading + HEADINGS) % HEADINGS;
}

function mapped(
  stamp: Stamp,
  move: (x: number, y: number) => Point,
  turn: (heading: Heading) => Heading,
  handedness: Sense,
): Stamp {
  const organisms = stamp.organisms.map((organism) => {
    const [x, y] = move(organism.x, organism.y);
    return {
      ...organism,
      x,
      y,
      heading: turn(organism.heading),
      sense: (organism.sense * handedness) as Sense,
    };
  });
  return { ...stamp, cells: stamp.cells.map(([x, y]) => move(x, y)), organisms };
}
