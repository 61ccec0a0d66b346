import {
  addColumn,
  createWorld,
  decide,
  feverCounts,
  forEachSite,
  listSites,
  MAX_CLOCK,
  MOVES,
  NOWHERE,
  select,
  type Plane,
} from '../../systems/index.ts';
import type { Origin } from './branch.ts';
import type { Entry } from './moment.ts';
import { Playhead } from './playhead.ts';
import type { Changes, StepRecord } from './step-record.ts';

const PLANES = 10;
const CLOCK_VALUES = MAX_CLOCK + 1;
/** Roughly, for the objects round a record's numbers, and for one entry of a map. */
const BYTES = { record: 2000, change: 40 };

/** A world of its own, which makes a record of each generation that it is asked to. */
export class Recorder extends Playhead {
  /** Each organism's site and fever clock before the edits, as one number. It is 0 for one that they made. */
  private unedited: Float64Array | undefined;

  constructor(origin: Origin, first: Entry) {
    super(createWorld(origin.setup), { entry: first, generation: 0 });
    if ('clear' in first.edit) this.restart(origin, first);
  }

  /** Makes this generation's edits, of which none may have been made yet, and decides the next Step. */
  record(entries: readonly Entry[]): StepRecord {
    const changes = this.dueIn(entries) && this.applyDueEdits(entries);
    const { field, generation, rules } = this.world;
    const { marks, bodies, active } = decide(this.world);
    const { count, word, bits, group } = bodies.pieces;
    // One buffer, since making each costs more than filling it.
    const buffer = new Int32Array(PLANES * field.words + 3 * count);
    let used = 0;
    const copy = (numbers: Int32Array): Plane => {
      buffer.set(numbers, used);
      return buffer.subarray(used, (used += numbers.length));
    };
    const crowded = copy(marks.alive);
    select(active, crowded).withCount(marks.neighbors, feverCounts(rules));
    const piecesOf = (numbers: Int32Array): Int32Array => copy(numbers.subarray(0, count));
    return {
      field,
      generation,
      changes,
      alive: copy(marks.alive),
      infected: copy(marks.infected),
      recovering: copy(marks.recovering),
      crowded,
      members: copy(marks.members),
      movers: copy(marks.outcomes[MOVES]),
      directions: marks.directions.map(copy),
      deaths: copy(marks.deaths),
      outcomes: bodies.outcome.slice(0, bodies.count),
      pieces: { word: piecesOf(word), bits: piecesOf(bits), body: piecesOf(group) },
    };
  }

  private applyDueEdits(entries: readonly Entry[]): Changes {
    const { index, traits } = this.world;
    const unedited = (this.unedited ??= addColumn(this.world));
    const before = listSites(index.occupied);
    const entities = before.map((site) => index.entities[site]);
    const stateOf = (site: number, entity: number): number => site * CLOCK_VALUES + traits.infection[entity];
    entities.forEach((entity, at) => (unedited[entity] = stateOf(before[at], entity)));
    for (let due; (due = this.dueIn(entries));) this.apply(due);

    const [destinations, origins] = [new Map<number, number>(), new Map<number, number>()];
    const infected = new Set<number>();
    before.forEach((site, at) => {
      if (index.entities[site] !== entities[at] || unedited[entities[at]] === 0)
        destinations.set(site, NOWHERE);
    });
    forEachSite(index.occupied, (site) => {
      const entity = index.entities[site];
      const [state, clock] = [unedited[entity], traits.infection[entity]];
      const from = state === 0 ? NOWHERE : Math.floor(state / CLOCK_VALUES);
      if (from !== site) origins.set(site, from);
      if (from !== site && from !== NOWHERE) destinations.set(from, site);
      if (clock > 0 && clock !== state % CLOCK_VALUES) infected.add(site);
    });
    return { destinations, origins, infected };
  }
}

export function recordBytes({ alive, changes }: StepRecord): number {
  const changed = changes ? changes.destinations.size + changes.origins.size + changes.infected.size : 0;
  return BYTES.record + alive.buffer.byteLength + BYTES.change * changed;
}
