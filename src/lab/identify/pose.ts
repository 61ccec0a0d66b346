import { mix } from '../../../systems/world/draw.ts';
import { xOf, yOf, type Field } from '../../../systems/world/field.ts';
import type { Organisms } from '../../../systems/world/organisms.ts';
import { firstSite, withoutFirst } from '../../../systems/world/planes.ts';

/** The organisms of one moment, measured from the corner of their bounding box so that a shift changes nothing. */
export interface Pose {
  /** The bounding box, in the field. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** One number an organism in each, by y, then x. */
  readonly sites: Int32Array;
  readonly traits: Int32Array;
}

/** Which of the traits a comparison takes in, as a mask. */
export type Detail = number;
export const SHAPE: Detail = 0;
export const SHAPE_AND_FEVER: Detail = 0xffff;
export const WHOLE_STATE: Detail = -1;

export function poseOf(field: Field, organisms: Organisms): Pose {
  const { occupied, index, population, Heading, Sense, Clocks, Infection } = organisms;
  const [sites, traits] = [new Int32Array(population), new Int32Array(population)];
  let count = 0;
  let [least, most] = [field.size, -1];
  for (let word = 0; word < field.words; word++) {
    for (let bits = occupied[word]; bits !== 0; bits = withoutFirst(bits)) {
      const site = firstSite(word, bits);
      const entity = index[site];
      const compass = (Heading.value[entity] << 2) | (Sense.value[entity] & 3);
      traits[count] =
        (compass << 24) | (Clocks.turn[entity] << 16) | (Clocks.break[entity] << 8) | Infection.left[entity];
      const x = xOf(field, site);
      sites[count++] = (yOf(field, site) << 16) | x;
      least = Math.min(least, x);
      most = Math.max(most, x);
    }
  }
  if (sites.length === 0) return { left: 0, top: 0, width: 0, height: 0, sites, traits };
  const top = sites[0] >> 16;
  const height = (sites[sites.length - 1] >> 16) - top + 1;
  for (let at = 0; at < sites.length; at++) sites[at] -= (top << 16) | least;
  return { left: least, top, width: most - least + 1, height, sites, traits };
}

/** A hash of 52 bits. It can suggest a repeat, but only `samePose` proves one. */
export function fingerprint({ sites, traits }: Pose, detail: Detail): number {
  let [high, low] = [1, 2];
  for (let at = 0; at < sites.length; at++) {
    high = mix(high ^ sites[at]) ^ (traits[at] & detail);
    low = mix(low ^ high);
    high = mix(high);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

export function samePose(a: Pose, b: Pose, detail: Detail): boolean {
  return (
    a.sites.length === b.sites.length &&
    a.sites.every((site, at) => site === b.sites[at] && ((a.traits[at] ^ b.traits[at]) & detail) === 0)
  );
}
