import {
  contains,
  destinationOf,
  evidenceAt,
  has,
  NOWHERE,
  originOf,
  pointOf,
  siteAt,
  type Evidence,
  type Point,
  type World,
} from '../../systems/index.ts';

/** The end of the organism that was being followed. */
export interface Death {
  /** The Step that it died in. */
  readonly generation: number;
  readonly point: Point;
  readonly evidence: Evidence;
}

/** How many generations of its path are remembered for rewinding. */
const LONGEST_TRAIL = 100_000;

/**
 * The selected site, which follows its organism. Entities are reused, so they are no identity; the evidence
 * of each Step says where the organism went, and a trail of those sites serves when time runs backward.
 */
export class Selection {
  point: Point | null = null;
  private readonly trail = new Map<number, Point>();
  private end: Death | null = null;

  /** Selects a site, and follows whoever stands on it. */
  pick(world: World, point: Point | null): void {
    this.point = point && contains(world.field.size, ...point) ? point : null;
    this.forgetAfter(-1);
    if (this.point && isOccupied(world, this.point)) this.trail.set(world.generation, this.point);
  }

  /** For when history takes another course from `generation` on. */
  forgetAfter(generation: number): void {
    for (const later of this.trail.keys()) if (later > generation) this.trail.delete(later);
    this.end = this.deathBy(generation);
  }

  /** Whether it would lose its organism in a jump between two generations. */
  losesTrack(from: number, to: number): boolean {
    return this.trail.has(from) && !this.trail.has(to) && this.deathBy(to) === null;
  }

  deathBy(generation: number): Death | null {
    return this.end && this.end.generation <= generation ? this.end : null;
  }

  afterStep(world: World): void {
    const { field, generation } = world;
    const before = this.trail.get(generation - 1);
    if (!before) return;
    const site = siteAt(field, ...before);
    const next = destinationOf(world, world.evidence, site);
    const evidence = evidenceAt(world, site);
    if (next !== NOWHERE) this.trail.set(generation, pointOf(field, next));
    else if (evidence?.event === 'died') this.end = { generation, point: before, evidence };
    this.trail.delete(generation - LONGEST_TRAIL);
    this.point = this.trail.get(generation) ?? before;
  }

  /** Before a Step back: the evidence says where the organism came from, even from before it was picked. */
  traceBack(world: World): void {
    const { field, generation } = world;
    const now = this.trail.get(generation);
    const event = now && evidenceAt(world, siteAt(field, ...now))?.event;
    if (!now || !event || event === 'born') return;
    const site = siteAt(field, ...now);
    this.trail.set(
      generation - 1,
      event === 'arrived' ? pointOf(field, originOf(world, world.evidence, site)) : now,
    );
  }

  /** After a seek or an edit. Off the trail the organism cannot be known, so the site is picked afresh. */
  findAgain(world: World): void {
    const known = this.trail.get(world.generation);
    const grave = this.deathBy(world.generation)?.point;
    this.point = known ?? grave ?? this.point;
    if (known ? !isOccupied(world, known) : !grave) this.pick(world, this.point);
  }
}

function isOccupied({ index, field }: World, point: Point): boolean {
  return has(index.occupied, siteAt(field, ...point));
}
