/**
 * A Step or an edit says once who was born, moved and died. What `commit` did is in its marks, 32 sites to a word,
 * and all else is a list of acts. follow.ts reads the two as one.
 */
import type { Field } from '../grid/field.ts';
import type { Plane } from '../grid/planes.ts';
import type { Marks } from './marks.ts';
import type { World } from './world.ts';

export const CHANGE_KINDS = ['kill', 'spawn', 'move'] as const;
export const RULING_KINDS = ['exempt', 'steer', 'spare', 'preventBirth'] as const;
export const LONGEST_REASON = 200;

/** One of the calls that change something, with who made it and why. */
export interface Cause {
  readonly kind: (typeof CHANGE_KINDS)[number] | (typeof RULING_KINDS)[number];
  /** `null` for an edit, or for a program's own code. */
  readonly mod: string | null;
  readonly reason: string | null;
}

/** Calls in a row with one cause. */
export interface Act extends Cause {
  readonly sites: number[];
  /** Of a move: where each of those went. They all move at once. */
  readonly targets?: readonly number[];
}

/** The marks that say who stands where after `commit`. Of the outcomes, only the first, MOVES, is needed. */
export type Movements = Pick<Marks, 'alive' | 'deaths' | 'births' | 'outcomes' | 'directions'>;

export interface Journal {
  readonly field: Field;
  /** All that an edit did, or what was done before `freeze`. */
  readonly before: readonly Act[];
  /** `null` for an edit. */
  readonly marks: Movements | null;
  /** What was done after `commit`. */
  readonly after: readonly Act[];
}

export type Standing = Pick<Marks, 'alive' | 'infected' | 'recovering'>;

export interface StepJournal extends Journal {
  readonly marks: Marks;
  readonly after: Act[];
  /** The calls that changed a decision, at the sites of the frozen picture. */
  readonly rulings: Act[];
  /** Those of the game's deciding systems that were off. */
  readonly off: string[];
  /** The organisms as the Step found them. It is the frozen picture, unless a system ran before `freeze`. */
  start: Standing;
}

export function stepJournal(field: Field, marks: Marks, before: readonly Act[]): StepJournal {
  return { field, before, marks, after: [], rulings: [], off: [], start: marks };
}

/** Closes the changes made since the last Step or edit as the journal of an edit. */
export function endEdit(world: World): void {
  world.journal = { field: world.field, before: world.changes, marks: null, after: [] };
  world.changes = [];
  world.plan.isOver = true;
}

export function noteChange(world: World, kind: 'kill' | 'spawn', site: number, reason?: string): void {
  actFor(world, world.changes, kind, reason).sites.push(site);
}

export function noteMoves(world: World, sites: number[], targets: number[], reason?: string): void {
  if (sites.length > 0) world.changes.push({ ...causeOf(world, 'move', reason), sites, targets });
}

export function noteRuling(world: World, kind: Cause['kind'], site: number, reason?: string): void {
  actFor(world, world.plan.journal.rulings, kind, reason).sites.push(site);
}

/** A journal's own planes are used again by a later Step. `copy` is given each that following an organism needs. */
export function keptJournal(
  { field, before, marks, after }: StepJournal,
  copy = (plane: Plane): Plane => plane.slice(),
): Journal {
  const [alive, deaths, births, movers] = [marks.alive, marks.deaths, marks.births, marks.outcomes[0]].map(
    copy,
  );
  const directions = marks.directions.map(copy);
  return { field, before, marks: { alive, deaths, births, outcomes: [movers], directions }, after };
}

function actFor(world: World, acts: Act[], kind: Cause['kind'], reason: string | undefined): Act {
  const last = acts[acts.length - 1];
  if (last?.kind === kind && last.reason === (reason ?? null) && last.mod === (world.running?.mod ?? null))
    return last;
  const act = { ...causeOf(world, kind, reason), sites: [] };
  acts.push(act);
  return act;
}

export function causeOf({ running }: World, kind: Cause['kind'], reason: string | undefined): Cause {
  return { kind, mod: running?.mod ?? null, reason: reason?.slice(0, LONGEST_REASON) ?? null };
}
