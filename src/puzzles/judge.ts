/** Watches the real engine, one Step at a time. It reads the evidence and decides nothing about the world. */
import { destinationOf } from '../../systems/world/evidence.ts';
import { NOWHERE, pointOf, siteAt, type Point } from '../../systems/world/field.ts';
import type { World } from '../../systems/world/world.ts';
import { covers } from './areas.ts';
import { explain, explainDeath, holds, type Failure } from './goals.ts';
import type { Puzzle } from './puzzle.ts';
import type { Goal } from './schema.ts';

export type Standing = 'open' | 'won' | 'lost';

/** How an attempt stands at one generation. */
export interface Judgment {
  readonly standing: Standing;
  /** One for each goal. */
  readonly goals: readonly Standing[];
  /** Where each of the puzzle's crew stands now; `null` once it has died. */
  readonly crew: readonly (Point | null)[];
  readonly failure: Failure | null;
}

export function openingJudgment({ goals, crew }: Puzzle): Judgment {
  return { standing: 'open', goals: goals.map(() => 'open'), crew, failure: null };
}

/** The judgment after a Step, from the one before it. A decided attempt stays decided. */
export function judgeStep(puzzle: Puzzle, before: Judgment, world: World): Judgment {
  const crew = before.crew.map((point) => point && follow(world, point));
  if (before.standing !== 'open') return { ...before, crew };

  const timeIsUp = world.generation >= puzzle.steps;
  const failures: Failure[] = [];
  const goals = puzzle.goals.map((goal, at): Standing => {
    if (before.goals[at] === 'won') return 'won';
    const death = deathAmong(world, followedBy(puzzle, goal, before.crew));
    const followed = followedBy(puzzle, goal, crew);
    const standing = death ? 'lost' : standingOf(goal, holds(goal, world, followed), timeIsUp);
    if (standing === 'lost') failures.push(death ?? explain(goal, world, followed));
    return standing;
  });
  if (failures.length > 0) return { standing: 'lost', goals, crew, failure: failures[0] };

  // An `always` goal lasts for as long as the others take, or to the limit if it has no others.
  const awaited = goals.filter((_, at) => puzzle.goals[at].when !== 'always');
  const won = timeIsUp || (awaited.length > 0 && awaited.every((standing) => standing === 'won'));
  return { standing: won ? 'won' : 'open', goals: won ? goals.map(() => 'won') : goals, crew, failure: null };
}

/** The living among the organisms that a goal is about. */
export function followedBy(puzzle: Puzzle, goal: Goal, crew: Judgment['crew']): Point[] {
  if (!('who' in goal)) return [];
  return crew.filter((point, at): point is Point => point !== null && covers(goal.who, puzzle.crew[at]));
}

function standingOf({ when }: Goal, holding: boolean, timeIsUp: boolean): Standing {
  if (when === 'always') return holding ? 'open' : 'lost';
  if (holding && (when === 'ever' || timeIsUp)) return 'won';
  return timeIsUp ? 'lost' : 'open';
}

function follow(world: World, point: Point): Point | null {
  const next = destinationOf(world, world.evidence, siteAt(world.field, ...point));
  return next === NOWHERE ? null : pointOf(world.field, next);
}

function deathAmong(world: World, points: readonly Point[]): Failure | null {
  const point = points.find((member) => follow(world, member) === null);
  return point ? explainDeath(world, point) : null;
}
