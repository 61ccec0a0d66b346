import fc from 'fast-check';
import { expect, test } from 'vitest';
import { originIn, type Scene } from '../../src/lab/walk/scene.ts';
import { timingOf } from '../../src/lab/walk/timing.ts';
import { Walker } from '../../src/lab/walk/walker.ts';
import { inspect, type Inspection } from '../../src/session/inspection.ts';
import { pointIn, siteIn } from '../../src/session/picture.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import {
  applyEdit,
  commit,
  createWorld,
  decisionsOf,
  listOrganisms,
  listSites,
  numberAt,
  step,
  SYSTEMS,
  takeSnapshot,
  type Point,
  type World,
} from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups, TINY_SIZES } from '../support/arbitraries.ts';
import { board } from '../support/board.ts';
import { allPoints } from '../support/state.ts';

const SIZES = [...TINY_SIZES, 31];
const moves = fc.array(fc.option(looseEdits(SIZES), { freq: 2 }), { maxLength: 8 });
/** One for all, as on the page, so that anything left over from another world would show. */
const walker = new Walker(() => 0);

/** Calls `check` on worlds that Steps and edits have led to, with the scenes of their next Step. */
function forAnyStep(count: number, check: (world: World, scenes: Scene[]) => void): void {
  const property = fc.property(setups(SIZES), moves, (setup, edits) => {
    const world = createWorld(setup);
    for (const edit of edits) {
      if (edit) applyEdit(world, fitEdit(world, edit));
      else step(world);
    }
    check(world, walker.walk(takeSnapshot(world)));
  });
  fc.assert(property, runs(count));
}

function organismsIn({ picture, after }: Scene) {
  return Array.from(listSites(picture.alive), (site) => {
    const [x, y] = pointIn(picture, site);
    return {
      x,
      y,
      ...Object.fromEntries(Object.entries(after.traits).map(([name, values]) => [name, values[site]])),
    };
  });
}

function findingsOf(scenes: Scene[]) {
  const all = scenes.flatMap(({ picture, findings }) =>
    findings.map(({ label, count, sites }) => {
      const points = Array.from(listSites(sites), (site) => pointIn(picture, site));
      return [label, { count, points }] as const;
    }),
  );
  return Object.fromEntries(all);
}

const keys = (points: readonly (Point | null)[]) => new Set(points.filter(Boolean).map(String));

test('each scene holds the world as that system leaves it, and the last is a whole Step', () => {
  forAnyStep(150, (world, scenes) => {
    SYSTEMS.forEach((system, at) => {
      system(world);
      expect(organismsIn(scenes[at])).toEqual(listOrganisms(world));
      expect(scenes[at].generation).toBe(world.generation);
    });
    expect(scenes.at(-1)?.picture.looks).toEqual(takePicture(world).looks);
  });
});

test('the findings are what the inspector foretells, site by site', () => {
  forAnyStep(150, (world, scenes) => {
    const { picture, numbers } = scenes[0];
    const sites = allPoints(world.field.size).map((point) => inspect(world, point));
    const { bodies } = decisionsOf(world);
    const found = findingsOf(scenes);
    const expectSites = (label: string, pick: (site: Inspection) => unknown) =>
      expect(found[label].points, label).toEqual(sites.filter(pick).map(({ x, y }) => [x, y]));
    const expectBodies = (label: string, ...outcomes: string[]) => {
      expectSites(label, ({ body }) => body && outcomes.includes(body.outcome));
      expect(found[label].count).toBe(bodies.filter(({ outcome }) => outcomes.includes(outcome!)).length);
    };
    const siteOf = ({ x, y }: Inspection) => siteIn(picture, x, y);

    expect(sites.map((site) => numbers?.bySite[siteOf(site)])).toEqual(sites.map((site) => site.neighbors));
    expectSites('Carrier sources', ({ source }) => source === 'carried');
    expectSites('Crowded sources', ({ source }) => source === 'density');
    expectSites('Ill by contact', ({ source }) => source === 'contact');
    expect(found.Bodies.count).toBe(bodies.length);
    // Nothing that arbitrate decides shows in the vote.
    expectBodies('Proposals', 'moves', 'edge', 'occupied', 'contested');
    expectBodies('Zero sums', 'zero');
    expectBodies('Ties', 'tie');
    expect(keys(found.Targets.points)).toEqual(keys(sites.map(({ target }) => target)));
    expect(sites.map((site) => numberAt(scenes[2].picture.nextDirections, siteOf(site)))).toEqual(
      sites.map(({ body }) => body?.direction ?? 0),
    );
    expectBodies('Bodies to move', 'moves');
    expectBodies('Bodies blocked', 'occupied');
    expectBodies('Rival bodies', 'contested');
    if (world.edges === 'bounded') expectBodies('Bodies at a wall', 'edge');
    for (const label of ['Deaths', 'Died']) expectSites(label, ({ fate }) => fate === 'dies');
    for (const label of ['Births', 'Born']) expectSites(label, ({ fate }) => fate === 'born');
    expectSites('Survivors', ({ fate }) => fate === 'survives');
    const nextOf = (pick: (site: Inspection) => unknown) => keys(sites.filter(pick).map(({ next }) => next));
    for (const label of ['Claims granted', 'Moved'])
      expect(keys(found[label].points)).toEqual(nextOf(({ fate }) => fate === 'moves'));
    expect(keys(found['Fell ill'].points)).toEqual(nextOf(({ source }) => source && source !== 'carried'));
    expect(keys(found['Breaks ended'].points)).toEqual(nextOf(({ organism }) => organism?.break === 1));

    const committed = scenes[SYSTEMS.indexOf(commit)];
    for (const site of sites) {
      if (site.next) expect(originIn(committed, siteIn(picture, ...site.next))).toBe(siteOf(site));
      if (site.fate === 'born') expect(originIn(committed, siteOf(site))).toBeNull();
    }
  });
});

test('obstacles, shared claims, ended fevers and turns are found where they are', () => {
  const world = board('E*1 N~2 . .\n. . . .\nE*3 . W*3 .', { interval: 1 });
  expect(findingsOf(walker.walk(takeSnapshot(world)))).toMatchObject({
    Obstacles: { points: [[1, 0]] },
    'Claims shared': { points: [[1, 2]] },
    'Fevers ended': { points: [[0, 0]] },
    'Compasses turned': { count: 4 },
  });
});

test('a time is the mean over many runs, without the copying between them or a run that was interrupted', () => {
  let [clock, looks] = [0, 0];
  const timed = new Walker(() => (clock += ++looks % 50 === 0 ? 5 : 0.25));
  timed.walk(takeSnapshot(board('E*')));
  const { milliseconds, runs: count } = timed.time();
  expect(milliseconds).toEqual(SYSTEMS.map(() => 0.25));
  expect(count).toBeGreaterThan(5);
  expect(timed.time().runs).toBeGreaterThan(count);
});

test('a clock that seldom ticks within a Step still gives its mean', () => {
  const ticks = Array.from({ length: 400 }, (_, run) => [run % 10 === 0 ? 1 : 0, 0]);
  expect(timingOf(ticks)).toEqual({ milliseconds: [0.1, 0], resolution: 1 / 300, runs: 300 });
});
