import { HEADINGS, opposite, type Heading } from '../grid/compass.ts';
import { neighborOf, NOWHERE } from '../grid/field.ts';
import type { Marks } from './marks.ts';
import { isResting, MOVES, OUTCOMES, type Outcome } from './outcomes.ts';
import { has, numberAt } from '../grid/planes.ts';
import type { World } from './world.ts';

export type SiteEvent = 'born' | 'arrived' | 'left' | 'died' | 'survived' | 'rested' | 'blocked';

/** What a Step does at one site, and why. */
export interface Evidence {
  readonly event: SiteEvent;
  /** The site's frozen count. */
  readonly neighbors: number;
  /** Whether the organism here was on its break. */
  readonly recovering: boolean;
  /** Of the body that arrived, or else of the body that stood here. */
  readonly outcome: Outcome | null;
  readonly direction: Heading | null;
}

/** Reads a site from the last Step's marks, or from the plan's to foretell the next. `null` if nothing happens. */
export function readMarks(world: World, marks: Marks, site: number): Evidence | null {
  const arrived = has(marks.arrivals, site);
  const member = arrived ? originOf(world, marks, site) : site;
  const outcome = OUTCOMES.find((_, code) => has(marks.outcomes[code], member)) ?? null;
  const event = arrived ? 'arrived' : eventAt(marks, site, outcome);
  if (event === null) return null;
  return {
    event,
    neighbors: numberAt(marks.neighbors, site),
    recovering: has(marks.recovering, site),
    outcome,
    direction: outcome === null || isResting(outcome) ? null : numberAt(marks.directions, member),
  };
}

export function evidenceAt(world: World, site: number): Evidence | null {
  return world.hasEvidence ? readMarks(world, world.evidence, site) : null;
}

/** The marks that were the evidence until now are left for the next plan to blank. */
export function keepAsEvidence(world: World): void {
  const { plan } = world;
  [world.evidence, plan.marks] = [plan.marks, world.evidence];
  world.hasEvidence = true;
  plan.isComplete = false;
}

export function clearEvidence(world: World): void {
  if (world.hasEvidence) world.evidence.all.fill(0);
  world.hasEvidence = false;
  world.plan.ran = [];
}

/** Where the organism that stood on `site` stands after the Step, or NOWHERE if it dies or there was none. */
export function destinationOf({ field }: World, marks: Marks, site: number): number {
  if (!has(marks.alive, site) || has(marks.deaths, site)) return NOWHERE;
  if (!has(marks.outcomes[MOVES], site)) return site;
  return neighborOf(field, 'torus', site, numberAt(marks.directions, site));
}

/** Where the organism that arrived on `site` came from. */
export function originOf({ field }: World, marks: Marks, site: number): number {
  for (let heading = 0; heading < HEADINGS; heading++) {
    // Always by way of the torus: the edges may have been closed since, and no mover ever faced a closed edge.
    const from = neighborOf(field, 'torus', site, opposite(heading));
    if (has(marks.outcomes[MOVES], from) && numberAt(marks.directions, from) === heading) return from;
  }
  return site;
}

function eventAt(marks: Marks, site: number, outcome: Outcome | null): SiteEvent | null {
  if (outcome === 'moves') return 'left';
  if (outcome !== null) return isResting(outcome) ? 'rested' : 'blocked';
  if (has(marks.births, site)) return 'born';
  if (has(marks.deaths, site)) return 'died';
  return has(marks.alive, site) ? 'survived' : null;
}
