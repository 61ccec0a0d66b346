/** The position index for a program's own systems: by x and y, and checked. */
import { entityExists } from 'bitecs';
import { TRAITS, type Traits } from '../components.ts';
import { HEADINGS } from '../grid/compass.ts';
import { isOnField, neighborOf, NOWHERE, siteAt } from '../grid/field.ts';
import { replaceOrganisms } from './organisms.ts';
import { dropPlan } from './plan.ts';
import { NOBODY, occupy, siteOf, vacate } from './position-index.ts';
import { paintSite } from './site-edits.ts';
import type { World } from './world.ts';

/** The organism at x, y, or `null`. */
export function entityAt(world: World, x: number, y: number): number | null {
  return world.index.entities[checkedSite(world, x, y)] || null;
}

/** The organisms on the eight sites around x, y, clockwise from north-west. */
export function neighborsOf(world: World, x: number, y: number): number[] {
  const site = checkedSite(world, x, y);
  return Array.from({ length: HEADINGS }, (_, heading) => neighborOf(world.field, world.edges, site, heading))
    .map((neighbor) => (neighbor === NOWHERE ? NOBODY : world.index.entities[neighbor]))
    .filter((entity) => entity !== NOBODY);
}

/** Puts a newborn on an empty site, with the site's next compass and then any `traits`. Returns its entity. */
export function spawn(world: World, x: number, y: number, traits: Partial<Traits> = {}): number {
  const site = checkedSite(world, x, y);
  if (world.index.entities[site] !== NOBODY) throw taken(x, y);
  checkTraits(traits);
  dropPlan(world.plan);
  paintSite(world, site, traits);
  return world.index.entities[site];
}

export function kill(world: World, entity: number): void {
  const site = indexedSite(world, entity);
  dropPlan(world.plan);
  replaceOrganisms(world, [site], []);
}

/** Takes an organism, with all its components, to an empty site. */
export function move(world: World, entity: number, x: number, y: number): void {
  const [from, to] = [indexedSite(world, entity), checkedSite(world, x, y)];
  const occupant = world.index.entities[to];
  if (occupant !== NOBODY && occupant !== entity) throw taken(x, y);
  dropPlan(world.plan);
  occupy(world, [to], vacate(world, [from]));
}

/** Where the index has an organism, even if its Position has since been written. */
function indexedSite(world: World, entity: number): number {
  const { entities } = world.index;
  if (Number.isInteger(entity) && entityExists(world, entity)) {
    const site =
      entities[siteOf(world, entity)] === entity ? siteOf(world, entity) : entities.indexOf(entity);
    if (site >= 0) return site;
  }
  throw new RangeError(`Entity ${entity} is not a living organism.`);
}

function checkedSite({ field }: World, x: number, y: number): number {
  if (isOnField(field, x, y)) return siteAt(field, x, y);
  throw new RangeError(
    `(${x}, ${y}) is off the field, whose x and y are whole numbers from 0 to ${field.size - 1}.`,
  );
}

function taken(x: number, y: number): RangeError {
  return new RangeError(`An organism stands at (${x}, ${y}) already.`);
}

function checkTraits(traits: Partial<Traits>): void {
  for (const [name, value] of Object.entries<number | undefined>(traits)) {
    if (name === 'x' || name === 'y' || value === undefined) continue;
    const declared = TRAITS.find(({ trait }) => trait === name);
    if (!declared)
      throw new RangeError(`${name} is no trait; use ${TRAITS.map(({ trait }) => trait).join(', ')}.`);
    const fits =
      'oneOf' in declared
        ? declared.oneOf.includes(value)
        : Number.isInteger(value) && value >= 0 && value <= declared.max;
    if (!fits)
      throw new RangeError(
        `${name} is ${'oneOf' in declared ? declared.oneOf.join(' or ') : `from 0 to ${declared.max}`}, not ${value}.`,
      );
  }
  if (traits.infection && traits.break) throw new RangeError('infection and break cannot both be running.');
}
