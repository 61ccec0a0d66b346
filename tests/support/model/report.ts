import { isCrowded, type Body, type Decision } from './step.ts';
import { allSites, siteAhead, xyOf, type Model } from './state.ts';

/** In the shape of `stateOf` in ../state.ts. */
export function stateOfModel(model: Model) {
  const { generation, edges, rules, organisms, draws, evidence } = model;
  const inOrder = <Value>(map: Map<number, Value>) =>
    allSites(model)
      .filter((site) => map.has(site))
      .map((site) => [...xyOf(model, site), map.get(site)!] as const);
  return {
    generation,
    edges,
    rules,
    organisms: inOrder(organisms).map(([x, y, traits]) => ({ x, y, ...traits })),
    draws: inOrder(draws),
    evidence: inOrder(evidence),
  };
}

export function inspectModel(model: Model, decision: Decision, site: number) {
  const [x, y] = xyOf(model, site);
  const organism = model.organisms.get(site) ?? null;
  const body = decision.bodyOf.get(site);
  const destination = decision.destinations.get(site);
  const neighbors = decision.counts[site];
  const target = body && body.direction !== null ? siteAhead(model, site, body.direction) : null;
  const claimed = organism ? target : site;
  const blockers = body ? blockersOf(model, decision, body) : [];
  const caughtBy = isCrowded(model.rules, neighbors) ? 'density' : 'contact';
  return {
    x,
    y,
    neighbors,
    organism,
    source: body ? (organism!.infection > 0 ? 'carried' : caughtBy) : null,
    body: body
      ? { size: body.members.length, votes: body.votes, direction: body.direction, outcome: body.outcome }
      : null,
    fate: fateOf(model, decision, site),
    next: destination === undefined ? null : xyOf(model, destination),
    last: model.evidence.get(site)?.event ?? null,
    evidence: model.evidence.get(site) ?? null,
    target: target === null ? null : xyOf(model, target),
    claims: claimed === null ? 0 : (decision.claims.get(claimed)?.length ?? 0),
    blockers: blockers.slice(0, 8).map((blocker) => xyOf(model, blocker)),
    blockerCount: blockers.length,
  };
}

const knownBlockers = new WeakMap<Body, number[]>();

function blockersOf(model: Model, { bodyOf, claims }: Decision, body: Body): number[] {
  const stopping = (site: number): number[] => {
    const target = siteAhead(model, site, body.direction ?? 0);
    if (target === null) return body.outcome === 'edge' ? [site] : [];
    const occupied =
      body.outcome === 'occupied' && model.organisms.has(target) && bodyOf.get(target) !== body;
    const contested = body.outcome === 'contested' && claims.get(target)!.length > 1;
    return occupied || contested ? [target] : [];
  };
  if (!knownBlockers.has(body))
    knownBlockers.set(
      body,
      body.members.flatMap(stopping).sort((a, b) => a - b),
    );
  return knownBlockers.get(body)!;
}

function fateOf(model: Model, { bodyOf, destinations, evidence }: Decision, site: number): string {
  if (!model.organisms.has(site))
    return { born: 'born', arrived: 'arrival' }[evidence.get(site)?.event] ?? 'empty';
  const body = bodyOf.get(site);
  if (!destinations.has(site)) return 'dies';
  return !body ? 'survives' : body.outcome === 'moves' ? 'moves' : 'protected';
}
