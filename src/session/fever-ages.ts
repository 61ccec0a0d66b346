/**
 * How long ago each fever began. A clock tells that only if it started from the present duration under the plain
 * rules, so otherwise a second world replays the last Steps and watches.
 */
import {
  forEachSite,
  has,
  isPlain,
  MAX_CLOCK,
  newcomersOf,
  type Column,
  type World,
} from '../../systems/index.ts';
import { Cursor } from '../history/cursor.ts';
import { affordableSteps } from '../history/keyframes.ts';
import { distance, passesThrough, sameMoment, type Entry } from '../history/moment.ts';
import type { Run } from '../history/run.ts';

export class FeverAges {
  private watch: FeverWatch | null = null;
  /** The generation that the replay was last heading for. */
  private goal = 0;

  constructor(private readonly run: Run) {}

  /**
   * By site, the Steps that each organism has spent in its fever, or in the one that the last Step ended. It is
   * `null` if finding out takes more than `budget` Steps, and `advance` then goes on with it.
   */
  take(budget = affordableSteps(this.run.world)): Uint8Array | null {
    for (let left = budget; this.advance(); left--) if (left <= 0) return null;
    const { watch } = this;
    const { world } = watch?.cursor ?? this.run;
    const ages = new Uint8Array(world.field.slots);
    forEachSite(world.index.occupied, (site) => {
      const entity = world.index.entities[site];
      ages[site] = Math.min(MAX_CLOCK, watch ? watch.ageOf(entity) : ageByClock(world, entity));
    });
    return ages;
  }

  /** Frees the second world. */
  release(): void {
    this.watch = null;
  }

  /** Does a little of the replay. Returns whether there was any left to do. */
  advance(): boolean {
    const { watch, run, goal } = this;
    const { moment, entries } = run;
    this.goal = moment.generation;
    if (clocksTellAges(run)) {
      this.watch = null;
      return false;
    }
    const at = watch?.cursor.moment;
    const isOnTheWay = at && passesThrough(entries, at) && distance(at, moment) >= 0;
    if (!isOnTheWay || moment.generation - goal > MAX_CLOCK)
      this.watch = new FeverWatch(run, moment.generation);
    else if (!sameMoment(at, moment)) watch.advance(entries);
    else if (watch.knowsEveryAge()) return false;
    // Some fever began before the replay did, so the replay starts again from twice as far back.
    else this.watch = new FeverWatch(run, 2 * watch.start - moment.generation - 1);
    return true;
  }
}

class FeverWatch {
  readonly cursor: Cursor;
  readonly start: number;
  /** By entity, the generation in which its latest fever began: −Infinity if that was before the start. */
  private readonly began: Float64Array;
  /** By entity, its fever clock after the last Step. One that now differs was set by an edit. */
  private readonly clocks: Column;

  /** It begins at the run's latest keyframe that is not after `generation`, nor after the run itself. */
  constructor({ branch, entries, keyframes, moment }: Run, generation: number) {
    const keyframe = keyframes.latestBefore(entries.slice(0, moment.entry.position + 1), generation);
    const cursor = (this.cursor = Cursor.at(keyframe, branch.origin, entries));
    const start = (this.start = cursor.moment.generation);
    this.clocks = cursor.world.columns.infection.slice();
    this.began = new Float64Array(this.clocks.length).fill(start === 0 ? 0 : -Infinity);
    if (clocksTellAges(cursor))
      this.forEach((entity) => (this.began[entity] = start - ageByClock(cursor.world, entity)));
  }

  advance(entries: readonly Entry[]): void {
    const { cursor, began, clocks } = this;
    const { generation, columns, index } = cursor.world;
    const isStep = !cursor.dueIn(entries);
    // Whoever is not ill can only have a fever that began in this Step.
    if (isStep)
      this.forEach(
        (entity) => (began[entity] = generation - (columns.infection[entity] && this.ageOf(entity))),
      );
    const newcomers = newcomersOf(cursor.advance(entries));
    if (isStep) clocks.set(columns.infection);
    forEachSite(newcomers, (site) => (began[index.entities[site]] = cursor.moment.generation));
  }

  ageOf(entity: number): number {
    const { generation, columns } = this.cursor.world;
    const left = columns.infection[entity];
    return left > 0 && left !== this.clocks[entity] ? 0 : generation - this.began[entity];
  }

  knowsEveryAge(): boolean {
    const { columns, evidence, generation } = this.cursor.world;
    let knows = true;
    this.forEach((entity, site) => {
      const isShown =
        columns.infection[entity] > 0 || has(evidence.members, site) || has(evidence.arrivals, site);
      if (isShown && this.ageOf(entity) === Infinity) knows = false;
    });
    return knows || generation - this.start > MAX_CLOCK;
  }

  private forEach(visit: (entity: number, site: number) => void): void {
    const { occupied, entities } = this.cursor.world.index;
    forEachSite(occupied, (site) => visit(entities[site], site));
  }
}

/** Whether the last edit, or else the opening, is older than any fever can be. */
function clocksTellAges({ world, moment: { entry, generation } }: Pick<Cursor, 'world' | 'moment'>): boolean {
  return generation - entry.generation > MAX_CLOCK && isPlain(world);
}

function ageByClock({ rules, columns }: World, entity: number): number {
  return rules.duration - columns.infection[entity];
}
