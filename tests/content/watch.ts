import { takeCensus } from '../../systems/index.ts';
import { averageShares, STATUS_STEPS } from '../../src/session/status.ts';
import {
  bodyAt,
  countBits,
  createWorld,
  decide,
  forEachSite,
  has,
  isBlocked,
  OUTCOMES,
  step,
} from '../../systems/index.ts';
import { remove } from '../../systems/grid/planes.ts';
import { votesOf } from '../../systems/world/bodies.ts';

/** Runs a setup and notes what an onlooker would see. `steps[0]` is Step 1. */
export function watch(setup, count) {
  const world = createWorld(setup);
  const untouched = world.index.occupied.slice();
  forEachSite(decide(world).marks.infected, (site) => remove(untouched, site));
  const steps = Array.from({ length: count }, () => {
    const plan = decide(world);
    const bodies = listBodies(plan);
    const diedOnBreak = countBoth(plan.marks.deaths, plan.marks.recovering);
    const born = countBoth(plan.marks.births, plan.marks.births);
    const caught = largestCatch(plan, untouched);
    step(world);
    const census = takeCensus(world.plan);
    return {
      census,
      ordinary: census.population - census.members - census.recovering,
      infected: census.members,
      recovering: census.recovering,
      moved: census.moving,
      bodies,
      movers: bodies.filter((body) => body.outcome === 'moves' && body.size >= 4),
      blocked: bodies.filter((body) => isBlocked(body.outcome)),
      largest: Math.max(0, ...bodies.map((body) => body.size)),
      diedOnBreak,
      born,
      caught,
      population: world.index.population,
    };
  });
  const sharesAt = (generation) =>
    averageShares(
      steps.slice(Math.max(0, generation - STATUS_STEPS), generation).map(({ census }) => census),
      world.field.size,
    );
  return { world, steps, sharesAt };
}

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

function listBodies({ bodies }) {
  return Array.from({ length: bodies.count }, (_, body) => ({
    size: votesOf(bodies, body).reduce((sum, votes) => sum + votes),
    outcome: OUTCOMES[bodies.outcome[body]],
    direction: bodies.direction[body],
  }));
}

function countBoth(a, b) {
  return a.reduce((sum, bits, word) => sum + countBits(bits & b[word]), 0);
}

/**
 * The most organisms that join one already infected body after being healthy since generation 0. Those that
 * fall ill or die are struck from `untouched`.
 */
function largestCatch(plan, untouched) {
  const { members, infected, deaths } = plan.marks;
  const recruits = new Map();
  forEachSite(untouched, (site) => {
    if (has(members, site)) recruits.set(bodyAt(plan, site), (recruits.get(bodyAt(plan, site)) ?? 0) + 1);
    if (has(members, site) || has(deaths, site)) remove(untouched, site);
  });
  let largest = 0;
  if (recruits.size > 0)
    forEachSite(infected, (site) => (largest = Math.max(largest, recruits.get(bodyAt(plan, site)) ?? 0)));
  return largest;
}
