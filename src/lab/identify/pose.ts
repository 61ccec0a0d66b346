import { listSites, mix, TRAIT_NAMES, xOf, yOf, type Organism, type World } from '../../../systems/index.ts';

/** The organisms of one moment, measured from the corner of their bounding box so that a shift changes nothing. */
export interface Pose {
  /** The bounding box, in the field. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly population: number;
  /** For each organism, by y, then x: its x, its y and each of the rulebook's columns. */
  readonly rows: readonly number[];
}

export const COMPASS = ['heading', 'sense', 'turn'];

/** The places in a row that a comparison leaves out. Only the compass is ever left out, never a mod's component. */
export type Detail = readonly number[];
export const WHOLE_STATE: Detail = [];
export const WITHOUT_COMPASS: Detail = COMPASS.map((name) => ['x', 'y', ...TRAIT_NAMES].indexOf(name));

export function poseOf({ field, index, columns: byName }: World): Pose {
  const sites = listSites(index.occupied);
  const population = sites.length;
  if (population === 0) return { left: 0, top: 0, width: 0, height: 0, population, rows: [] };
  let [left, right] = [field.size, 0];
  for (const site of sites) {
    left = Math.min(left, xOf(field, site));
    right = Math.max(right, xOf(field, site));
  }
  const [top, bottom] = [yOf(field, sites[0]), yOf(field, sites[population - 1])];
  const columns = Object.values(byName);
  const rows: number[] = [];
  for (const site of sites) {
    rows.push(xOf(field, site) - left, yOf(field, site) - top);
    for (const column of columns) rows.push(column[index.entities[site]]);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1, population, rows };
}

/** The organisms must have their keys in the order in which the engine lists them. */
export function poseOfOrganisms(organisms: readonly Organism[]): Pose {
  const [[left, width], [top, height]] = [extentOf(organisms, 'x'), extentOf(organisms, 'y')];
  const rows = shifted(organisms, -left, -top).sort(inReadingOrder).flatMap(Object.values);
  return { left, top, width, height, population: organisms.length, rows };
}

export function shifted(organisms: readonly Organism[], dx: number, dy: number): Organism[] {
  return organisms.map((one) => ({ ...one, x: one.x + dx, y: one.y + dy }));
}

export function inReadingOrder(a: Organism, b: Organism): number {
  return a.y - b.y || a.x - b.x;
}

export function extentOf(organisms: readonly Organism[], axis: 'x' | 'y'): [least: number, length: number] {
  if (organisms.length === 0) return [0, 0];
  const least = organisms.reduce((min, one) => Math.min(min, one[axis]), Infinity);
  return [least, organisms.reduce((max, one) => Math.max(max, one[axis]), least) - least + 1];
}

/** A hash of 52 bits. It can suggest a repeat, but only `samePose` proves one. */
export function fingerprint({ rows, population }: Pose, detail: Detail): number {
  const width = rows.length / population;
  let [high, low, skipped] = [1, 2, 0];
  for (const column of detail) skipped |= 1 << column;
  for (let row = 0; row < rows.length; row += width) {
    for (let column = 0; column < width; column++) {
      if (column < 32 && (skipped >> column) & 1) continue;
      high = mix(high ^ rows[row + column]);
      low = (Math.imul(low, 31) + high) | 0;
    }
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

export function samePose(a: Pose, b: Pose, detail: Detail): boolean {
  return (
    a.population === b.population &&
    a.rows.every((value, at) => value === b.rows[at] || detail.includes(at % (a.rows.length / a.population)))
  );
}
