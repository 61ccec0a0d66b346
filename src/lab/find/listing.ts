/** Finds as a long list holds them, and the ways to sort and filter one. */
import { rulebookOf, type Composition, type Organism } from '../../../systems/index.ts';
import { spell } from '../identify/symmetry.ts';
import type { Find } from './find.ts';
import { speedOf } from './geometry.ts';
import { compareFinds } from './ranking.ts';

/** Without what follows from the rest, and with its organisms spelled as its `form`. */
export type PackedFind = Omit<Find, 'kind' | 'speed' | 'organisms'> & { readonly form: string };

export interface ListedFind extends Find {
  readonly isNew: boolean;
}

/** What a list can be filtered by. */
export const FACETS = {
  kind: (find: Find) => find.kind,
  speed: (find: Find) => find.speed,
  period: (find: Find) => find.period,
  size: (find: Find) => find.organisms.length,
};
export type Facet = keyof typeof FACETS;

/** Ties go by Find's own ranking. */
export const ORDERS = {
  Fastest: () => 0,
  Slowest: ({ speed }) => speed,
  'Shortest period': ({ period }) => period,
  'Longest period': ({ period }) => -period,
  Smallest: ({ organisms }) => organisms.length,
  Largest: ({ organisms }) => -organisms.length,
  'Orbiters first': ({ kind }) => Number(kind === 'drifts'),
  'New first': ({ isNew }) => Number(!isNew),
} satisfies Record<string, (find: ListedFind) => number>;

export interface Selection extends Partial<Record<Facet, string | number>> {
  readonly order: keyof typeof ORDERS;
  /** Many sets of compasses travel alike, so this keeps only the first of each route. */
  readonly oneOfEachPath: boolean;
}

export function packed({ id, period, dx, dy, range, route, organisms }: Find): PackedFind {
  return { id, period, dx, dy, range, route, form: spell(organisms) };
}

export function unpacked(
  { id, period, dx, dy, range, route, form }: PackedFind,
  composition: Composition,
): Find {
  const names = ['x', 'y', ...rulebookOf(composition).columns.map(({ name }) => name)];
  const organisms = form.split(' ').map((row) => {
    const values = row.split(',');
    return Object.fromEntries(names.map((name, at) => [name, Number(values[at])])) as Organism;
  });
  const kind = dx === 0 && dy === 0 ? 'orbits' : 'drifts';
  return { id, kind, period, dx, dy, speed: speedOf({ period, dx, dy }), range, route, organisms };
}

export function selected(finds: readonly ListedFind[], selection: Selection): ListedFind[] {
  const facets = (Object.keys(FACETS) as Facet[]).filter((facet) => selection[facet] !== undefined);
  const weigh: (find: ListedFind) => number = ORDERS[selection.order];
  const sorted = finds
    .filter((find) => facets.every((facet) => FACETS[facet](find) === selection[facet]))
    .sort((a, b) => weigh(a) - weigh(b) || compareFinds(a, b));
  const routes = new Set<string>();
  return selection.oneOfEachPath
    ? sorted.filter(({ route }) => !routes.has(route) && routes.add(route))
    : sorted;
}
