/** Names what happens in a Step. docs/rules.md defines each kind. */
import {
  has,
  isBlocked,
  listSites,
  NO_BODY,
  NOWHERE,
  OUTCOMES,
  pointOf,
  thoseWho,
  within,
  type Point,
} from '../../systems/index.ts';
import {
  bodyOn,
  forEachMember,
  labelBodies,
  siteInNext,
  siteInPrevious,
  type StepRecord,
} from './step-record.ts';

export const EVENT_KINDS = ['outbreak', 'contact', 'merge', 'split', 'block', 'deathOnBreak'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export interface StepEvent {
  readonly kind: EventKind;
  /** Where its organisms stand as the Step begins. */
  readonly sites: Point[];
  /** In an outbreak or a contact, the members that are infected or crowded. Empty in the other kinds. */
  readonly sources: Point[];
}

const [CARRIER, PATIENT] = [1, 2];

/** The events of one Step. Nothing is worked out until it is asked for. */
export class StepEvents {
  private regrouped: Record<'merge' | 'split', Set<number>> | undefined;

  /** `previous` is `null` for the first Step. */
  constructor(
    private readonly step: StepRecord,
    private readonly previous: StepRecord | null,
  ) {}

  includes(kind: EventKind): boolean {
    return this.subjects(kind).size > 0;
  }

  /** The sites of each event of a kind. Events and sites are both by y, then x. With `site`, only that organism's. */
  sitesOf(kind: EventKind, site?: number): number[][] {
    const subjects = site === undefined ? this.subjects(kind) : this.subjectsAt(kind, site);
    if (subjects.size === 0 || kind === 'deathOnBreak') return Array.from(subjects, (dying) => [dying]);
    const events = new Map(Array.from(subjects, (body): [number, number[]] => [body, []]));
    const add = (member: number, body: number): unknown => events.get(body)?.push(member);
    if (kind === 'split') this.forEachSurvivor(add);
    else forEachMember(this.step, add);
    const found = [...events.values()].filter(({ length }) => length > 0);
    return found.map((sites) => sites.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
  }

  describe(kind: EventKind, sites: number[]): StepEvent {
    const { field, infected, crowded } = this.step;
    const isSource = (site: number): boolean => has(infected, site) || has(crowded, site);
    const sources = kind === 'outbreak' || kind === 'contact' ? sites.filter(isSource) : [];
    const points = (some: number[]): Point[] => some.map((site) => pointOf(field, site));
    return { kind, sites: points(sites), sources: points(sources) };
  }

  /** Every event of the Step: each body's, then the splits, then the deaths. */
  list(): StepEvent[] {
    const inOrder = (...kinds: EventKind[]): StepEvent[] =>
      kinds
        .flatMap((kind) => this.sitesOf(kind).map((sites) => ({ kind, sites })))
        .sort((a, b) => a.sites[0] - b.sites[0])
        .map(({ kind, sites }) => this.describe(kind, sites));
    return [
      ...inOrder('outbreak', 'contact', 'merge', 'block'),
      ...inOrder('split'),
      ...inOrder('deathOnBreak'),
    ];
  }

  /** What each event happens to: a body, for a split one of the Step before, and for a death a site. */
  private subjects(kind: EventKind): Set<number> {
    const { outcomes, journal, recovering } = this.step;
    switch (kind) {
      case 'outbreak':
        return indexesOf(this.makeup(), (makeup) => makeup === PATIENT);
      case 'contact':
        return indexesOf(this.makeup(), (makeup) => makeup === PATIENT + CARRIER);
      case 'merge':
      case 'split':
        return (this.regrouped ??= this.regroup())[kind];
      case 'block':
        return indexesOf(outcomes, (outcome) => isBlocked(OUTCOMES[outcome]));
      case 'deathOnBreak':
        return new Set(listSites(within(thoseWho('die', journal, recovering), recovering)));
    }
  }

  private subjectsAt(kind: EventKind, site: number): Set<number> {
    const { step, previous } = this;
    let subject = kind === 'deathOnBreak' ? site : bodyOn(step, site);
    if (kind === 'split' && subject !== NO_BODY)
      subject = previous ? bodyOn(previous, siteInPrevious(step, previous, site)) : NO_BODY;
    return new Set(subject !== NO_BODY && this.subjects(kind).has(subject) ? [subject] : []);
  }

  /** By body: CARRIER if it has one, plus PATIENT if any member catches the fever. */
  private makeup(): Uint8Array {
    const { outcomes, frozenInfected, pieces } = this.step;
    const makeup = new Uint8Array(outcomes.length);
    pieces.bits.forEach((bits, piece) => {
      const carriers = bits & frozenInfected[pieces.word[piece]];
      makeup[pieces.group[piece]] |= (carriers === 0 ? 0 : CARRIER) | (carriers === bits ? 0 : PATIENT);
    });
    return makeup;
  }

  /** The bodies with members from several of the Step before, and those of that Step whose members have parted. */
  private regroup(): Record<'merge' | 'split', Set<number>> {
    const bodies = labelBodies(this.step);
    const [merge, split] = [new Set<number>(), new Set<number>()];
    const parents = new Int32Array(this.step.outcomes.length).fill(NO_BODY);
    const heirs = new Int32Array(this.previous?.outcomes.length ?? 0).fill(NO_BODY);
    this.forEachSurvivor((site, former) => {
      const body = bodies[site];
      if (parents[body] !== former && parents[body] !== NO_BODY) merge.add(body);
      if (heirs[former] !== body && heirs[former] !== NO_BODY) split.add(former);
      parents[body] = former;
      heirs[former] = body;
    });
    return { merge, split };
  }

  /** Each member that was in a body in the Step before too, with that body. */
  private forEachSurvivor(visit: (site: number, former: number) => void): void {
    const { step, previous } = this;
    if (!previous) return;
    forEachMember(previous, (from, former) => {
      const site = siteInNext(previous, step, from);
      if (site !== NOWHERE && has(step.members, site)) visit(site, former);
    });
  }
}

function indexesOf(values: Uint8Array, isWanted: (value: number) => boolean): Set<number> {
  const indexes = new Set<number>();
  values.forEach((value, at) => isWanted(value) && indexes.add(at));
  return indexes;
}
