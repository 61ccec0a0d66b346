import { keepCounts, type CountSet } from './counts.ts';
import { listSites, type Digits, type Plane, type WordList } from './planes.ts';

/**
 * Set algebra on sites, written into `plane`: `select(active, deaths).from(alive).except(members)`.
 * It works 32 sites at a time, and only within the `active` words.
 */
export function select(active: WordList, plane: Plane): SiteSelection {
  return new SiteSelection(active, plane);
}

class SiteSelection {
  constructor(
    private readonly active: WordList,
    private readonly plane: Plane,
  ) {}

  from(other: Plane): this {
    const { plane, active } = this;
    plane.fill(0);
    for (let at = 0; at < active.count; at++) plane[active.words[at]] = other[active.words[at]];
    return this;
  }

  plus(other: Plane): this {
    const { plane, active } = this;
    for (let at = 0; at < active.count; at++) plane[active.words[at]] |= other[active.words[at]];
    return this;
  }

  except(other: Plane): this {
    const { plane, active } = this;
    for (let at = 0; at < active.count; at++) plane[active.words[at]] &= ~other[active.words[at]];
    return this;
  }

  withCount(counts: Digits, wanted: CountSet): this {
    keepCounts(this.plane, counts, wanted, this.active);
    return this;
  }

  withoutCount(counts: Digits, unwanted: CountSet): this {
    return this.withCount(counts, ~unwanted);
  }

  isEmpty(): boolean {
    const { plane, active } = this;
    for (let at = 0; at < active.count; at++) if (plane[active.words[at]] !== 0) return false;
    return true;
  }

  /** By y, then x. */
  sites(): Int32Array {
    return listSites(this.plane, this.active);
  }
}
