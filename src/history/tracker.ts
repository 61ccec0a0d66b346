import {
  addColumn,
  createWorld,
  decide,
  DX,
  DY,
  firstSite,
  listSites,
  MOVES,
  NO_BODY,
  withoutFirst,
  type Plane,
  type World,
} from '../../systems/index.ts';
import { entriesOf, type Branch } from './branch.ts';
import type { Keyframe } from './keyframes.ts';
import { Playhead } from './playhead.ts';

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

interface ReplayOptions {
  /** Begins here and not at the opening. Those who are alive then count as newborn. */
  readonly from?: Keyframe;
  /** If false it is quicker, and notes only ids and births. */
  readonly withBodies?: boolean;
}

/**
 * Plays a branch in a world of its own. It yields at every generation up to `last`, once the edits are made and the
 * next Step is decided, so a host can show progress or stop.
 */
export function* replayTracked(
  branch: Branch,
  last: number,
  { from, withBodies = true }: ReplayOptions = {},
): Generator<Tracker, void> {
  const entries = entriesOf(branch);
  const world = createWorld(branch.origin.setup);
  const playhead = new Playhead(world, { entry: entries[0], generation: 0 });
  if (from) playhead.restore(from);
  else playhead.restart(branch.origin, entries[0]);
  const tracker = new Tracker(world);
  for (let hasStepped = false; ; hasStepped = true) {
    const isOnlyStep = hasStepped && !playhead.dueIn(entries);
    for (let due; (due = playhead.dueIn(entries));) playhead.apply(due);
    tracker.noteNewcomers(isOnlyStep ? world.evidence.births : world.index.occupied);
    decide(world);
    yield tracker;
    if (world.generation >= last) return;
    if (withBodies) tracker.noteBodies();
    playhead.step();
  }
}

/** What is known of every living organism's past. It is held by entity, and begins afresh when one is reused. */
export class Tracker {
  /** The site on which it stood in its first generation. */
  readonly firstSite: Int32Array;
  private readonly ids: Float64Array;
  private readonly born: Int32Array;
  private readonly travel: Int32Array;
  private readonly dx: Int32Array;
  private readonly dy: Int32Array;
  /** The last Step in which it was in a body, and that body's row. */
  private readonly bodyStep: Int32Array;
  private readonly bodyRow: Int32Array;
  private lastId = 0;

  constructor(readonly world: World) {
    this.ids = addColumn(world);
    const column = (): Int32Array => new Int32Array(this.ids.length);
    [this.born, this.travel, this.dx, this.dy] = [column(), column(), column(), column()];
    [this.firstSite, this.bodyStep, this.bodyRow] = [column(), column(), column()];
  }

  /** The organisms on these sites, by y, then x. */
  tracksOn(sites: Plane): Track[] {
    const tracks: Track[] = [];
    for (const site of listSites(sites)) tracks.push(this.trackOf(this.world.index.entities[site]));
    return tracks;
  }

  trackOf(entity: number): Track {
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

  /** The row that the organism's body had in the last Step, or NO_BODY. */
  lastBodyAt(site: number): number {
    const entity = this.world.index.entities[site];
    return this.bodyStep[entity] === this.world.generation ? this.bodyRow[entity] : NO_BODY;
  }

  noteNewcomers(candidates: Plane): void {
    const { ids, born, travel, dx, dy, bodyRow, world } = this;
    const sites = listSites(candidates);
    for (let at = 0; at < sites.length; at++) {
      const site = sites[at];
      const entity = world.index.entities[site];
      if (ids[entity] !== 0) continue;
      ids[entity] = ++this.lastId;
      this.firstSite[entity] = site;
      born[entity] = world.generation;
      travel[entity] = dx[entity] = dy[entity] = 0;
      bodyRow[entity] = NO_BODY;
    }
  }

  /** Call it just before the Step that is decided. */
  noteBodies(): void {
    const { travel, dx, dy, bodyStep, bodyRow, world } = this;
    const { entities } = world.index;
    const { outcome, direction, pieces } = world.plan.bodies;
    const step = world.generation + 1;
    for (let piece = 0; piece < pieces.count; piece++) {
      const row = pieces.group[piece];
      const word = pieces.word[piece];
      const moves = outcome[row] === MOVES;
      for (let rest = pieces.bits[piece]; rest !== 0; rest = withoutFirst(rest)) {
        const entity = entities[firstSite(word, rest)];
        bodyStep[entity] = step;
        bodyRow[entity] = row;
        if (!moves) continue;
        travel[entity]++;
        dx[entity] += DX[direction[row]];
        dy[entity] += DY[direction[row]];
      }
    }
  }
}
