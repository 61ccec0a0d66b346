import { DY } from '../grid/compass.ts';
import { neighborOf, siteAt, xOf, yOf } from '../grid/field.ts';
import { aheadOf, firstSite, withoutFirst } from '../grid/planes.ts';
import { rewrite } from '../grid/site-sets.ts';
import { MOVES } from './outcomes.ts';
import { NOBODY } from './position-index.ts';
import type { World } from './world.ts';

/** Makes the plan's moves. Every mover is lifted before any lands, since a body may move onto its own sites. */
export function moveBodies(world: World): void {
  const { marks, active, scratch } = world.plan;
  liftMovers(world, scratch.lists[0]);
  landMovers(world, scratch.lists[0]);
  rewrite(world.index.occupied, active).except(marks.outcomes[MOVES]).plus(marks.arrivals);
}

function liftMovers({ index: { entities }, plan: { bodies } }: World, lifted: Int32Array): void {
  const { word, bits } = bodies.pieces;
  let organism = 0;
  for (let mover = 0; mover < bodies.moverCount; mover++) {
    const piece = bodies.movers[mover];
    const at = word[piece];
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest)) {
      const site = firstSite(at, rest);
      lifted[organism++] = entities[site];
      entities[site] = NOBODY;
    }
  }
}

function landMovers(
  { field, position, index: { entities }, plan: { bodies } }: World,
  lifted: Int32Array,
): void {
  const { x, y } = position;
  const { word, bits, group } = bodies.pieces;
  let organism = 0;
  for (let mover = 0; mover < bodies.moverCount; mover++) {
    const piece = bodies.movers[mover];
    const at = word[piece];
    const direction = bodies.direction[group[piece]];
    const offset = field.offsets[direction];
    const wraps = (bits[piece] & aheadOf(field.outside, at, offset)) !== 0;
    // Unless it wraps, a piece lands in one row, which spares two divisions for each member.
    const row = yOf(field, firstSite(at, 1)) + DY[direction];
    const rowStart = siteAt(field, 0, row);
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest)) {
      const from = firstSite(at, rest);
      const to = wraps ? neighborOf(field, 'torus', from, direction) : from + offset;
      const entity = (entities[to] = lifted[organism++]);
      x[entity] = wraps ? xOf(field, to) : to - rowStart;
      y[entity] = wraps ? yOf(field, to) : row;
    }
  }
}
