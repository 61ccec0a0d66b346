/** Names what the plan holds. docs/library.md defines each kind. */
import {
  ballotOf,
  bodyAt,
  feverCounts,
  has,
  hasCount,
  isBlocked,
  listSites,
  NO_BODY,
  numberAt,
  pointOf,
  type Point,
  type World,
} from '../../systems/index.ts';
import { groupMembers } from './body-list.ts';
import type { Tracker } from './tracker.ts';

export interface StepEvent {
  readonly kind: 'outbreak' | 'contact' | 'merge' | 'split' | 'block' | 'deathOnBreak';
  /** Where its organisms stand as the Step begins. */
  readonly sites: Point[];
  /** In an outbreak or a contact, the members that are infected or crowded. Empty in the other kinds. */
  readonly sources: Point[];
}

/** Those of the next Step: each body's, then the splits, then the deaths. */
export function listEvents(tracker: Tracker): StepEvent[] {
  const { world } = tracker;
  const { infected, recovering, deaths } = world.plan.marks;
  const events: StepEvent[] = [];
  const points = (sites: number[]): Point[] => sites.map((site) => pointOf(world.field, site));
  const add = (kind: StepEvent['kind'], sites: number[], sources: number[] = []): number =>
    events.push({ kind, sites: points(sites), sources: points(sources) });
  const nextBody = (site: number): number => bodyAt(world.plan, site);
  const lastBody = (site: number): number => tracker.lastBodyAt(site);
  const isCarrier = (site: number): boolean => has(infected, site);

  for (const [row, sites] of groupMembers(world, nextBody)) {
    if (!sites.every(isCarrier)) {
      const sources = sites.filter((site) => isCarrier(site) || isCrowded(world, site));
      add(sources.some(isCarrier) ? 'contact' : 'outbreak', sites, sources);
    }
    if (areSeveral(sites.map(lastBody))) add('merge', sites);
    if (isBlocked(ballotOf(world, row).outcome)) add('block', sites);
  }
  for (const [row, sites] of groupMembers(world, lastBody))
    if (row !== NO_BODY && areSeveral(sites.map(nextBody))) add('split', sites);
  for (const site of listSites(deaths)) if (has(recovering, site)) add('deathOnBreak', [site]);
  return events;
}

export function isCrowded({ rules, plan }: World, site: number): boolean {
  return hasCount(feverCounts(rules), numberAt(plan.marks.neighbors, site));
}

function areSeveral(rows: number[]): boolean {
  return new Set(rows.filter((row) => row !== NO_BODY)).size > 1;
}
