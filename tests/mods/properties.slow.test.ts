/** Random rulebooks, changed mid-run. */
import { deepStrictEqual } from 'node:assert';
import { getAllEntities, query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { findSources } from '../../src/history/fever-sources.ts';
import { finish, ReplayCache } from '../../src/history/replay-cache.ts';
import { Run } from '../../src/history/run.ts';
import { followLife } from '../../src/history/story.ts';
import { Walker } from '../../src/lab/walk/walker.ts';
import { Game, verdictOf, type Organism } from '../../src/library/index.ts';
import { inspect } from '../../src/session/inspection.ts';
import { pointIn } from '../../src/session/picture.ts';
import { Session } from '../../src/session/session.ts';
import { factsOf } from '../../src/text/facts.ts';
import { chaptersOf } from '../../src/text/story.ts';
import {
  applyEdit,
  copyWorld,
  createWorld,
  listOrganisms,
  listSites,
  step,
  takeSnapshot,
  type Edit,
  type Setup,
} from '../../systems/index.ts';
import { fitEdit, looseEdits, moddedEdits, moddedSetups, runs, TINY_SIZES } from '../support/arbitraries.ts';
import { createModel, editModel } from '../support/model/edits.ts';
import { inspectModel, stateOfModel } from '../support/model/report.ts';
import { decideModel, stepModel } from '../support/model/step.ts';
import { command } from '../support/sessions.ts';
import { allPoints, stateOf, takeSteps } from '../support/state.ts';
import { unruly } from '../support/unruly-mod.ts';

const SIZES = [...TINY_SIZES, 31];
const SMALL = [4, 7, 12];
/** `null` is a Step. */
const scripts = (edits: fc.Arbitrary<Edit>) =>
  fc.array(fc.oneof({ arbitrary: fc.constant(null), weight: 2 }, edits), { minLength: 10, maxLength: 26 });
const unrulySetups = moddedSetups(SMALL).map((setup): Setup => ({
  ...setup,
  mods: [...setup.mods, 'unruly'],
  ownMods: [unruly],
}));
/** The model knows who did a thing, but not in what words. */
const withoutReasons = (value: unknown) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (key === 'reason' ? undefined : inner)));
const pointOf = ({ x, y }: { x: number; y: number }) => [x, y] as const;

test('the engine equals the model, with its evidence and inspections', () => {
  const met = new Set<string>();
  const property = fc.property(moddedSetups(SIZES), scripts(moddedEdits(SIZES)), (setup, script) => {
    const [world, model] = [createWorld(setup), createModel(setup)];
    for (const turn of script) {
      const edit = turn && fitEdit(world, turn);
      if (edit) editModel(model, edit);
      else stepModel(model);
      if (edit) applyEdit(world, edit);
      else step(world);
      deepStrictEqual(withoutReasons(stateOf(world)), withoutReasons(stateOfModel(model)));
      for (const { cause } of model.evidence.values()) met.add(`${cause?.kind} ${cause?.mod}`);
    }
    const decision = decideModel(model);
    allPoints(world.field.size).forEach((point, site) => {
      const inspection = withoutReasons(inspect(world, point));
      deepStrictEqual(inspection, { ...inspection, ...inspectModel(model, decision, site) });
    });
  });
  fc.assert(property, runs(250));
  expect([...met]).toEqual(
    expect.arrayContaining(['kill old-age', 'spare hermits', 'exempt one-ring', 'exempt immunity']),
  );
});

test('inspecting changes nothing, not even an entity, and every forecast comes true', () => {
  const fates = new Set<string>();
  const property = fc.property(unrulySetups, scripts(looseEdits(SMALL)), (setup, script) => {
    const [watched, alone] = [createWorld(setup), createWorld(setup)];
    for (const turn of script) {
      const entities = watched.index.entities.slice();
      const foretold = allPoints(watched.field.size).map((point) => inspect(watched, point));
      deepStrictEqual([takeSnapshot(watched), watched.index.entities], [takeSnapshot(alone), entities]);
      const standing = Array.from(entities)
        .filter(Boolean)
        .sort((a, b) => a - b);
      for (const all of [getAllEntities(watched), query(watched, Object.values(watched.components))])
        deepStrictEqual(
          Array.from(all).sort((a, b) => a - b),
          standing,
        );

      for (const world of [watched, alone]) {
        if (turn) applyEdit(world, fitEdit(world, turn));
        else step(world);
      }
      const after = listOrganisms(watched);
      for (const inspection of turn ? [] : foretold) {
        const { x, y, fate, next, organism } = inspection;
        const here = after.find((one) => one.x === x && one.y === y);
        const same = after.find(({ name }) => name === organism?.name);
        if (!organism) expect(fate !== 'empty').toBe(here !== undefined);
        else if (organism.name) expect([next, fate === 'dies']).toEqual([same ? pointOf(same) : null, !same]);
        const opening = {
          dies: 'Dies',
          moves: 'Moves',
          born: 'Will be born',
          arrival: 'Will be filled',
          empty: 'Stays empty',
        }[fate];
        expect(verdictOf(inspection).startsWith(opening ?? '')).toBe(true);
        expect(verdictOf(inspection) + factsOf(inspection, watched.rules).join()).not.toMatch(
          /undefined|null|NaN/,
        );
        fates.add(`${fate} ${inspection.causes.at(-1)?.kind}`);
      }
    }
  });
  fc.assert(property, runs(50));
  const wanted = 'dies kill,moves move,moves steer,survives spare,born spawn,arrival move,empty preventBirth';
  expect(wanted.split(',').filter((name) => !fates.has(name))).toEqual([]);
});

function played(setup: Setup, script: (Edit | null)[]): Game {
  const { ownMods, ...scenario } = scenarioOf(setup);
  const game = new Game(scenario, { mods: ownMods });
  for (const turn of script) {
    const now = { opening: { size: game.size }, rules: game.rules, mods: game.mods, ownMods };
    if (turn) game.edit(fitEdit(now, turn));
    else game.step();
  }
  return game;
}

test.each([
  ['stock mods that come and go', moddedSetups(SIZES), moddedEdits(SIZES)],
  ['a mod that makes every call', unrulySetups, looseEdits(SMALL)],
])('a rewind, a save, a link and a copy all give the same future, under %s', (_, setups, edits) => {
  const property = fc.property(setups, scripts(edits), fc.nat(), (setup, script, back) => {
    const game = played(setup, script);
    const { generation } = game;
    const options = { mods: setup.ownMods };
    const [saved, linked] = [new Game(game.toSave(), options), new Game(game.toLink()!, options)];
    const stored = openText(game.toSave(), setup);
    expect([saved.notice, stored.recording.snapshot?.generation]).toEqual([null, generation]);
    const rewound = new Game(game.toSave(), options);
    rewound.seek(back % (generation + 1));
    rewound.seek(generation);
    const run = new Run(stored.recording);
    run.settle();
    const copy = copyWorld(run.world);

    for (const more of [0, 6]) {
      const look = (each: Game) => {
        each.step(more);
        return [
          each.rules,
          each.mods,
          each.organisms(),
          allPoints(Math.min(7, each.size)).map((point) => each.inspect(point)),
        ];
      };
      const expected = look(game);
      for (const each of [saved, linked, rewound]) deepStrictEqual(look(each), expected);
      deepStrictEqual(listOrganisms(takeSteps(copy, more)), game.organisms());
    }
    // Fields that are no traits are in the state too.
    deepStrictEqual(takeSnapshot(copy).traits, openText(game.toSave(), setup).recording.snapshot?.traits);
  });
  fc.assert(property, runs(80));
});

test('stories, tracks, journals, statistics, the selection and the Systems view follow what a mod does', () => {
  const STEPS = 12;
  const met = new Set<string>();
  const property = fc.property(unrulySetups, fc.nat(), (setup, pick) => {
    const game = played(setup, []);
    const seen: Organism[][] = [game.organisms()];
    while (game.generation < STEPS) seen.push((game.step(), game.organisms()));
    const whereIs = (name: number, generation: number) => seen[generation].find((one) => one.name === name);

    const ids = new Map<number, number>();
    for (const now of game.replay(STEPS - 1)) {
      const { generation } = now;
      const { population, births, deaths } = now.statistics();
      expect([population, population + births - deaths]).toEqual([
        seen[generation].length,
        seen[generation + 1].length,
      ]);
      const events = now.journal().map(({ event }) => event);
      expect(['born', 'died'].map((kind) => events.filter((event) => event === kind).length)).toEqual([
        births,
        deaths,
      ]);
      now.events();
      if (generation === 0) continue;
      now.tracks().forEach(({ id }, at) => {
        const { name } = seen[generation][at];
        expect(ids.get(name) ?? id).toBe(id);
        ids.set(name, id);
      });
      const gone = seen[generation].filter(({ name }) => !whereIs(name, generation + 1));
      expect(now.dying().map(pointOf)).toEqual(gone.map(pointOf));
    }

    expect(new Set(ids.values()).size).toBe(ids.size);

    const middle = STEPS / 2;
    const chosen = seen[middle].at(pick % (seen[middle].length || 1));
    if (!chosen) return;
    const session = new Session({ scenario: scenarioOf(setup), generation: middle }, () => 0);
    const { picture } = command(session, { type: 'select', point: pointOf(chosen) });
    const path = seen.flatMap((_, generation) =>
      whereIs(chosen.name, generation) ? [pointOf(whereIs(chosen.name, generation)!)] : [],
    );
    const born = seen.findIndex((_, generation) => whereIs(chosen.name, generation));
    expect(picture.forecast!.steps.slice(0, STEPS - middle).map(pointOf)).toEqual(
      path.slice(middle - born + 1),
    );
    expect(
      Object.values(picture.looks)
        .flatMap((plane) => Array.from(listSites(plane)))
        .sort((a, b) => a - b)
        .map((site) => pointIn(picture, site)),
    ).toEqual(seen[middle].map(pointOf));

    const scenes = new Walker(() => 0).walk(takeSnapshot(session.run.world));
    expect(Array.from(listSites(scenes.at(-1)!.after.alive), (site) => pointIn(picture, site))).toEqual(
      seen[middle + 1].map(pointOf),
    );
    for (const { before, after, origins } of scenes.slice(0, -1))
      for (const site of listSites(after.alive))
        expect(after.traits.name[site]).toBe(
          origins && !origins[site] ? 0 : before.traits.name[origins?.[site] ?? site],
        );

    for (const generation of [STEPS, 1, middle + 1]) {
      const frame = command(session, { type: 'seek', generation });
      const there = whereIs(chosen.name, generation);
      expect(frame.selection).toBe(there ? 'organism' : 'absent');
      if (there) expect(pointOf(frame.inspection!)).toEqual(pointOf(there));
    }

    const cache = new ReplayCache(session.run.branch);
    const life = finish(followLife(cache, { generation: middle, point: pointOf(chosen) }, STEPS))!;
    // Nobody has a name yet at generation 0.
    expect([life.from || 1, life.path.slice(life.from === 0 ? 1 : 0)]).toEqual([born, path]);
    expect(life.death === null).toBe(whereIs(chosen.name, STEPS) !== undefined);
    for (const { text } of chaptersOf(life)) met.add(text.replace(/ \(.*|,.*| at .*/, ''));
    const caught = life.conditions.findIndex((condition) => condition === 'contact');
    if (caught >= 0)
      for (const { cause } of finish(findSources(cache, life.from + caught, life.path[caught])).carriers)
        met.add(cause);
  });
  fc.assert(property, runs(120));
  const wanted = ['Killed by the mod unruly', 'Spawned by the mod unruly', 'Fever from a mod', 'mod'];
  expect(wanted.filter((name) => !met.has(name))).toEqual([]);
});
