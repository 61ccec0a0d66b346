import type { Evidence, Outcome, Rules, SiteEvent, Traits } from '../../../systems/index.ts';
import {
  afterCommit,
  afterTick,
  diesOfAge,
  exemptedBy,
  isHermit,
  isOff,
  isQuarantined,
  withModTraits,
} from './mods.ts';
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
  /** Where Life gives birth, even to one that is killed at once. */
  births: number[];
}

export function decideModel(model: Model): Decision {
  const counts = allSites(model).map((site) => livingNeighbors(model, site).length);
  const exemptBy = (site: number) => exemptedBy(model, site, isCrowded(model.rules, counts[site]));
  const bodies = findGroups(model, (site) => !isOff(model, 'infect') && !exemptBy(site))
    .filter((group) => group.some((site) => isSource(model, site, counts[site])))
    .map((members) => propose(model, members));
  const claims = settleClaims(model, bodies);
  const bodyOf = new Map(bodies.flatMap((body) => body.members.map((site) => [site, body] as const)));

  const destinations = new Map<number, number>();
  const evidence = new Map<number, Evidence>();
  const births: number[] = [];
  const off = ['infect', 'vote', 'life'].filter((name) => isOff(model, name));
  const hadExempt = [...model.organisms.keys()].some(exemptBy);
  for (const site of allSites(model)) {
    const arriving = claims.get(site)?.find(({ outcome }) => outcome === 'moves');
    const body = bodyOf.get(site);
    const byLife = eventByLife(model, site, counts[site]);
    const isSpared = !body && byLife === 'died' && isHermit(model, site, counts[site]);
    const isPrevented = byLife === 'born' && isQuarantined(model, site, (near) => bodyOf.has(near));
    const outside = isSpared ? 'survived' : isPrevented ? null : byLife;
    const event = arriving ? 'arrived' : body ? eventInBody(body) : outside;
    if (body?.outcome === 'moves') destinations.set(site, siteAhead(model, site, body.direction!)!);
    else if (body || event === 'survived') destinations.set(site, site);
    if (event === null) continue;
    if (event === 'born') births.push(site);
    const { outcome = null, direction = null } = arriving ?? body ?? {};
    const organism = model.organisms.get(site);
    const exempting = organism && exemptBy(site);
    const cause = isSpared
      ? { kind: 'spare', mod: 'hermits' }
      : exempting && { kind: 'exempt', mod: exempting };
    evidence.set(site, {
      event,
      neighbors: counts[site],
      recovering: (organism?.break ?? 0) > 0,
      outcome,
      direction,
      ...(cause && { cause }),
      ...(off.length > 0 && { off }),
      ...(outcome === 'occupied' && hadExempt && { hadExempt }),
    });
  }

  const killAt = (site: number) =>
    evidence.set(site, { ...evidence.get(site)!, event: 'died', cause: { kind: 'kill', mod: 'old-age' } });
  for (const [from, to] of destinations) {
    if (!diesOfAge(model, model.organisms.get(from)!)) continue;
    destinations.delete(from);
    killAt(to);
  }
  if (diesOfAge(model, {})) births.forEach(killAt);
  return { counts, bodyOf, claims, destinations, evidence, births };
}

export function stepModel(model: Model): void {
  const { bodyOf, destinations, evidence, births } = decideModel(model);
  const next = new Map<number, Traits>();
  for (const [from, to] of destinations) {
    const organism = model.organisms.get(from)!;
    const infection = organism.infection || (bodyOf.has(from) ? model.rules.duration : 0);
    const committed = afterCommit(model, { ...organism, infection });
    const wasBlocked = bodyOf.has(from) && eventInBody(bodyOf.get(from)!) === 'blocked';
    next.set(
      to,
      afterTick(model, isOff(model, 'tick') ? committed : ticked(committed, model.rules), wasBlocked),
    );
  }
  for (const site of births) {
    const newborn = withModTraits(model, drawNewborn(model, site));
    if (!diesOfAge(model, newborn)) next.set(site, afterTick(model, newborn, false));
  }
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

function findGroups(model: Model, mayJoin: (site: number) => boolean): number[][] {
  const waiting = new Set(
    [...model.organisms]
      .filter(([site, traits]) => traits.break === 0 && mayJoin(site))
      .map(([site]) => site),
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
  for (const site of isOff(model, 'vote') ? [] : members) votes[model.organisms.get(site)!.heading]++;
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

function eventByLife(model: Model, site: number, count: number): SiteEvent | null {
  const { rules, organisms } = model;
  if (isOff(model, 'life')) return organisms.has(site) ? 'survived' : null;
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
