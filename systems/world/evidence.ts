/** What a Step did at each site, and why, read from its journal. */
import type { Heading } from '../grid/compass.ts';
import { has, numberAt } from '../grid/planes.ts';
import { changesTo, frozenSite, moverTo } from './follow.ts';
import type { Act, Cause, StepJournal } from './journal.ts';
import type { Marks } from './marks.ts';
import { isResting, OUTCOMES, type Outcome } from './outcomes.ts';
import type { World } from './world.ts';

export type SiteEvent = 'born' | 'arrived' | 'left' | 'died' | 'survived' | 'rested' | 'blocked';

/** The last three keys are missing where the plain rules explain it all. */
export interface Evidence {
  readonly event: SiteEvent;
  /** The site's frozen count. */
  readonly neighbors: number;
  /** Whether the organism here was on its break. */
  readonly recovering: boolean;
  /** Of the body that arrived, or else of the body that stood here. */
  readonly outcome: Outcome | null;
  readonly direction: Heading | null;
  /** The call of a mod that led to the event. */
  readonly cause?: Cause;
  /** Those of the game's deciding systems that were off. */
  readonly off?: readonly string[];
  /** Whether anyone was exempt, so that an organism in the way need not have been on its break. */
  readonly hadExempt?: true;
}

const CHANGES_WHO_IS_HERE: readonly (SiteEvent | null)[] = ['born', 'arrived', 'left', 'died'];

/** Reads a site from the last Step's journal, or from the plan's to foretell the next. `null` if nothing happens. */
export function evidenceIn(journal: StepJournal, site: number): Evidence | null {
  const { field, marks, rulings, off } = journal;
  const arrived = has(marks.arrivals, site);
  const member = arrived ? moverTo(field, marks, site) : site;
  const outcome = OUTCOMES.find((_, code) => has(marks.outcomes[code], member)) ?? null;
  const committed = arrived ? 'arrived' : eventAt(marks, site, outcome);
  // The latest change to who is here counts.
  const act =
    lastActAt(journal.after, site) ??
    (CHANGES_WHO_IS_HERE.includes(committed) ? null : lastActAt(journal.before, site));
  const event = act?.event ?? committed;
  if (event === null) return null;
  const cause = act?.cause ?? rulingsAt(journal, member).findLast(({ kind }) => kind !== 'preventBirth');
  return {
    event,
    neighbors: numberAt(marks.neighbors, site),
    recovering: has(marks.recovering, site),
    outcome,
    direction: outcome === null || isResting(outcome) ? null : numberAt(marks.directions, member),
    ...(cause && { cause }),
    ...(off.length > 0 && { off }),
    ...(outcome === 'occupied' && rulings.some(({ kind }) => kind === 'exempt') && { hadExempt: true }),
  };
}

export function evidenceAt({ lastStep }: World, site: number): Evidence | null {
  return lastStep && evidenceIn(lastStep, site);
}

/** Where and why a Step ended the organism that stood on `start` as it began. */
export function deathIn(journal: StepJournal, start: number): { site: number; evidence: Evidence } {
  const kill = changesTo(journal, start).find(({ cause }) => cause.kind === 'kill');
  const site = kill?.site ?? frozenSite(journal, start);
  // What came to the site afterwards is no part of this death.
  const after = kill ? [{ ...kill.cause, sites: [site] }] : [];
  return { site, evidence: evidenceIn({ ...journal, after }, site)! };
}

/** The calls that changed a decision about a site of the frozen picture, in order. */
export function rulingsAt({ rulings }: StepJournal, site: number): Cause[] {
  return rulings.filter(({ sites }) => sites.includes(site)).map(causeOf);
}

/** Keeps the plan's marks as the evidence. The old evidence's buffers go to the next plan, which blanks them. */
export function keepAsEvidence(world: World): void {
  const { plan } = world;
  [world.evidence, plan.marks] = [plan.marks, world.evidence];
  world.journal = world.lastStep = plan.journal;
  world.changes = plan.journal.after;
  plan.isComplete = false;
}

export function clearEvidence(world: World): void {
  if (world.lastStep) world.evidence.all.fill(0);
  world.lastStep = null;
  world.plan.ran = [];
}

function lastActAt(acts: readonly Act[], site: number): { event: SiteEvent; cause: Cause } | null {
  const act = acts.findLast(({ sites, targets }) => sites.includes(site) || targets?.includes(site));
  if (!act) return null;
  const moved = act.targets?.includes(site) ? 'arrived' : 'left';
  return { event: act.kind === 'kill' ? 'died' : act.kind === 'spawn' ? 'born' : moved, cause: causeOf(act) };
}

function causeOf({ kind, mod, reason }: Act): Cause {
  return { kind, mod, reason };
}

function eventAt(marks: Marks, site: number, outcome: Outcome | null): SiteEvent | null {
  if (outcome === 'moves') return 'left';
  if (outcome !== null) return isResting(outcome) ? 'rested' : 'blocked';
  if (has(marks.births, site)) return 'born';
  if (has(marks.deaths, site)) return 'died';
  return has(marks.alive, site) ? 'survived' : null;
}
