/** Randomize: varies a composition that is known to stay lively, and tries the result on a small field first. */
import pool from '../../assets/randomize-pool.json';
import {
  birthCounts,
  createWorld,
  DEFAULT_RULES,
  draw,
  restartWorld,
  spellLife,
  step,
  survivalCounts,
  takeCensus,
  type Edges,
  type Rules,
  type Setup,
  type Census,
  type World,
} from '../../systems/index.ts';
import { averageShares, STATUS_STEPS } from '../session/status.ts';

export interface Recipe {
  readonly rules: Rules;
  /** Of its soup. */
  readonly density: number;
}

export interface VettedRecipe extends Recipe {
  /**
   * Whether it lasts on a bounded field too. To last is to be lively at Step 1,000 in every variation that was tried
   * and that passed the trial: six or more at size 56, one at 120, and one at 240 or 360.
   */
  readonly walls: boolean;
}

export const POOL: readonly VettedRecipe[] = pool.map((recipe) => ({
  ...recipe,
  rules: { ...DEFAULT_RULES, ...recipe.rules },
}));

/** A draw is meant to be still lively at this Step. */
export const JUDGED_AT = 1000;
/** A draw must never go this many Steps, which is under a second of play, without a move. */
export const LONGEST_STALL = 10;
/** A field up to this size is tried as it will be served. */
const TRIAL_SIZE = 80;
/** The work of one trial, in sites stepped. A smaller field runs down sooner, and for the same work is watched longer. */
const TRIAL_WORK = 200 * TRIAL_SIZE ** 2;
/** The work that one draw may take. */
const MOST_WORK = 4 * TRIAL_WORK;
const MOST_TRIALS = 40;
/** Well above what "lively" asks, because the field that is served is larger than the one that was tried. */
const WANTED = { alive: 0.02, moving: 0.3, movingAtOnce: 0.02 };
/** A soup of more organisms than this takes a noticeable time to pour. */
const MOST_ORGANISMS = 140_000;
/** Under a shorter cycle of fever and break, a field that falls ill all at once flickers. */
export const SHORTEST_CYCLE = 6;

const SALT = 0x52414e44;

/** Successive unsigned 32-bit numbers. */
type Dice = () => number;

/** The same seed gives the same draw. The edges stay, and so does the size unless it is too small for any liveliness. */
export function drawSetup(seed: number, size: number, edges: Edges): Setup {
  let rolls = 0;
  const dice: Dice = () => draw(seed, SALT, 0, 0, rolls++);
  const recipes = POOL.filter(
    ({ walls, density }) => (walls || edges === 'torus') && density * size ** 2 <= MOST_ORGANISMS,
  );
  const trialSize = Math.min(size, TRIAL_SIZE);
  const steps = Math.min(JUDGED_AT, Math.floor(TRIAL_WORK / trialSize ** 2));
  let world: World | undefined;
  for (let trial = 0, work = 0; trial < MOST_TRIALS && work < MOST_WORK; trial++) {
    const candidate = soupOf(variation(pick(recipes, dice), dice), trialSize, edges, dice);
    if (world) restartWorld(world, candidate);
    else world = createWorld(candidate);
    if (provesLively(world, steps)) return { ...candidate, opening: { ...candidate.opening, size } };
    work += world.generation * trialSize ** 2;
  }
  return soupOf(pick(recipes, dice), Math.max(size, TRIAL_SIZE), edges, dice);
}

function variation({ rules, density }: Recipe, dice: Dice): Recipe {
  const nudged = (value: number): number => value * pick([0.75, 0.85, 0.92, 1, 1.08, 1.15, 1.3], dice);
  // Only high counts: they are rare, so they change the look without changing the kind of run.
  const toggled = (counts: number, among: readonly number[]): number =>
    pick([true, false], dice) ? counts ^ (1 << pick(among, dice)) : counts;
  const rest = rules.break + pick([0, 0, 0, 1], dice);
  return {
    rules: {
      ...rules,
      life: spellLife(toggled(birthCounts(rules), [7, 8]), toggled(survivalCounts(rules), [6, 7, 8])),
      duration: Math.max(SHORTEST_CYCLE - rest, Math.round(nudged(rules.duration))),
      break: rest,
      interval: Math.round(nudged(rules.interval)),
    },
    density,
  };
}

function soupOf({ rules, density }: Recipe, size: number, edges: Edges, dice: Dice): Setup {
  return {
    opening: { size, compassSeed: dice(), soup: { worldSeed: dice(), density } },
    edges,
    rules,
    mods: [],
    off: [],
  };
}

function provesLively(world: World, steps: number): boolean {
  const { size } = world.field;
  const recent: Census[] = [];
  let lastMoved = 0;
  while (world.generation < steps) {
    step(world);
    const census = takeCensus(world.plan);
    if (averageShares([census], size).moving >= WANTED.movingAtOnce) lastMoved = world.generation;
    if (world.generation - lastMoved === LONGEST_STALL) return false;
    if (world.generation > steps - STATUS_STEPS) recent.push(census);
  }
  const { alive, moving } = averageShares(recent, size);
  return alive >= WANTED.alive && moving >= WANTED.moving;
}

function pick<Option>(options: readonly Option[], dice: Dice): Option {
  return options[dice() % options.length];
}
