/**
 * Takes a Step back exactly, each organism with its entity. That is how a mod that throws leaves the run whole, and
 * how a Step under mods is foretold. Saving is a few plain copies of memory, a small part of any Step.
 */
import { addEntity, entityExists, removeEntity } from 'bitecs';
import type { Column } from '../components.ts';
import { siteAt } from '../grid/field.ts';
import { releaseKilled, tellBitecs } from './entities.ts';
import type { World } from './world.ts';

/** Returns a function that restores the world, until the next backup. It cannot undo an edit that rebuilds the world. */
export function backUp(world: World): () => void {
  const { field, rulebook, index, plan, opening, edges, rules, generation } = world;
  const { evidence, lastStep, journal } = world;
  const { marks } = plan;
  const { population } = index;
  const changes = structuredCopy(world.changes);
  const used = world.highestEntity + 1;
  const copies = arraysOf(world).map(([array, isByEntity], at) => {
    const part = isByEntity ? array.subarray(0, used) : array;
    // Making a buffer costs more than filling it, so each is kept for the next Step.
    const kept = world.backups.at(at);
    const fits = kept?.constructor === array.constructor && kept.length >= part.length;
    const buffer = fits ? kept : array.slice(0, Math.ceil(1.25 * part.length));
    buffer.set(part);
    return (world.backups[at] = buffer).subarray(0, part.length);
  });

  return () => {
    if (world.field !== field || world.rulebook !== rulebook) return;
    releaseKilled(world);
    restoreEntities(world, copies[0], copies[1], copies[2]);
    arraysOf(world).forEach(([array], at) => array.set(copies[at]));
    Object.assign(world, { opening, edges, rules, generation, evidence, lastStep, journal, changes });
    index.population = population;
    world.position.agreed.holds = false;
    plan.marks = marks;
  };
}

function arraysOf({ index, position, columns, newborn, draws }: World): [Column, isByEntity: boolean][] {
  return [
    [index.entities, false],
    ...[position.x, position.y, newborn, ...Object.values(columns)].map((array): [Column, true] => [
      array,
      true,
    ]),
    [index.occupied, false],
    [draws, false],
  ];
}

/** The last act is copied too, since a later call may add to it. */
function structuredCopy(acts: World['changes']): World['changes'] {
  return acts.map((act) => ({ ...act, sites: [...act.sites] }));
}

/** Makes bitecs's organisms just those that stood on the sites of `entities`. */
function restoreEntities(world: World, entities: Column, x: Column, y: Column): void {
  const { dense, toRemove } = world.organismQuery;
  const stood = (entity: number): boolean => entities[siteAt(world.field, x[entity], y[entity])] === entity;
  const isOrganism = (entity: number): boolean => world.organismQuery.has(entity) && !toRemove.has(entity);
  const newcomers = Array.from(dense).filter((entity) => !toRemove.has(entity) && !stood(entity));
  const lost: number[] = [];
  for (let entity = 1; entity < x.length; entity++)
    if (!isOrganism(entity) && stood(entity)) lost.push(entity);

  // bitecs cannot be asked for a given entity number, so free ones are taken until all the lost ones have come up.
  const missing = new Set(lost.filter((entity) => !entityExists(world, entity)));
  const passed: number[] = [];
  while (missing.size > 0) {
    const entity = addEntity(world);
    if (!missing.delete(entity)) passed.push(entity);
  }
  for (const entity of passed) removeEntity(world, entity);
  // The index is restored first, or removing the newcomers would be taken for a program killing them.
  world.index.entities.set(entities);
  tellBitecs(world, [...lost, ...world.stripped.splice(0).filter(stood)], newcomers);
}
