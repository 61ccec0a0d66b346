import {
  forEachSite,
  listSites,
  newcomersOf,
  pointOf,
  shiftBetweenSites,
  siteAfter,
  thoseWho,
  type Journal,
  type Plane,
  type World,
} from '../../systems/index.ts';

/** An organism's identity, and how far it has come. */
export interface Track {
  /**
   * From 1, in the order of birth: by generation, then y, then x. It is the same for life, in every replay. A `move`
   * edit keeps it and adds no travel, and `place` makes a new organism unless it changes nothing there.
   */
  readonly id: number;
  readonly x: number;
  readonly y: number;
  /** Its first generation. */
  readonly born: number;
  /** The Steps in which it has moved. */
  readonly travel: number;
  /** The sum of those moves, which counts on across a seam. */
  readonly dx: number;
  readonly dy: number;
}

/** Every living organism's identity and travel, read from the journals of a world that is only played on. */
export class Tracker {
  /** By entity. An id of 0 has yet to be given. */
  private readonly values: Record<Exclude<keyof Track, 'x' | 'y'>, Float64Array>;
  private lastId = 0;

  constructor(private readonly world: World) {
    const column = (): Float64Array => new Float64Array(world.newborn.length);
    this.values = { id: column(), born: column(), travel: column(), dx: column(), dy: column() };
  }

  /** The organisms on these sites, by y, then x. */
  tracksOn(sites: Plane): Track[] {
    const { id, born, travel, dx, dy } = this.values;
    return Array.from(listSites(sites), (site) => {
      const [entity, [x, y]] = [this.world.index.entities[site], pointOf(this.world.field, site)];
      return {
        id: id[entity],
        x,
        y,
        born: born[entity],
        travel: travel[entity],
        dx: dx[entity],
        dy: dy[entity],
      };
    });
  }

  /** Call it after each Step and edit. `alive` is who a Step began with. */
  note(journal: Journal, alive?: Plane): void {
    const { id, travel, dx, dy } = this.values;
    const { field, edges, index } = this.world;
    forEachSite(newcomersOf(journal), (site) => (id[index.entities[site]] = 0));
    if (!alive) return;
    forEachSite(thoseWho('move', journal, alive), (from) => {
      const to = siteAfter(journal, from);
      const [entity, [east, south]] = [index.entities[to], shiftBetweenSites(field, edges, from, to)];
      travel[entity]++;
      dx[entity] += east;
      dy[entity] += south;
    });
  }

  /** Call it at each generation, once its edits are made. */
  numberNewcomers(): void {
    const { id, born, travel, dx, dy } = this.values;
    const { index, generation } = this.world;
    forEachSite(index.occupied, (site) => {
      const entity = index.entities[site];
      if (id[entity] !== 0) return;
      id[entity] = ++this.lastId;
      born[entity] = generation;
      travel[entity] = dx[entity] = dy[entity] = 0;
    });
  }
}
