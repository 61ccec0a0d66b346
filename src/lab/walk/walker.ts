import {
  createPlane,
  createWorld,
  emptySetup,
  listSites,
  NOWHERE,
  restoreSnapshot,
  siteAt,
  siteBefore,
  sitesWhere,
  watchStep,
  type Act,
  type Column,
  type Journal,
  type Plane,
  type Snapshot,
  type World,
} from '../../../systems/index.ts';
import type { Picture } from '../../session/picture.ts';
import { looksOf } from '../../session/take-picture.ts';
import { decidedBy } from './findings.ts';
import type { Change, Organisms, Scene } from './scene.ts';
import { timingOf, type Timing } from './timing.ts';

/** How long one call of `time` goes on, and so the longest that it keeps a new walk waiting. */
const TIMING_MILLISECONDS = 80;

/** Runs the systems of a run's rulebook, one at a time, on a copy of a world. */
export class Walker {
  /** Kept from one Step to the next, since making entities is slow. */
  private copy: { world: World; start: Snapshot } | null = null;
  /** Each system's time, in each run of the Step last walked. */
  private runs: number[][] = [];

  constructor(private readonly now: () => number) {}

  /** A scene for each system of the Step that follows `start`. */
  walk(start: Snapshot): Scene[] {
    const world = this.copy?.world ?? createWorld(emptySetup(start.setup));
    this.copy = { world, start };
    this.runs = [];
    restoreSnapshot(world, start);

    const scenes: Scene[] = [];
    let before = organismsOf(world);
    watchStep(world, (system, run) => {
      const { run: _, ...about } = system;
      const [changesSince, rulingsSince] = [world.changes, world.plan.journal.rulings].map(actsFromNowOn);
      run();
      const marks = about.name === 'commit' ? world.evidence : null;
      const journal = { field: world.field, before: changesSince(), marks, after: [] };
      const change = { before, after: organismsOf(world, before), origins: originsIn(journal, world) };
      const { moves, ...decided } = decidedBy(about, world, change, [...rulingsSince(), ...journal.before]);
      const picture = { ...pictureOf(world, change.after), ...moves };
      scenes.push({ about, mods: world.mods, generation: world.generation, picture, ...change, ...decided });
      before = change.after;
    });
    return scenes;
  }

  /** Times some more runs of the Step last walked. Each call sharpens the answer. */
  time(): Timing {
    if (!this.copy) throw new Error('No Step has been walked.');
    const { world, start } = this.copy;
    const end = this.now() + TIMING_MILLISECONDS;
    do {
      const times: number[] = [];
      restoreSnapshot(world, start);
      watchStep(world, (_, run) => {
        const began = this.now();
        run();
        times.push(this.now() - began);
      });
      this.runs.push(times);
    } while (this.now() < end);
    return timingOf(this.runs);
  }
}

/** A column that has not changed is shared with `before`, so that it is sent to the page only once. */
function organismsOf({ field, index, rulebook, columns }: World, before?: Organisms): Organisms {
  const living = listSites(index.occupied);
  const traits = rulebook.columns.map(({ name, type }): [string, Column] => {
    const [column, bySite, earlier] = [columns[name], new type(field.slots), before?.traits[name]];
    for (const site of living) bySite[site] = column[index.entities[site]];
    return [name, earlier?.every((value, site) => value === bySite[site]) ? earlier : bySite];
  });
  return { alive: index.occupied.slice(), traits: Object.fromEntries(traits) };
}

/** Gives what is written in a part of a journal from now on. A call may add to the act that is last so far. */
function actsFromNowOn(acts: readonly Act[]): () => Act[] {
  const known = acts.map(({ sites }) => sites.length);
  return () =>
    acts
      .map((act, at) => ({ ...act, sites: act.sites.slice(known.at(at)) }))
      .filter(({ sites }) => sites.length > 0);
}

function originsIn(journal: Journal, { field, index }: World): Change['origins'] {
  const [living, origins] = [listSites(index.occupied), new Int32Array(field.slots)];
  for (const site of living)
    origins[site] = siteBefore(journal, site) === NOWHERE ? 0 : siteBefore(journal, site);
  return living.every((site) => origins[site] === site) ? null : origins;
}

/** The organisms as they stand, without what the usual picture shows of the last and the next Step. */
export function pictureOf(world: World, { alive, traits }: Organisms): Picture {
  const { field, edges } = world;
  const none: Plane = createPlane(field);
  const infected = sitesWhere(alive, (site) => traits.infection[site] > 0);
  const recovering = sitesWhere(alive, (site) => traits.infection[site] === 0 && traits.break[site] > 0);
  return {
    size: field.size,
    wraps: edges === 'torus',
    origin: siteAt(field, 0, 0),
    stride: field.stride,
    alive,
    looks: looksOf({ alive, infected, recovering }, world),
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
    comingBirths: null,
    bodyShades: null,
  };
}
