import {
  countSites,
  feverCounts,
  has,
  hasCount,
  HEADINGS,
  listSites,
  neighborOf,
  NOWHERE,
  numberAt,
  type Plane,
  type World,
} from '../../systems/index.ts';
import type { Outbreak } from './picture.ts';

/** More new patients than this would be too many to animate. In a jam some fall ill at every Step, which is no event. */
const MOST_PATIENTS = 2500;
const MOST_BLOCKED = 400;

/** Who fell ill in the last Step, outward from those who were crowded or who touched a carrier. */
export function outbreakOf(
  { field, edges, rules, evidence }: World,
  patients: Plane,
  blocked: Plane,
): Outbreak {
  if (countSites(patients) > MOST_PATIENTS || countSites(blocked) > MOST_BLOCKED)
    return { sites: [], distances: [] };
  const around = (site: number): number[] =>
    Array.from({ length: HEADINGS }, (_, heading) => neighborOf(field, edges, site, heading)).filter(
      (neighbor) => neighbor !== NOWHERE,
    );
  const isSource = (site: number): boolean =>
    hasCount(feverCounts(rules), numberAt(evidence.neighbors, site)) ||
    around(site).some((neighbor) => has(evidence.infected, neighbor));
  const distances = new Map([...listSites(patients)].filter(isSource).map((site) => [site, 0]));
  // A map visits what is added on the way, so this is a breadth-first search.
  for (const [site, distance] of distances) {
    for (const next of around(site))
      if (has(patients, next) && !distances.has(next)) distances.set(next, distance + 1);
  }
  return { sites: [...distances.keys()], distances: [...distances.values()] };
}
