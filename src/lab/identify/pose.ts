import { listSites, mix, TRAIT_NAMES, xOf, yOf, type World } from '../../../systems/index.ts';

/** The organisms of one moment, measured from the corner of their bounding box so that a shift changes nothing. */
export interface Pose {
  /** The bounding box, in the field. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly population: number;
  /** For each organism, by y, then x: its x, its y and each of its traits. */
  readonly rows: readonly number[];
}

const COLUMNS = ['x', 'y', ...TRAIT_NAMES];
const COMPASS = ['heading', 'sense', 'turn'];

/** The columns that a comparison takes in. Only the compass is ever left out, so a new trait always counts. */
export type Detail = readonly number[];
export const WHOLE_STATE: Detail = COLUMNS.map((_, column) => column);
export const WITHOUT_COMPASS: Detail = WHOLE_STATE.filter((column) => !COMPASS.includes(COLUMNS[column]));

export function poseOf({ field, index, traits }: World): Pose {
  const sites = listSites(index.occupied);
  const population = sites.length;
  if (population === 0) return { left: 0, top: 0, width: 0, height: 0, population, rows: [] };
  let [left, right] = [field.size, 0];
  for (const site of sites) {
    left = Math.min(left, xOf(field, site));
    right = Math.max(right, xOf(field, site));
  }
  const [top, bottom] = [yOf(field, sites[0]), yOf(field, sites[population - 1])];
  const columns = TRAIT_NAMES.map((name) => traits[name]);
  const rows: number[] = [];
  for (const site of sites) {
    rows.push(xOf(field, site) - left, yOf(field, site) - top);
    for (const column of columns) rows.push(column[index.entities[site]]);
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1, population, rows };
}

/** A hash of 52 bits. It can suggest a repeat, but only `samePose` proves one. */
export function fingerprint({ rows }: Pose, detail: Detail): number {
  let [high, low] = [1, 2];
  for (let row = 0; row < rows.length; row += COLUMNS.length) {
    for (const column of detail) {
      high = mix(high ^ rows[row + column]);
      low = (Math.imul(low, 31) + high) | 0;
    }
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

export function samePose(a: Pose, b: Pose, detail: Detail): boolean {
  return (
    a.population === b.population &&
    a.rows.every((value, at) => value === b.rows[at] || !detail.includes(at % COLUMNS.length))
  );
}
