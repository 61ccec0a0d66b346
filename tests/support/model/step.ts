import type { Evidence, Outcome, Rules, SiteEvent, Traits } from '../../../systems/index.ts';
import { allSites, drawNewborn, livingNeighbors, siteAhead, type Model } from './state.ts';
import { decideVote } from './votes.ts';

export interface Body {
  members: number[];
  votes: number[];
  direction: number | null;
  outcome: Outcome;
}

/** The next Step. */
export interface Decision {
  counts: number[];
  bodyOf: Map<number, Body>;
  /** The bodies that claim each site. */
  claims: Map<number, Body[]>;
  /** Where each survivor will stand. */
  destinations: Map<number, number>;
  evidence: Map<number, Evidence>;
}

export function decideModel(model: Model): Decision {
  const counts = allSites(model).map((site) => livingNeighbors(model, site).length);
  const bodies = findGroups(model)
    .filter((group) => group.some((site) => isSource(model, site, counts[site])))
    .map((members) => propose(model, members));
  const claims = settleClaims(model, bodies);
  const bodyOf = new Map(bodies.flatMap((body) => body.members.map((site) => [site, body] as const)));

  const destinations = new Map<number, number>();
  const evidence = new Map<number, Evidence>();
  for (const site of allSites(model)) {
    const arriving = claims.get(site)?.find(({ outcome }) => outcome === 'moves');
    const body = bodyOf.get(site);
    const event = arriving ? 'arrived' : body ? eventInBody(body) : eventByLife(model, site, counts[site]);
    if (body?.outcome === 'moves') destinations.set(site, siteAhead(model, site, body.direction!)!);
    else if (body || event === 'survived') destinations.set(site, site);
    if (event === null) continue;
    const { outcome = null, direction = null } = arriving ?? body ?? {};
    const recovering = (model.organisms.get(site)?.break ?? 0) > 0;
    evidence.set(site, { event, neighbors: counts[site], recovering, outcome, direction });
  }
  return { counts, bodyOf, claims, destinations, evidence };
}

export function stepModel(model: Model): void {
  const { bodyOf, destinations, evidence } = decideModel(model);
  const next = new Map<number, Traits>();
  for (const [from, to] of destinations) {
    const organism = model.organisms.get(from)!;
    const infection = organism.infection || (bodyOf.has(from) ? model.rules.duration : 0);
    next.set(to, ticked({ ...organism, infection }, model.rules));
  }
  for (const [site, { event }] of evidence) if (event === 'born') next.set(site, drawNewborn(model, site));
  model.organisms = next;
  model.evidence = evidence;
  model.generation++;
}

export function isCrowded({ threshold }: Rules, count: number): boolean {
  return threshold !== null && count >= threshold;
}

function isSource(model: Model, site: number, count: number): boolean {
  return model.organisms.get(site)!.infection > 0 || isCrowded(model.rules, count);
}

function findGroups(model: Model): number[][] {
  const waiting = new Set(
    [...model.organisms].filter(([, traits]) => traits.break === 0).map(([site]) => site),
  );
  const groups: number[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const group = [first];
    for (const member of group) {
      group.push(...livingNeighbors(model, member).filter((neighbor) => waiting.delete(neighbor)));
    }
    groups.push(group);
  }
  return groups;
}

function propose(model: Model, members: number[]): Body {
  const votes = [0, 0, 0, 0, 0, 0, 0, 0];
  for (const site of members) votes[model.organisms.get(site)!.heading]++;
  const direction = decideVote(votes);
  if (typeof direction === 'string') return { members, votes, direction: null, outcome: direction };

  const own = new Set(members);
  const targets = members.map((site) => siteAhead(model, site, direction));
  if (targets.includes(null)) return { members, votes, direction, outcome: 'edge' };
  const occupied = targets.some((target) => model.organisms.has(target!) && !own.has(target!));
  return { members, votes, direction, outcome: occupied ? 'occupied' : 'moves' };
}

function settleClaims(model: Model, bodies: Body[]): Map<number, Body[]> {
  const claims = new Map<number, Body[]>();
  for (const body of bodies.filter(({ outcome }) => outcome === 'moves')) {
    for (const site of body.members) {
      const target = siteAhead(model, site, body.direction!)!;
      claims.set(target, [...(claims.get(target) ?? []), body]);
    }
  }
  for (const rivals of claims.values()) {
    if (rivals.length > 1) for (const body of rivals) body.outcome = 'contested';
  }
  return claims;
}

function eventInBody({ outcome, direction }: Body): SiteEvent {
  if (outcome === 'moves') return 'left';
  return direction === null ? 'rested' : 'blocked';
}

function eventByLife({ rules, organisms }: Model, site: number, count: number): SiteEvent | null {
  const [birth, survival] = rules.life.split('/');
  if (organisms.has(site)) return survival.includes(String(count)) ? 'survived' : 'died';
  return birth.includes(String(count)) ? 'born' : null;
}

function ticked(organism: Traits, rules: Rules): Traits {
  const next = { ...organism };
  if (next.infection > 0) {
    next.infection--;
    if (next.infection === 0) next.break = rules.break;
  } else if (next.break > 0) next.break--;
  if (rules.interval > 0 && ++next.turn === rules.interval) {
    next.turn = 0;
    next.heading = (next.heading + next.sense + 8) % 8;
  }
  return next;
}
