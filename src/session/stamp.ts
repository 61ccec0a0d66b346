/** A piece of a field that is off the field: a copy, a stamp or a pasted pattern. */
import {
  contains,
  editsBetween,
  fitToRules,
  orientedExtent,
  orientedOrganism,
  orientedPoint,
  rulebookOf,
  rulesUnder,
  unmetRange,
  type Composition,
  type CompositionEdit,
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
import { wrapped, type FieldShape } from './brush.ts';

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

/** From a picture in text, with `O` for a cell. */
export function stampOfRows(rows: readonly string[]): Stamp {
  return stampOfCells(
    rows.flatMap((row, y) => [...row.matchAll(/O/g)].map(({ index }): Point => [index, y])),
  );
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
  for (const site of sites) {
    left = Math.min(left, site[0]);
    top = Math.min(top, site[1]);
    right = Math.max(right, site[0]);
    bottom = Math.max(bottom, site[1]);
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
  const { size, edges, rules } = shape;
  const [sites, place]: [Point[], Organism[]] = [[], []];
  // A stamp larger than a torus would wrap onto itself. -1 is off the field.
  const land = (start: number, along: number): number =>
    edges === 'bounded' ? start + along : along < size ? wrapped(start + along, size) : -1;
  for (const cell of stamp.cells) {
    const site: Point = [land(left, cell[0]), land(top, cell[1])];
    if (contains(size, site[0], site[1])) sites.push(site);
  }
  for (const organism of fitOrganisms(stamp.organisms, shape)) {
    const placed = { ...organism, x: land(left, organism.x), y: land(top, organism.y) };
    if (contains(size, placed.x, placed.y)) place.push(fitToRules(placed, rules));
  }
  return [
    ...(sites.length > 0 ? [{ brush: { tool: 'paint', sites, ...(traits && { traits }) } } as const] : []),
    ...(place.length > 0 ? [{ place }] : []),
  ];
}

/** A rule that the stamp does not name stays as it is. */
export function editsToRulesOf(
  { rules, mods = [], off = [] }: Stamp,
  current: Composition,
): CompositionEdit[] {
  if (!rules) return [];
  return editsBetween(current, { mods, off, rules: rulesUnder({ mods }, { ...current.rules, ...rules }) });
}

/** What `editsToPlace` cannot bring onto a field, wherever the stamp is put. */
export interface StampLosses {
  /** How many turn clocks have run past the field's interval. */
  readonly turns: number;
  /** Those that the field's mods lack, or have a narrower range for. */
  readonly traits: readonly string[];
  readonly isCut: boolean;
}

export function lossesOf({ organisms, width, height }: Stamp, shape: FieldShape & Composition): StampLosses {
  const { size, rules } = shape;
  const declared = new Map(rulebookOf(shape).traits.map((trait) => [trait.name, trait]));
  const isLost = (name: string): boolean => {
    const trait = declared.get(name);
    return !trait || organisms.some((one) => name in one && unmetRange(trait, one[name]));
  };
  const names = new Set<string>();
  if (fitOrganisms(organisms, shape) !== organisms)
    for (const organism of organisms) for (const name in organism) names.add(name);
  return {
    turns: organisms.reduce((count, { turn }) => count + Number(turn > 0 && turn >= rules.interval), 0),
    traits: [...names].filter((name) => name !== 'x' && name !== 'y' && isLost(name)),
    isCut: Math.max(width, height) > size,
  };
}
