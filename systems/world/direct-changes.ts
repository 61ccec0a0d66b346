/** Takes in what a program has done without the engine's calls: a written Position, and bitecs's own adding and removing. */
import {
  addComponents,
  entityExists,
  hasComponent,
  noCommit,
  observe,
  onRemove,
  query,
  registerQuery,
  removeQuery,
} from 'bitecs';
import { isOnField, siteAt } from '../grid/field.ts';
import { add, forEachSite, listSites, remove } from '../grid/planes.ts';
import { checkRoomFor, forgetValues, organismTerms, tellBitecs } from './entities.ts';
import { noteChange, noteMoves } from './journal.ts';
import { dropPlan } from './plan.ts';
import { createIndex, findInIndex, NOBODY, siteOf } from './position-index.ts';
import { checkTime, OUTSIDE_THE_PLAN } from './timing.ts';
import type { World } from './world.ts';

/** So that bitecs's own `removeEntity` and `removeComponent` kill an organism too. */
export function watchOrganisms(world: World): void {
  const terms = organismTerms(world);
  removeQuery(world, terms);
  world.position.agreed.holds = false;
  const watched = (world.organismQuery = registerQuery(world, terms));
  observe(world, onRemove(...terms), (entity) => {
    const site = findInIndex(world, entity, world.unfinishedRecycling === 0);
    // A program may have removed this query. bitecs still calls its observers, with wrong entities, so those calls are
    // ignored.
    if (site < 0 || world.organismQuery !== watched) return;
    remove(world.index.occupied, site);
    world.index.entities[site] = NOBODY;
    world.index.population--;
    noteChange(world, 'kill', site);
    dropPlan(world.plan);
    world.killed.add(entity);
    // `removeEntity` tells its observers first, and takes the components afterwards.
    if (isOrganism(world, entity)) forgetValues(world, entity);
    else world.stripped.push(entity);
  });
}

/**
 * Makes the position index agree with Position again. It is skipped for the game's own systems within `step`, which has
 * just done it.
 */
export function refreshIndex(world: World): void {
  if (world.unfinishedRecycling > 0 || world.running?.isGameSystem) return;
  // Without `noCommit` it would reorder the list under a system that is looping over it.
  if (query(world, organismTerms(world), noCommit) !== world.organismQuery.dense) watchOrganisms(world);
  if (world.stripped.length > 0) settleStripped(world);
  const { dense, toRemove } = world.organismQuery;
  const count = dense.length - toRemove.dense.length;
  if (count === world.index.population) {
    if (!world.position.isShared || positionsAreUnwritten(world)) return;
    if (positionsAgree(world)) return rememberPositions(world);
  }
  rebuildIndex(
    world,
    [...dense].filter((entity) => !toRemove.has(entity)),
  );
}

/**
 * An organism that has lost one of the game's five components dies. A mod may not remove any other, since no snapshot
 * could hold that.
 */
function settleStripped(world: World): void {
  const stripped = world.stripped.filter((entity) => entityExists(world, entity));
  const components = Object.values(world.components);
  const isMaimed = (entity: number): boolean =>
    isOrganism(world, entity) && !components.every((component) => hasComponent(world, entity, component));
  if (world.running?.mod && stripped.some(isMaimed))
    throw new Error(
      'Every organism has every declared component: set a field to 0 in place of removeComponent.',
    );
  world.stripped.length = 0;
  tellBitecs(
    world,
    [],
    stripped.filter((entity) => !isOrganism(world, entity)),
  );
}

function isOrganism(world: World, entity: number): boolean {
  return organismTerms(world).every((component) => hasComponent(world, entity, component));
}

/** Only for when Position and the index agree. Comparing with a copy is quicker than looking each up in the index. */
export function rememberPositions({ position, highestEntity }: World): void {
  if (!position.isShared) return;
  for (const axis of ['x', 'y'] as const) {
    if (position.agreed[axis].length === 0) position.agreed[axis] = position[axis].slice();
    else position.agreed[axis].set(position[axis].subarray(0, highestEntity + 1));
  }
  position.agreed.holds = true;
}

function positionsAreUnwritten({ position: { x, y, agreed }, highestEntity }: World): boolean {
  if (!agreed.holds) return false;
  const { x: agreedX, y: agreedY } = agreed;
  let difference = 0;
  for (let entity = 1; entity <= highestEntity; entity++)
    difference |= (x[entity] ^ agreedX[entity]) | (y[entity] ^ agreedY[entity]);
  return difference === 0;
}

function positionsAgree({ field, index: { entities }, position: { x, y }, organismQuery }: World): boolean {
  const { dense, toRemove } = organismQuery;
  const [corner, stride] = [siteAt(field, 0, 0), field.stride];
  for (let at = 0; at < dense.length; at++) {
    const entity = dense[at];
    if (entities[corner + Math.imul(y[entity], stride) + x[entity]] !== entity && !toRemove.has(entity))
      return false;
  }
  return true;
}

/** Throws, and leaves the index as it was, if the Positions cannot all hold. */
function rebuildIndex(world: World, organisms: readonly number[]): void {
  const { field, position, index } = world;
  const rebuilt = createIndex(field);
  if (world.running) checkTime(world, OUTSIDE_THE_PLAN, 'Writing Position');
  dropPlan(world.plan);
  for (const entity of organisms) {
    checkRoomFor(world, entity);
    const [x, y, site] = [position.x[entity], position.y[entity], siteOf(world, entity)];
    if (!isOnField(field, x, y))
      throw new Error(`Entity ${entity} has the Position (${x}, ${y}), which is off the field.`);
    if (rebuilt.entities[site] !== NOBODY)
      throw new Error(
        `Entities ${rebuilt.entities[site]} and ${entity} both have the Position (${x}, ${y}).`,
      );
    rebuilt.entities[site] = entity;
    add(rebuilt.occupied, site);
    rebuilt.population++;
  }

  const [from, to]: number[][] = [[], []];
  const newcomers = rebuilt.occupied.slice();
  forEachSite(index.occupied, (site) => {
    const entity = index.entities[site];
    const target = siteOf(world, entity);
    if (rebuilt.entities[target] !== entity) return noteChange(world, 'kill', site);
    remove(newcomers, target);
    if (target === site) return;
    from.push(site);
    to.push(target);
  });
  noteMoves(world, from, to);
  Object.assign(index, rebuilt);
  position.agreed.holds = false;
  for (const site of listSites(newcomers)) {
    noteChange(world, 'spawn', site);
    addComponents(world, index.entities[site], Object.values(world.components));
  }
}
