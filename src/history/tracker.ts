import {
  addColumn,
  DX,
  DY,
  forEachSite,
  listSites,
  numberAt,
  type Plane,
  type World,
} from '../../systems/index.ts';
import type { StepRecord } from './step-record.ts';

/** An organism's identity, and how far it has come. */
export interface Track {
  /** From 1, in the order of birth: by generation, then y, then x. */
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

/** Every living organism's identity and travel. It is held by entity, and begins afresh when one is reused. */
export class Tracker {
  private readonly ids: Float64Array;
  private readonly born: Int32Array;
  private readonly travel: Int32Array;
  private readonly dx: Int32Array;
  private readonly dy: Int32Array;
  private lastId = 0;

  constructor(private readonly world: World) {
    this.ids = addColumn(world);
    const column = (): Int32Array => new Int32Array(this.ids.length);
    [this.born, this.travel, this.dx, this.dy] = [column(), column(), column(), column()];
  }

  /** The organisms on these sites, by y, then x. */
  tracksOn(sites: Plane): Track[] {
    const tracks: Track[] = [];
    for (const site of listSites(sites)) tracks.push(this.trackOf(this.world.index.entities[site]));
    return tracks;
  }

  private trackOf(entity: number): Track {
    const { x, y } = this.world.position;
    return {
      id: this.ids[entity],
      x: x[entity],
      y: y[entity],
      born: this.born[entity],
      travel: this.travel[entity],
      dx: this.dx[entity],
      dy: this.dy[entity],
    };
  }

  /** Call it at each generation, once its edits are made. */
  noteNewcomers({ generation, changes, alive }: StepRecord): void {
    const { ids, born, travel, dx, dy, world } = this;
    forEachSite(changes || generation === 0 ? alive : world.evidence.births, (site) => {
      const entity = world.index.entities[site];
      if (ids[entity] !== 0) return;
      ids[entity] = ++this.lastId;
      born[entity] = generation;
      travel[entity] = dx[entity] = dy[entity] = 0;
    });
  }

  /** Call it just before the Step. */
  noteMoves({ movers, directions }: StepRecord): void {
    const { travel, dx, dy, world } = this;
    forEachSite(movers, (site) => {
      const [entity, direction] = [world.index.entities[site], numberAt(directions, site)];
      travel[entity]++;
      dx[entity] += DX[direction];
      dy[entity] += DY[direction];
    });
  }
}
