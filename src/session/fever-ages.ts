/**
 * How long ago each fever began. A clock tells that only if it started from the present duration, so near an edit or
 * the opening a second world replays the last Steps and watches.
 */
import {
  addColumn,
  createWorld,
  decide,
  forEachSite,
  has,
  MAX_CLOCK,
  type World,
} from '../../systems/index.ts';
import { affordableSteps } from '../history/keyframes.ts';
import { distance, passesThrough, sameMoment, type Moment } from '../history/moment.ts';
import { emptySetup, Playhead } from '../history/playhead.ts';
import type { Run } from '../history/run.ts';

export class FeverAges {
  private replay: FeverReplay | null = null;
  /** The generation that the replay was last heading for. */
  private goal = 0;

  constructor(private readonly run: Run) {}

  /**
   * By site, the Steps that each organism has spent in its fever, or in the one that the last Step ended. It is
   * `null` if finding out takes more than `budget` Steps, and `advance` then goes on with it.
   */
  take(budget = affordableSteps(this.run.world)): Uint8Array | null {
    const { world } = this.run;
    for (let left = budget; this.advance(); left--) if (left <= 0) return null;
    const { replay } = this;
    return replay ? bySite(replay.world, (entity) => replay.ageOf(entity)) : bySite(world, ageByClock(world));
  }

  /** Frees the second world. */
  release(): void {
    this.replay = null;
  }

  /** Does a little of the replay. Returns whether there was any left to do. */
  advance(): boolean {
    const { replay, run, goal } = this;
    const { moment, entries } = run;
    this.goal = moment.generation;
    if (clocksTellAges(moment)) {
      this.replay = null;
      return false;
    }
    const isOnTheWay =
      replay && passesThrough(entries, replay.moment) && distance(replay.moment, moment) >= 0;
    if (!isOnTheWay || moment.generation - goal > MAX_CLOCK)
      this.replay = new FeverReplay(run, moment.generation);
    else if (!sameMoment(replay.moment, moment)) replay.advance(run);
    else if (replay.knowsEveryAge()) return false;
    // Some fever is older than the replay, so it begins again twice as far back.
    else this.replay = new FeverReplay(run, 2 * replay.start - moment.generation - 1);
    return true;
  }
}

class FeverReplay extends Playhead {
  readonly start: number;
  /** By entity, the generation in which its latest fever began. NaN if that was before the start. */
  private readonly began: Float64Array;
  /** By entity, the generation in which its fever is due to end. A clock that disagrees was set by an edit. */
  private readonly ends: Float64Array;

  /** It begins at the run's latest keyframe that is not after `generation`, nor after the run itself. */
  constructor({ branch, entries, keyframes, moment }: Run, generation: number) {
    super(createWorld(emptySetup(branch.origin.setup)), moment);
    const keyframe = keyframes.latestBefore(entries.slice(0, moment.entry.position + 1), generation);
    this.jumpTo(keyframe, branch.origin, entries);

    const { world } = this;
    const start = (this.start = world.generation);
    [this.began, this.ends] = [addColumn(world), addColumn(world)];
    const ageOf = start === 0 ? () => 0 : clocksTellAges(this.moment) ? ageByClock(world) : () => NaN;
    forEachSite(world.index.occupied, (site) => {
      const entity = world.index.entities[site];
      this.began[entity] = start - ageOf(entity);
      this.ends[entity] = start + world.traits.infection[entity];
    });
  }

  advance({ entries }: Run): void {
    const due = this.dueIn(entries);
    if (due) return void this.apply(due);
    const { world, began, ends } = this;
    const { generation, index, traits, rules } = world;
    const { alive, members } = decide(world).marks;
    forEachSite(alive, (site) => {
      const entity = index.entities[site];
      const left = traits.infection[entity];
      const catches = left === 0 && has(members, site);
      began[entity] = catches ? generation : generation - this.ageOf(entity);
      ends[entity] = generation + (catches ? rules.duration : left);
    });
    this.step();
  }

  ageOf(entity: number): number {
    const { generation, traits } = this.world;
    const left = traits.infection[entity];
    return left > 0 && this.ends[entity] !== generation + left ? 0 : generation - this.began[entity];
  }

  knowsEveryAge(): boolean {
    const { index, traits, evidence } = this.world;
    let knows = true;
    forEachSite(index.occupied, (site) => {
      const entity = index.entities[site];
      const isShown =
        traits.infection[entity] > 0 || has(evidence.members, site) || has(evidence.arrivals, site);
      if (isShown && Number.isNaN(this.ageOf(entity))) knows = false;
    });
    return knows;
  }
}

/** Whether the last edit, or else the opening, is older than any fever can be. */
function clocksTellAges({ entry, generation }: Moment): boolean {
  return generation - entry.generation > MAX_CLOCK;
}

function ageByClock({ rules, traits }: World): (entity: number) => number {
  return (entity) => rules.duration - traits.infection[entity];
}

function bySite({ field, index }: World, valueOf: (entity: number) => number): Uint8Array {
  const values = new Uint8Array(field.slots);
  forEachSite(index.occupied, (site) => (values[site] = valueOf(index.entities[site])));
  return values;
}
