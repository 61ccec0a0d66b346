/** The position index for a program's own systems: by x and y, and checked. */
import { entityExists } from 'bitecs';
import { TRAITS, type Traits } from '../components.ts';
import { HEADINGS } from '../grid/compass.ts';
import { isOnField, neighborOf, NOWHERE, siteAt } from '../grid/field.ts';
import { drawCompasses } from '../openings/births.ts';
import { replaceOrganisms } from './organisms.ts';
import { dropPlan } from './plan.ts';
import { NOBODY, occupy, rebuildIndex, siteOf, vacate } from './position-index.ts';
import { setTraits } from './site-edits.ts';
import type { World } from './world.ts';

/** The organism at x, y, or `null`. */
export function entityAt(world: World, x: number, y: number): number | null {
  return entityOn(world, checkedSite(world, x, y)) || null;
}

/** The organisms on the eight sites around x, y, clockwise from north-west. */
export function neighborsOf(world: World, x: number, y: number): number[] {
  const site = checkedSite(world, x, y);
  return Array.from({ length: HEADINGS }, (_, heading) => neighborOf(world.field, world.edges, site, heading))
    .map((neighbor) => (neighbor === NOWHERE ? NOBODY : entityOn(world, neighbor)))
    .filter((entity) => entity !== NOBODY);
}

/** Puts a newborn on an empty site, with the site's next compass and then any `traits`. Returns its entity. */
export function spawn(world: World, x: number, y: number, traits: Partial<Traits> = {}): number {
  const site = emptySite(world, x, y);
  checkTraits(traits);
  const [entity] = replaceOrganisms(world, [], [site]);
  drawCompasses(world, [site], [entity]);
  setTraits(world, entity, traits);
  dropPlan(world.plan);
  return entity;
}

export function kill(world: World, entity: number): void {
  replaceOrganisms(world, [siteOfLiving(world, entity)], []);
  dropPlan(world.plan);
}

/** Takes an organism, with all its components, to an empty site. */
export function move(world: World, entity: number, x: number, y: number): void {
  const from = siteOfLiving(world, entity);
  if (from === checkedSite(world, x, y)) return;
  const to = emptySite(world, x, y);
  occupy(world, [to], vacate(world, [from]));
  dropPlan(world.plan);
}

function entityOn(world: World, site: number): number {
  const entity = world.index.entities[site];
  if (entity !== NOBODY && siteOf(world, entity) !== site) rebuildIndex(world);
  return world.index.entities[site];
}

function siteOfLiving(world: World, entity: number): number {
  const isIndexed = (): boolean => world.index.entities[siteOf(world, entity)] === entity;
  if (entityExists(world, entity) && !isIndexed()) rebuildIndex(world);
  if (entity === NOBODY || !isIndexed()) throw new RangeError(`Entity ${entity} is not a living organism.`);
  return siteOf(world, entity);
}

function checkedSite({ field }: World, x: number, y: number): number {
  if (isOnField(field, x, y)) return siteAt(field, x, y);
  throw new RangeError(
    `(${x}, ${y}) is off the field, whose x and y are whole numbers from 0 to ${field.size - 1}.`,
  );
}

function emptySite(world: World, x: number, y: number): number {
  if (entityAt(world, x, y) !== null) throw new RangeError(`An organism stands at (${x}, ${y}) already.`);
  return siteAt(world.field, x, y);
}

function checkTraits(traits: Partial<Traits>): void {
  for (const [name, value] of Object.entries<number | undefined>(traits)) {
    const declared = TRAITS.find(({ trait }) => trait === name);
    if (!declared)
      throw new RangeError(`${name} is no trait; use ${TRAITS.map(({ trait }) => trait).join(', ')}.`);
    if (value === undefined) continue;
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
