/** The way that bodies have come. A body has no identity, so its trail is that of a member near its middle. */
import {
  decide,
  groupsOf,
  has,
  HEADINGS,
  MOVES,
  neighborOf,
  numberAt,
  opposite,
  pointOf,
  firstSite,
  withoutFirst,
  siteAt,
  type Point,
  type Digits,
  type Plane,
  type World,
} from '../../systems/index.ts';
import { distance, type Entry } from '../history/moment.ts';
import { affordableSteps } from '../history/keyframes.ts';
import type { Run } from '../history/run.ts';
import type { Leg, Picture } from './picture.ts';
import { Replay } from './replay.ts';

export const TRAIL_STEPS = 32;
/** The largest bodies have trails. */
const MOST_BODIES = 48;
/** Of this many members near the middle, the one that has come furthest gives the trail: the rest may be recruits. */
const CANDIDATES = 4;
/** A fuller field has no room to show trails, and a more populous one no time to find them. */
const CROWDED = { share: 0.35, organisms: 20_000, fewest: 500 };

interface RecordedStep {
  readonly generation: number;
  /** The last edit before the Step. A log that has the same one has the same past. */
  readonly entry: Entry | undefined;
  /** From its evidence; `null` if the field was crowded. */
  readonly marks: { readonly movers: Plane; readonly directions: Digits; readonly alive: Plane } | null;
}

export class Trails {
  private readonly recorded: RecordedStep[] = [];
  /** The entities that gave the last trails. They are kept to, or a trail would hop about as its body grows. */
  private leaders = new Set<number>();

  constructor(
    private readonly run: Run,
    private readonly steps = TRAIL_STEPS,
  ) {}

  /** Call it after each Step, before any edit clears the evidence. */
  record(world: World): void {
    const { generation, evidence } = world;
    if (this.run.goal - generation >= this.steps) return;
    const marks = isCrowded(world)
      ? null
      : {
          movers: evidence.outcomes[MOVES].slice(),
          directions: evidence.directions.map((digit) => digit.slice()),
          alive: evidence.alive.slice(),
        };
    this.recorded[generation % this.steps] = { generation, entry: this.entryBefore(generation), marks };
  }

  /** As they are at the run's present moment. Steps that a seek has skipped are replayed, if that is quick. */
  take(selected: Point | null = null): Picture['trails'] {
    const { run, steps } = this;
    const { world } = run;
    if (isCrowded(world)) return { steps, legs: [] };
    const generations = Array.from(
      { length: Math.min(steps, run.generation) },
      (_, age) => run.generation - age,
    );
    const missing = generations.findLast((generation) => !this.stepTo(generation));
    if (missing) this.replayFrom(missing - 1);

    const past = generations.map((generation) => this.stepTo(generation)?.marks);
    const chosen = selected && siteAt(world.field, ...selected);
    const trails = this.candidates(chosen).map((sites) =>
      sites
        .map((site) => ({ site, legs: traceBack(world, past, site) }))
        .reduce((best, other) => (other.legs.length > best.legs.length ? other : best)),
    );
    this.leaders = new Set(trails.flatMap(({ site }) => (site === chosen ? [] : world.index.entities[site])));
    return { steps, legs: trails.flatMap(({ legs }) => legs) };
  }

  /** For each cluster that is ill or on its break, the members nearest to its middle. The selected one comes first. */
  private candidates(selected: number | null): number[][] {
    const { world } = this.run;
    const { index } = world;
    const { members, recovering } = decide(world).marks;
    const clusters = clustersOf(
      world,
      members.map((bits, word) => bits | recovering[word]),
    );
    const largest = clusters.sort((a, b) => b.length - a.length).slice(0, MOST_BODIES);
    return largest.map((sites) => {
      const distances = distancesFromMiddle(world, sites).map((distance, at) =>
        sites[at] === selected ? -1 : this.leaders.has(index.entities[sites[at]]) ? 0 : distance,
      );
      const nearest = [...sites.keys()].sort((a, b) => distances[a] - distances[b]);
      return nearest.slice(0, CANDIDATES).map((at) => sites[at]);
    });
  }

  private stepTo(generation: number): RecordedStep | null {
    const step = this.recorded.at(generation % this.steps);
    return step?.generation === generation && step.entry === this.entryBefore(generation) ? step : null;
  }

  private entryBefore(generation: number): Entry | undefined {
    return this.run.entries.findLast((entry) => entry.generation < generation);
  }

  private replayFrom(generation: number): void {
    const { run } = this;
    const keyframe = run.keyframes.latestBefore(run.entries, generation);
    const start = keyframe ?? { entry: run.entries[0], generation: 0 };
    if (distance(start, run.moment) + run.editsLeft > affordableSteps(run.world)) return;
    const replay = new Replay(run, keyframe);
    while (replay.moment.generation < run.generation) replay.advance((world) => this.record(world));
  }
}

function isCrowded({ index: { population }, field: { size } }: World): boolean {
  return population > Math.min(CROWDED.organisms, Math.max(CROWDED.fewest, CROWDED.share * size ** 2));
}

function clustersOf({ field, edges }: World, plane: Plane): number[][] {
  const { count, word, bits, group } = groupsOf(field, edges, plane);
  const clusters: number[][] = [];
  for (let piece = 0; piece < count; piece++) {
    const sites = (clusters[group[piece]] ??= []);
    for (let rest = bits[piece]; rest !== 0; rest = withoutFirst(rest))
      sites.push(firstSite(word[piece], rest));
  }
  return clusters;
}

/** On a torus each site is measured from the first by the shorter way, which keeps a body on the seam whole. */
function distancesFromMiddle({ field, edges }: World, sites: readonly number[]): number[] {
  const points = sites.map((site) => pointOf(field, site));
  const [east, south] = [0, 1].map((axis) => {
    const offsets = points.map((point) => {
      const offset = point[axis] - points[0][axis];
      return edges === 'torus' ? offset - field.size * Math.round(offset / field.size) : offset;
    });
    const mean = offsets.reduce((sum, offset) => sum + offset) / offsets.length;
    return offsets.map((offset) => offset - mean);
  });
  return east.map((offset, at) => offset ** 2 + south[at] ** 2);
}

/** The moves of the organism on `site`, latest first, as far back as it lived and its Steps are known. */
function traceBack(
  { field }: World,
  past: readonly (RecordedStep['marks'] | undefined)[],
  site: number,
): Leg[] {
  const legs: Leg[] = [];
  for (const [age, marks] of past.entries()) {
    if (!marks) break;
    let [direction, from] = [0, site];
    for (; direction < HEADINGS; direction++) {
      from = neighborOf(field, 'torus', site, opposite(direction));
      if (has(marks.movers, from) && numberAt(marks.directions, from) === direction) break;
    }
    if (direction < HEADINGS) {
      const [x, y] = pointOf(field, (site = from));
      legs.push({ x, y, direction, age });
    } else if (!has(marks.alive, site) || has(marks.movers, site)) break;
  }
  return legs;
}
