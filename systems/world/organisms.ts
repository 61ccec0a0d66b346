import { addEntity, createWorld, query, removeEntity, type World as EntityWorld } from 'bitecs';
import { NORTH, type Heading, type Sense } from './compass.ts';
import { createComponents, type Components } from './components.ts';
import { createPlane, xOf, yOf, type Field } from './field.ts';
import { add, forEachSite, remove, type Plane } from './planes.ts';
import { listQuads } from './quads.ts';
import { createSpares, keepSpare, takeHighestSpares, takeLowestSpare, type Spares } from './spares.ts';

/** All that travels with an organism. */
export interface Traits {
  readonly heading: Heading;
  readonly sense: Sense;
  readonly turn: number;
  readonly infection: number;
  readonly break: number;
}

/** An organism as plain data, for scenarios and for anyone outside the engine. */
export interface Organism extends Traits {
  readonly x: number;
  readonly y: number;
}

export const DEFAULT_TRAITS: Traits = { heading: NORTH, sense: 1, turn: 0, infection: 0, break: 0 };

/** What the index holds for an empty site. */
export const NOBODY = 0;

interface Store extends Components {
  /** The position index: the entity on each site. */
  readonly index: Int32Array;
  readonly occupied: Plane;
  population: number;
  readonly spares: Spares;
  /** Kept by `entityQuads` until an entity is added or removed. */
  quads: Int32Array | null;
}

/** The bitecs world. Only the functions here and in moves.ts change who stands where, so index and entities agree. */
export type Organisms = EntityWorld<Store>;

export function createOrganisms(field: Field): Organisms {
  const capacity = field.size ** 2;
  return createWorld<Store>({
    ...createComponents(capacity),
    index: new Int32Array(field.slots),
    occupied: createPlane(field),
    population: 0,
    spares: createSpares(capacity),
    quads: null,
  });
}

/** Every entity, spares included, in an order that no result may depend on. */
export function allEntities(organisms: Organisms): ArrayLike<number> {
  const { Heading, Sense, Clocks, Infection } = organisms;
  return query(organisms, [Heading, Sense, Clocks, Infection]);
}

/** The quads that hold any of `allEntities`. */
export function entityQuads(organisms: Organisms): Int32Array {
  organisms.quads ??= listQuads(allEntities(organisms));
  return organisms.quads;
}

/** Puts a healthy organism on an empty site, and returns its entity. */
export function spawn(organisms: Organisms, site: number, heading: Heading, sense: Sense): number {
  const entity = organisms.spares.count > 0 ? takeLowestSpare(organisms.spares) : newEntity(organisms);
  // A reused entity still holds its old values.
  organisms.Heading.value[entity] = heading;
  organisms.Sense.value[entity] = sense;
  organisms.Clocks.turn[entity] = 0;
  organisms.Clocks.break[entity] = 0;
  organisms.Infection.left[entity] = 0;
  organisms.population++;
  organisms.index[site] = entity;
  add(organisms.occupied, site);
  return entity;
}

export function kill(organisms: Organisms, site: number): void {
  const entity = organisms.index[site];
  organisms.index[site] = NOBODY;
  remove(organisms.occupied, site);
  keepSpare(organisms.spares, entity);
  organisms.population--;
}

export function killAll(organisms: Organisms): void {
  forEachSite(organisms.occupied, (site) => kill(organisms, site));
}

/** Lets surplus spares go a share at a time, since a population that has just fallen often rises again. */
export function trimSpares(organisms: Organisms): void {
  const surplus = organisms.spares.count - (organisms.population >> 3) - 256;
  if (surplus <= 0) return;
  for (const entity of takeHighestSpares(organisms.spares, Math.ceil(surplus / 32)))
    removeEntity(organisms, entity);
  organisms.quads = null;
}

export function readTraits({ Heading, Sense, Clocks, Infection }: Organisms, entity: number): Traits {
  return {
    heading: Heading.value[entity],
    sense: Sense.value[entity] as Sense,
    turn: Clocks.turn[entity],
    infection: Infection.left[entity],
    break: Clocks.break[entity],
  };
}

export function writeTraits(
  { Heading, Sense, Clocks, Infection }: Organisms,
  entity: number,
  traits: Traits,
): void {
  Heading.value[entity] = traits.heading;
  Sense.value[entity] = traits.sense;
  Clocks.turn[entity] = traits.turn;
  Clocks.break[entity] = traits.break;
  Infection.left[entity] = traits.infection;
}

/** Puts an organism on a site exactly as given, replacing any there. It draws nothing. */
export function place(organisms: Organisms, site: number, traits: Traits): void {
  const entity = organisms.index[site] || spawn(organisms, site, traits.heading, traits.sense);
  writeTraits(organisms, entity, traits);
}

export function readOrganism(organisms: Organisms, field: Field, site: number): Organism {
  return { x: xOf(field, site), y: yOf(field, site), ...readTraits(organisms, organisms.index[site]) };
}

function newEntity(organisms: Organisms): number {
  const { Heading, Sense, Clocks, Infection } = organisms;
  organisms.quads = null;
  return addEntity(organisms, Heading, Sense, Clocks, Infection);
}
