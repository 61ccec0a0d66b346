import { neighborOf } from './field.ts';
import { NOBODY } from './organisms.ts';
import { MOVES } from './outcomes.ts';
import { aheadOf, firstSite, withoutFirst } from './planes.ts';
import type { World } from './world.ts';

/** Makes the plan's moves. Every mover is lifted before any lands, since a body may move onto its own sites. */
export function moveBodies(world: World): void {
  const { marks, active, scratch } = world.plan;
  const { occupied } = world.organisms;
  liftMovers(world, scratch.list);
  landMovers(world, scratch.list);
  const moving = marks.outcomes[MOVES];
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    occupied[word] = (occupied[word] & ~moving[word]) | marks.arrivals[word];
  }
}

function liftMovers({ organisms: { index }, plan: { bodies } }: World, lifted: Int32Array): void {
  const { word, bits } = bodies.pieces;
  let organism = 0;
  for (let mover = 0; mover < bodies.moverCount; mover++) {
    const piece = bodies.movers[mover];
    const at = word[piece];
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest)) {
      const site = firstSite(at, rest);
      lifted[organism++] = index[site];
      index[site] = NOBODY;
    }
  }
}

function landMovers(
  { field, edges, organisms: { index }, plan: { bodies } }: World,
  lifted: Int32Array,
): void {
  const { word, bits, group } = bodies.pieces;
  let organism = 0;
  for (let mover = 0; mover < bodies.moverCount; mover++) {
    const piece = bodies.movers[mover];
    const at = word[piece];
    const direction = bodies.direction[group[piece]];
    const offset = field.offsets[direction];
    const wraps = (bits[piece] & aheadOf(field.outside, at, offset)) !== 0;
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest)) {
      const site = firstSite(at, rest);
      index[wraps ? neighborOf(field, edges, site, direction) : site + offset] = lifted[organism++];
    }
  }
}
