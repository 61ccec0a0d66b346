import { contains, has, pointOf, siteAt, type Evidence, type Point } from '../../systems/index.ts';
import { Follower, type Sighting } from '../history/follower.ts';
import { affordableSteps } from '../history/keyframes.ts';
import {
  isBeforeEdits,
  lastShared,
  leadsTo,
  momentAt,
  passesThrough,
  sameMoment,
} from '../history/moment.ts';
import type { Run } from '../history/run.ts';
import type { Whereabouts } from '../history/story.ts';
import { unlessModFails } from './fault.ts';

/**
 * What is selected: the `organism` that was picked; a site of that organism's while it is `absent`, that is
 * dead, removed or not yet born; or only a `site`, whoever stands on it.
 */
export type SelectionKind = 'organism' | 'absent' | 'site';

export interface Death {
  /** The Step that it died in. */
  readonly generation: number;
  readonly point: Point;
  readonly evidence: Evidence;
}

/** What the page needs to ask about the selected organism. */
export interface Picked {
  /** It stays the same for as long as the same organism is followed. */
  readonly pick: number;
  /** Now if it is alive, or else at a moment of its life on this branch, if one is known. */
  readonly whereabouts: Whereabouts | null;
}

/** To keep hold of an organism, a replay may take this many times as long as one that a player would not notice. */
const PATIENCE = 8;

/** The selected site, which stays with one organism wherever the run goes. */
export class Selection {
  point: Point | null = null;
  kind: SelectionKind = 'site';
  death: Death | null = null;
  private follower: Follower | null = null;
  private picks = 0;
  private search: Generator<unknown, void> | null = null;

  constructor(private readonly run: Run) {}

  /** While this holds, the run's world must be left alone, and `continueSearch` called. */
  get isSearching(): boolean {
    return this.search !== null;
  }

  /** How many extra Steps are worth taking so as not to lose the organism. */
  get budget(): number {
    return this.follower ? PATIENCE * affordableSteps(this.run.world) : 1;
  }

  get picked(): Picked | null {
    const { follower, kind, picks } = this;
    if (!follower || kind === 'site') return null;
    return {
      pick: picks,
      whereabouts: this.whereaboutsOf(follower.seen) ?? this.whereaboutsOf(follower.unedited),
    };
  }

  /** Follows whoever stands on the site. One that is empty stays only a site. */
  pick(point: Point | null): void {
    const { world, moment } = this.run;
    this.point = point && contains(world.field.size, ...point) ? point : null;
    const site = this.point && siteAt(world.field, ...this.point);
    this.follow(site !== null && has(world.index.occupied, site) ? new Follower({ ...moment, site }) : null);
  }

  /** Call it whenever the run has come to rest. It begins a search for the organism if the run jumped. */
  update(): void {
    const { follower, run } = this;
    if (this.point && !contains(run.world.field.size, ...this.point)) this.pick(null);
    if (this.locate() || !follower) return;
    // A restart leaves no shared moment. The follower is kept all the same, since Undo may lead back to its organism.
    const fork = lastShared(follower.seen, run.moment);
    if (fork) this.search = follower.findAgain(run, fork, this.budget);
  }

  continueSearch(): void {
    if (!this.search || unlessModFails(() => this.search?.next().done) === false) return;
    this.search = null;
    if (!this.locate()) this.follow(null);
  }

  private follow(follower: Follower | null): void {
    this.follower = follower;
    this.run.cursor.watcher = follower?.watcher ?? null;
    this.picks++;
  }

  /** `null` for a sighting on another branch, or between two edits of a generation. */
  private whereaboutsOf(sighting: Sighting | null): Whereabouts | null {
    const { entries, world } = this.run;
    if (!sighting || !passesThrough(entries, sighting)) return null;
    const { generation, site } = sighting;
    const where = { generation, point: pointOf(world.field, site) };
    if (sameMoment(sighting, momentAt(entries, generation))) return where;
    return isBeforeEdits(sighting) ? { ...where, isBeforeEdits: true } : null;
  }

  /** Returns whether the follower knows what has become of its organism at the present moment. */
  private locate(): boolean {
    const { follower, run } = this;
    const { moment, world } = run;
    [this.kind, this.death] = ['site', null];
    if (!follower || !lastShared(follower.seen, moment)) return false;
    const { birth, end } = follower;
    const isUnborn = birth !== null && !leadsTo(birth, moment);
    // Before its birth the follower waits there, so that play picks the organism up when it is born.
    if (isUnborn) follower.seen = birth;
    const isHere = sameMoment(follower.seen, moment);
    const isGone = !isHere && end !== null && leadsTo(end, moment);
    if (!isHere && !isGone && !isUnborn) return false;

    this.kind = isHere ? 'organism' : 'absent';
    this.point = pointOf(world.field, isGone ? end.site : follower.seen.site);
    if (isGone && end.evidence)
      this.death = { generation: end.generation, point: this.point, evidence: end.evidence };
    return true;
  }
}
