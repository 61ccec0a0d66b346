/** Watches the real engine, one Step at a time. It reads the journal and decides nothing about the world. */
import { NOWHERE, pointOf, siteAfter, siteAt, type Point, type World } from '../../systems/index.ts';
import { explain, explainDeath, holds, type Failure } from './goals.ts';
import type { Puzzle } from './puzzle.ts';
import type { Goal } from './schema.ts';
import { followedBy, type Judgment, type Result } from './judgment.ts';

/** The judgment after a Step, from the one before it. A decided attempt stays decided. */
export function judgeStep(puzzle: Puzzle, before: Judgment, world: World): Judgment {
  const tracked = before.tracked.map((point) => point && follow(world, point));
  if (before.result !== 'open') return { ...before, tracked };

  const steps = world.generation;
  const timeIsUp = steps >= puzzle.steps;
  const failures: Failure[] = [];
  const goals = puzzle.goals.map((goal, at): Result => {
    if (before.goals[at] === 'won') return 'won';
    const death = deathAmong(world, followedBy(puzzle, goal, before.tracked));
    const followed = followedBy(puzzle, goal, tracked);
    const result = death ? 'lost' : resultOf(goal, holds(goal, world, followed), timeIsUp);
    if (result === 'lost') failures.push(death ?? explain(goal, world, followed));
    return result;
  });
  if (failures.length > 0) return { result: 'lost', steps, goals, tracked, failure: failures[0] };

  // An `always` goal lasts for as long as the others take, or to the limit if it has no others.
  const awaited = goals.filter((_, at) => puzzle.goals[at].when !== 'always');
  const won = timeIsUp || (awaited.length > 0 && awaited.every((result) => result === 'won'));
  return {
    result: won ? 'won' : 'open',
    steps,
    goals: won ? goals.map(() => 'won') : goals,
    tracked,
    failure: null,
  };
}

function resultOf({ when }: Goal, holding: boolean, timeIsUp: boolean): Result {
  if (when === 'always') return holding ? 'open' : 'lost';
  if (holding && (when === 'ever' || timeIsUp)) return 'won';
  return timeIsUp ? 'lost' : 'open';
}

function follow(world: World, point: Point): Point | null {
  const next = siteAfter(world.journal, siteAt(world.field, ...point));
  return next === NOWHERE ? null : pointOf(world.field, next);
}

function deathAmong(world: World, points: readonly Point[]): Failure | null {
  const point = points.find((member) => follow(world, member) === null);
  return point ? explainDeath(world, point) : null;
}
