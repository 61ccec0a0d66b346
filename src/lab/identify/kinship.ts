import type { Organism } from '../../../systems/index.ts';
import { groupedBy } from './grouped.ts';
import { REACH } from './specimen.ts';

/** One small number for a site. Sites share one only if they are 32,768 apart, which no pattern is wide. */
export function keyOf(x: number, y: number): number {
  return ((y & 0x7fff) << 15) | (x & 0x7fff);
}

/** Calls `visit` with whatever is kept at the sites within `reach` of one, itself included. */
export function forEachAround<Value>(
  bySite: ReadonlyMap<number, Value>,
  { x, y }: Organism,
  reach: number,
  visit: (value: Value) => void,
): void {
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const value = bySite.get(keyOf(x + dx, y + dy));
      if (value !== undefined) visit(value);
    }
  }
}

export function bySite(organisms: readonly Organism[]): Map<number, Organism> {
  return new Map(organisms.map((one) => [keyOf(one.x, one.y), one]));
}

/** Whether any of one lot shares a neighbor with any of the other. */
export function areNear(some: readonly Organism[], others: readonly Organism[]): boolean {
  const [few, many] = some.length < others.length ? [some, others] : [others, some];
  const sites = bySite(many);
  let isNear = false;
  for (const one of few) forEachAround(sites, one, REACH, () => (isNear = true));
  return isNear;
}

/** The lots that share no neighbor with each other. */
export function piecesOf(organisms: readonly Organism[]): Organism[][] {
  return new Kinship(organisms).groups();
}

/** Groups the organisms of one moment: two belong together if they, or any that come of them, are ever within `reach`. */
export class Kinship {
  private readonly leaders: number[];
  /** For each organism of the latest generation, one of the first that it comes of. */
  private ancestors = new Map<number, number>();

  constructor(
    private readonly first: readonly Organism[],
    private readonly reach = REACH,
  ) {
    this.leaders = first.map((_, at) => at);
    first.forEach((one, at) => this.add(one, at));
  }

  /** Takes the next generation. */
  follow(organisms: readonly Organism[]): void {
    const before = this.ancestors;
    this.ancestors = new Map();
    for (const one of organisms) {
      let ancestor = -1;
      forEachAround(
        before,
        one,
        1,
        (parent) => (ancestor = ancestor < 0 ? parent : this.join(ancestor, parent)),
      );
      if (ancestor >= 0) this.add(one, ancestor);
    }
  }

  groups(): Organism[][] {
    return groupedBy(this.first, (_, at) => this.leaderOf(at));
  }

  private add(one: Organism, ancestor: number): void {
    forEachAround(this.ancestors, one, this.reach, (other) => this.join(ancestor, other));
    this.ancestors.set(keyOf(one.x, one.y), this.leaderOf(ancestor));
  }

  private join(a: number, b: number): number {
    return (this.leaders[this.leaderOf(a)] = this.leaderOf(b));
  }

  private leaderOf(member: number): number {
    const { leaders } = this;
    let at = member;
    while (leaders[at] !== at) {
      leaders[at] = leaders[leaders[at]];
      at = leaders[at];
    }
    return at;
  }
}
