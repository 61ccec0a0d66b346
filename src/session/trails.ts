/** The way that bodies have come. A body has no identity, so its trail is that of a member near its middle. */
import {
  atStart,
  decide,
  forEachInGroups,
  groupsOf,
  headingBetween,
  keptJournal,
  NOWHERE,
  pointOf,
  shiftBetweenSites,
  siteAt,
  siteBefore,
  union,
  type Journal,
  type Plane,
  type Point,
  type World,
} from '../../systems/index.ts';
import { Cursor } from '../history/cursor.ts';
import { affordableSteps } from '../history/keyframes.ts';
import { distance, type Entry } from '../history/moment.ts';
import type { Run } from '../history/run.ts';
import { unlessModFails } from './fault.ts';
import type { Leg, Picture } from './picture.ts';

export const TRAIL_STEPS = 32;
/** Only this many bodies, the largest, have trails. */
const MOST_BODIES = 48;
/** Of this many members near the middle, the one that has come furthest gives the trail: the rest may be recruits. */
const CANDIDATES = 4;
/** A fuller field has no room to show trails, and a more populous one no time to find them. */
const CROWDED = { share: 0.35, organisms: 20_000, fewest: 500 };

interface RecordedStep {
  readonly generation: number;
  /** The last edit before the Step. A log that has the same one has the same past. */
  readonly entry: Entry | undefined;
  /** `null` if the field was crowded. */
  readonly journal: Journal | null;
}

export class Trails {
  private readonly recorded: RecordedStep[] = [];
  /** The entities that gave the last trails. They are chosen again, or a trail would hop about as its body grows. */
  private leaders = new Set<number>();

  constructor(
    private readonly run: Run,
    private readonly steps = TRAIL_STEPS,
  ) {}

  /** Call it after each Step, before any edit clears the evidence. */
  record(world: World): void {
    const { generation, lastStep } = world;
    if (this.run.goal - generation >= this.steps) return;
    const journal = isCrowded(world) ? null : keptJournal(lastStep!);
    this.recorded[generation % this.steps] = { generation, entry: this.entryBefore(generation), journal };
  }

  /** The trails at the run's present moment. Steps that a seek has skipped are replayed, if that is quick. */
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

    const past = generations.map((generation) => this.stepTo(generation)?.journal);
    const chosen = selected && siteAt(world.field, ...selected);
    const trails = this.candidates(chosen).map((sites) =>
      sites
        .map((site) => ({ site, legs: traceBack(past, site) }))
        .reduce((best, other) => (other.legs.length > best.legs.length ? other : best)),
    );
    this.leaders = new Set(trails.flatMap(({ site }) => (site === chosen ? [] : world.index.entities[site])));
    return { steps, legs: trails.flatMap(({ legs }) => legs) };
  }

  /** For each cluster that is ill or on its break, the members nearest to its middle. The selected one comes first. */
  private candidates(selected: number | null): number[][] {
    const { world } = this.run;
    const { index } = world;
    const { journal } = decide(world);
    const clusters = clustersOf(
      world,
      union(atStart(journal, journal.marks.members), journal.start.recovering),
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
    const cursor = Cursor.at(keyframe, run.branch.origin, run.entries);
    unlessModFails(() => {
      for (const { marks } of cursor.walk(run.entries, run.moment)) if (marks) this.record(cursor.world);
    });
  }
}

function isCrowded({ index: { population }, field: { size } }: World): boolean {
  return population > Math.min(CROWDED.organisms, Math.max(CROWDED.fewest, CROWDED.share * size ** 2));
}

function clustersOf({ field, edges }: World, plane: Plane): number[][] {
  const clusters: number[][] = [];
  forEachInGroups(groupsOf(field, edges, plane), (site, cluster) => (clusters[cluster] ??= []).push(site));
  return clusters;
}

/** On a torus each site is measured from the first by the shorter way, which keeps a body on the seam whole. */
function distancesFromMiddle({ field, edges }: World, sites: readonly number[]): number[] {
  const shifts = sites.map((site) => shiftBetweenSites(field, edges, sites[0], site));
  const [east, south] = [0, 1].map(
    (axis) => shifts.reduce((sum, shift) => sum + shift[axis], 0) / sites.length,
  );
  return shifts.map(([x, y]) => (x - east) ** 2 + (y - south) ** 2);
}

/** The moves of the organism on `site`, latest first, as far back as it lived, made no leap, and its Steps are known. */
function traceBack(past: readonly (Journal | null | undefined)[], site: number): Leg[] {
  const legs: Leg[] = [];
  for (const [age, journal] of past.entries()) {
    const from = journal ? siteBefore(journal, site) : NOWHERE;
    if (from === site) continue;
    const direction = from === NOWHERE ? null : headingBetween(journal!.field, from, site);
    if (direction === null) break;
    const [x, y] = pointOf(journal!.field, (site = from));
    legs.push({ x, y, direction, age });
  }
  return legs;
}
