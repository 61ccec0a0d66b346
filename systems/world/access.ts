/**
 * The field as a mod or a program sees it: by x and y, and checked. These calls go by the position index, which takes
 * in a written Position when the system ends, or at the next Step, edit or `listOrganisms`.
 */
import { entityExists } from 'bitecs';
import { unmetRange, type Traits } from '../components.ts';
import { DX, DY, HEADINGS, type Heading } from '../grid/compass.ts';
import { isOnField, siteAt } from '../grid/field.ts';
import { draw, mix, MOD_SALT } from '../openings/draw.ts';
import { refreshIndex } from './direct-changes.ts';
import { noteMoves } from './journal.ts';
import { dropPlan } from './plan.ts';
import { findInIndex, listEntities, NOBODY, occupy, vacate } from './position-index.ts';
import { eraseSite, paintSite } from './site-edits.ts';
import { checkTime, OUTSIDE_THE_PLAN, type Time } from './timing.ts';
import type { World } from './world.ts';

/** The organisms by y, then x, in a list of their own. That order makes first come, first served replayable. */
export function living(world: World): number[] {
  if (!world.running) refreshIndex(world);
  return listEntities(world.index);
}

/** False once it has been killed. No newborn takes its number before the next `freeze`, or the Step's end. */
export function isAlive(world: World, entity: number): boolean {
  return findSite(world, entity) >= 0;
}

/** The organism at x, y, or `null`. */
export function entityAt(world: World, x: number, y: number): number | null {
  return world.index.entities[checkedSite(world, x, y)] || null;
}

/** The organism one site from x, y in a direction, across the seam of a torus too; `null` if there is none. */
export function neighborAt(world: World, x: number, y: number, direction: Heading): number | null {
  checkedSite(world, x, y);
  return entityToward(world, x, y, checkedDirection(direction)) || null;
}

/** The organisms on the eight sites around x, y, clockwise from north-west. */
export function neighborsOf(world: World, x: number, y: number): number[] {
  checkedSite(world, x, y);
  const neighbors: number[] = [];
  for (let direction = 0; direction < HEADINGS; direction++) {
    const entity = entityToward(world, x, y, direction);
    if (entity !== NOBODY) neighbors.push(entity);
  }
  return neighbors;
}

/** From 0 up to 1. It has no state: it depends on the compass seed, the site, the generation and `n`. */
export function random(world: World, x: number, y: number, n = 0): number {
  const { opening, placement, generation } = world;
  checkedSite(world, x, y);
  world.plan.usedRandom = true;
  return (
    (mix(draw(opening.compassSeed, MOD_SALT, placement.x[x], placement.y[y], generation) ^ n) >>> 0) / 2 ** 32
  );
}

/** Puts a newborn on an empty site, with the site's next compass and then any `traits`. Returns its entity. */
export function spawn(world: World, x: number, y: number, reason?: string): number;
export function spawn(world: World, x: number, y: number, traits?: Partial<Traits>, reason?: string): number;
export function spawn(
  world: World,
  x: number,
  y: number,
  given: Partial<Traits> | string = {},
  why?: string,
): number {
  const [traits, reason] = typeof given === 'string' ? [{}, given] : [given, why];
  checkCall(world, OUTSIDE_THE_PLAN, 'spawn', reason);
  const site = checkedSite(world, x, y);
  if (world.index.entities[site] !== NOBODY) throw taken(x, y);
  checkTraits(world, traits);
  dropPlan(world.plan);
  paintSite(world, site, traits, reason);
  return world.index.entities[site];
}

/** Removes an organism, and leaves the evidence `died` where it stood. */
export function kill(world: World, entity: number, reason?: string): void {
  checkCall(world, OUTSIDE_THE_PLAN, 'kill', reason);
  const site = indexedSite(world, entity);
  dropPlan(world.plan);
  world.killed.add(entity);
  eraseSite(world, site, reason);
}

/** Takes an organism, with all its components, to an empty site. */
export function move(world: World, entity: number, x: number, y: number, reason?: string): void {
  checkCall(world, OUTSIDE_THE_PLAN, 'move', reason);
  const [from, to] = [indexedSite(world, entity), checkedSite(world, x, y)];
  const occupant = world.index.entities[to];
  if (occupant !== NOBODY && occupant !== entity) throw taken(x, y);
  dropPlan(world.plan);
  if (from !== to) noteMoves(world, [from], [to], reason);
  occupy(world, [to], vacate(world, [from]));
}

export function checkCall(world: World, time: Time, call: string, reason: unknown): void {
  checkTime(world, time, call);
  if (reason !== undefined && typeof reason !== 'string')
    throw new TypeError(`The reason for ${call} must be text, not ${JSON.stringify(reason)}.`);
}

/** Where the index has an organism, even if its Position has since been written. */
export function indexedSite(world: World, entity: number): number {
  const site = findSite(world, entity);
  if (site < 0) throw new RangeError(`Entity ${entity} is not a living organism.`);
  return site;
}

export function checkedSite({ field }: World, x: number, y: number): number {
  if (isOnField(field, x, y)) return siteAt(field, x, y);
  throw new RangeError(
    `(${x}, ${y}) is off the field, whose x and y are whole numbers from 0 to ${field.size - 1}.`,
  );
}

export function checkedDirection(direction: Heading): Heading {
  if (Number.isInteger(direction) && direction >= 0 && direction < HEADINGS) return direction;
  throw new RangeError(
    `A direction is a whole number from 0 to ${HEADINGS - 1}, not ${JSON.stringify(direction)}.`,
  );
}

function findSite(world: World, entity: number): number {
  if (!(entity > NOBODY)) return -1;
  const site = findInIndex(world, entity, false);
  return site >= 0
    ? site
    : findInIndex(world, entity, Number.isInteger(entity) && entityExists(world, entity));
}

function entityToward({ field, edges, index }: World, x: number, y: number, direction: Heading): number {
  const { size } = field;
  let toX = x + DX[direction];
  let toY = y + DY[direction];
  // At a bounded edge no check is needed: one site past it is the index's border, where nobody ever stands.
  if (edges === 'torus') {
    toX += toX < 0 ? size : toX === size ? -size : 0;
    toY += toY < 0 ? size : toY === size ? -size : 0;
  }
  return index.entities[siteAt(field, toX, toY)];
}

function taken(x: number, y: number): RangeError {
  return new RangeError(`An organism stands at (${x}, ${y}) already.`);
}

function checkTraits({ rulebook }: World, traits: Partial<Traits>): void {
  for (const [name, value] of Object.entries(traits)) {
    if (name === 'x' || name === 'y' || value === undefined) continue;
    const declared = rulebook.traits.find(({ trait }) => trait === name);
    if (!declared)
      throw new RangeError(
        `${name} is no trait; use ${rulebook.traits.map(({ trait }) => trait).join(', ')}.`,
      );
    const range = unmetRange(declared, value);
    if (range) throw new RangeError(`${name} is ${range}, not ${value}.`);
  }
  if (traits.infection && traits.break) throw new RangeError('infection and break cannot both be running.');
}
