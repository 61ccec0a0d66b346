/** The calls by which a mod reads the plan of the Step under way, and changes its decisions. */
import type { Heading } from '../grid/compass.ts';
import { NOWHERE, pointOf, type Point } from '../grid/field.ts';
import { add, firstSite, forEachSite, has, numberAt, remove, withoutFirst } from '../grid/planes.ts';
import { checkCall, checkedDirection, checkedSite, indexedSite } from './access.ts';
import { bodySizes } from './bodies.ts';
import { ballotOf, type Ballot } from './decisions.ts';
import { siteAfter } from './follow.ts';
import { causeOf, noteRuling } from './journal.ts';
import { MOVES, ZERO } from './outcomes.ts';
import { bodyAt, isCommitted, NO_BODY } from './plan.ts';
import {
  BEFORE_ARBITRATE,
  BEFORE_COMMIT,
  BEFORE_INFECT,
  checkTime,
  ONCE_FROZEN,
  ONCE_GROUPED,
} from './timing.ts';
import type { World } from './world.ts';

/** Until `vote` has counted, a body has no votes and rests. */
export interface BodySoFar extends Ballot {
  readonly size: number;
}

/** What `bodyOf` has worked out. It holds until the next of the game's systems has its turn. */
export interface BodyLookup {
  readonly ran: readonly string[];
  readonly turns: number;
  /** By entity, its body's row plus one. */
  readonly rows: Int32Array;
  readonly sizes: Int32Array;
  readonly bodies: (BodySoFar | undefined)[];
}

/** The site's frozen count. */
export function countAt(world: World, x: number, y: number): number {
  checkTime(world, ONCE_FROZEN, 'countAt');
  return numberAt(world.plan.journal.marks.neighbors, checkedSite(world, x, y));
}

/** The body that an organism is in during this Step, or `null`. Members of one body are given the same object. */
export function bodyOf(world: World, entity: number): BodySoFar | null {
  const { rows, sizes, bodies } = lookupFor(world);
  // No newborn takes a member's number within the Step, so the entity needs checking only if it is in no body.
  const row = (entity < rows.length ? rows[entity] : 0) - 1;
  if (!(row >= 0)) return (indexedSite(world, entity), null);
  if (bodies[row]) return bodies[row];
  const { votes, direction, outcome } = ballotOf(world, row);
  return (bodies[row] = { size: sizes[row], votes, direction, outcome });
}

/** The sites on which Life is about to give birth, by y, then x. */
export function comingBirths(world: World): Point[] {
  checkTime(world, BEFORE_COMMIT, 'comingBirths');
  const points: Point[] = [];
  forEachSite(world.plan.marks.births, (site) => points.push(pointOf(world.field, site)));
  return points;
}

/** In this Step the organism does not start, catch or relay a fever, and is in no body. */
export function exempt(world: World, entity: number, reason?: string): void {
  checkCall(world, BEFORE_INFECT, 'exempt', reason);
  const { plan } = world;
  const site = indexedSite(world, entity);
  // Exempting an organism on its break changes nothing, so that must not be recorded as the reason.
  if (has(plan.exempt, site) || has(plan.marks.recovering, site)) return;
  add(plan.exempt, site);
  noteRuling(world, 'exempt', site, reason);
}

/** The organism's body, if it is in one, proposes that direction, or with `null` rests. The votes stay as counted. */
export function steer(world: World, entity: number, direction: Heading | null, reason?: string): void {
  checkCall(world, BEFORE_ARBITRATE, 'steer', reason);
  const { plan } = world;
  const proposed = direction === null ? 0 : checkedDirection(direction);
  const row = bodyAt(plan, indexedSite(world, entity));
  if (row === NO_BODY) return;
  plan.bodies.direction[row] = proposed;
  plan.bodies.outcome[row] = direction === null ? ZERO : MOVES;
  plan.steered.set(row, causeOf(world, 'steer', reason));
  if (world.bodyLookup) world.bodyLookup.bodies[row] = undefined;
}

/** Life does not kill the organism in this Step. */
export function spare(world: World, entity: number, reason?: string): void {
  checkCall(world, BEFORE_COMMIT, 'spare', reason);
  overrule(world, 'spare', indexedSite(world, entity), reason);
}

/** Nobody is born on the site in this Step, and no draw is taken. */
export function preventBirth(world: World, x: number, y: number, reason?: string): void {
  checkCall(world, BEFORE_COMMIT, 'preventBirth', reason);
  overrule(world, 'preventBirth', checkedSite(world, x, y), reason);
}

function overrule(world: World, kind: 'spare' | 'preventBirth', site: number, reason?: string): void {
  const { deaths, births } = world.plan.marks;
  const decided = kind === 'spare' ? deaths : births;
  if (!has(decided, site)) return;
  remove(decided, site);
  noteRuling(world, kind, site, reason);
}

function lookupFor(world: World): BodyLookup {
  const { plan, bodyLookup: known } = world;
  return known?.ran === plan.ran && known.turns === plan.ran.length && !plan.isOver
    ? known
    : makeLookup(world);
}

function makeLookup(world: World): BodyLookup {
  checkTime(world, ONCE_GROUPED, 'bodyOf');
  const { plan, index } = world;
  const { count, word, bits, group } = plan.bodies.pieces;
  const sinceFreeze = { ...plan.journal, before: [] };
  const rows = new Int32Array(world.highestEntity + 1);
  for (let piece = 0; piece < count; piece++) {
    const row = group[piece];
    const mayHaveLeft =
      isCommitted(plan) && (plan.bodies.outcome[row] === MOVES || sinceFreeze.after.length > 0);
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest)) {
      const frozen = firstSite(word[piece], rest);
      const site = mayHaveLeft ? siteAfter(sinceFreeze, frozen) : frozen;
      if (site !== NOWHERE) rows[index.entities[site]] = row + 1;
    }
  }
  const [sizes, bodies] = [bodySizes(plan.bodies), Array<undefined>(plan.bodies.count)];
  return (world.bodyLookup = { ran: plan.ran, turns: plan.ran.length, rows, sizes, bodies });
}
