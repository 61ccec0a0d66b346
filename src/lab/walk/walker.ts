import {
  addColumn,
  byTrait,
  createPlane,
  createWorld,
  GAME_SYSTEMS,
  listSites,
  refreshIndex,
  restoreSnapshot,
  siteAt,
  step,
  type Plane,
  type Snapshot,
  type World,
} from '../../../systems/index.ts';
import type { Picture } from '../../session/picture.ts';
import { looksOf } from '../../session/take-picture.ts';
import { decidedBy, sitesWhere } from './findings.ts';
import type { Change, Organisms, Scene } from './scene.ts';
import { timingOf, type Timing } from './timing.ts';

/** How long one call of `time` goes on, and so the longest that it keeps a new walk waiting. */
const TIMING_MILLISECONDS = 80;

/** Runs the game's own systems, one at a time, on a copy of a world. */
export class Walker {
  /** Kept from one Step to the next, since making entities is slow. `sites` is where each last stood. */
  private copy: { world: World; sites: Float64Array; start: Snapshot } | null = null;
  /** Each system's time, in each run of the Step last walked. */
  private runs: number[][] = [];

  constructor(private readonly now: () => number) {}

  /** A scene for each system of the Step that follows `start`. */
  walk(start: Snapshot): Scene[] {
    const { size, compassSeed } = start.setup.opening;
    if (this.copy?.world.field.size !== size) {
      const world = createWorld({ ...start.setup, opening: { size, compassSeed } });
      this.copy = { world, sites: addColumn(world), start };
    }
    this.copy.start = start;
    this.runs = [];
    const { world, sites } = this.copy;
    restoreSnapshot(world, start);

    const scenes: Scene[] = [];
    let before = organismsOf(world);
    const watched = GAME_SYSTEMS.map((system) => (): void => {
      for (const site of listSites(before.alive)) sites[world.index.entities[site]] = site;
      system(world);
      refreshIndex(world);
      const change = { before, after: organismsOf(world, before), origins: originsOf(world, sites) };
      const { moves, ...decided } = decidedBy(system, world, change);
      const picture = { ...pictureOf(world, change.after), ...moves };
      scenes.push({ about: system.about, generation: world.generation, picture, ...change, ...decided });
      before = change.after;
    });
    step(world, watched);
    return scenes;
  }

  /** Times some more runs of the Step last walked. Each call sharpens the answer. */
  time(): Timing {
    if (!this.copy) throw new Error('No Step has been walked.');
    const { world, start } = this.copy;
    const end = this.now() + TIMING_MILLISECONDS;
    do {
      const times: number[] = [];
      const timed = GAME_SYSTEMS.map((system) => (): void => {
        const began = this.now();
        system(world);
        times.push(this.now() - began);
      });
      restoreSnapshot(world, start);
      step(world, timed);
      this.runs.push(times);
    } while (this.now() < end);
    return timingOf(this.runs);
  }
}

/** A column that has not changed is shared with `before`, so that it is sent to the page only once. */
function organismsOf({ field, index, traits }: World, before?: Organisms): Organisms {
  const living = listSites(index.occupied);
  return {
    alive: index.occupied.slice(),
    traits: byTrait(({ trait, type }) => {
      const [column, bySite, earlier] = [traits[trait], new type(field.slots), before?.traits[trait]];
      for (const site of living) bySite[site] = column[index.entities[site]];
      return earlier?.every((value, site) => value === bySite[site]) ? earlier : bySite;
    }),
  };
}

function originsOf({ field, index }: World, sites: Float64Array): Change['origins'] {
  const [living, origins] = [listSites(index.occupied), new Int32Array(field.slots)];
  for (const site of living) origins[site] = sites[index.entities[site]];
  return living.every((site) => origins[site] === site) ? null : origins;
}

/** The organisms as they stand, with none of the marks by which the usual picture tells of other moments. */
function pictureOf({ field, edges, evidence }: World, { alive, traits }: Organisms): Picture {
  const none: Plane = createPlane(field);
  const infected = sitesWhere(alive, (site) => traits.infection[site] > 0);
  const recovering = sitesWhere(alive, (site) => traits.infection[site] === 0 && traits.break[site] > 0);
  return {
    size: field.size,
    wraps: edges === 'torus',
    origin: siteAt(field, 0, 0),
    stride: field.stride,
    alive,
    looks: looksOf({ alive, infected, recovering }, evidence),
    arrived: none,
    blocked: none,
    obstacles: none,
    lastDirections: [],
    outbreak: { sites: [], distances: [] },
    members: none,
    proposing: none,
    moving: none,
    nextDirections: [],
    hasSelection: false,
    selectedBody: null,
    trails: { steps: 0, legs: [] },
    forecast: null,
    compasses: null,
    bodyShades: null,
  };
}
