import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { Game, type Point, type StepEvent, type Story } from '../../src/library/index.ts';
import { isRestart, type Edit, type Setup, type Traits } from '../../systems/index.ts';
import { fitEdit, looseEdits, runs, setups } from '../support/arbitraries.ts';
import { createModel, editModel } from '../support/model/edits.ts';
import { siteOf, xyOf, type Model } from '../support/model/state.ts';
import { decideModel, isCrowded, stepModel, type Body } from '../support/model/step.ts';

const SIZES = [3, 5, 9, 12, 16];
const ascending = (a: number, b: number) => a - b;

interface Life extends Story {
  travel: number;
  dx: number;
  dy: number;
  body?: Body;
}

/** The plain model, writing down all that it sees. An id rides among the traits, which the model copies whole. */
class Witness {
  readonly model: Model;
  lives: Life[] = [];
  seen: ReturnType<Witness['look']>[] = [];

  constructor(setup: Setup) {
    this.model = createModel(setup);
  }

  edit(edit: Edit): void {
    const before = new Map(this.model.organisms);
    editModel(this.model, edit);
    if (isRestart(edit)) [this.lives, this.seen] = [[], []];
    for (const { x, y } of 'place' in edit ? edit.place : []) {
      const site = siteOf(this.model, x, y);
      const [old, placed] = [before.get(site), this.model.organisms.get(site)!];
      if (old && Object.entries(placed).every(([key, value]) => old[key as keyof Traits] === value))
        this.model.organisms.set(site, old);
    }
  }

  step(): void {
    this.seen.push(this.look());
    const { model } = this;
    const { bodyOf, counts } = decideModel(model);
    for (const [site, { infection }] of model.organisms) {
      const life = this.lifeAt(site);
      const body = (life.body = bodyOf.get(site));
      const source = isCrowded(model.rules, counts[site]) ? 'density' : 'contact';
      if (body && infection === 0) life.fevers.push({ step: model.generation + 1, source });
      if (body?.outcome !== 'moves') continue;
      life.travel++;
      life.dx += [-1, 0, 1, 1, 1, 0, -1, -1][body.direction!];
      life.dy += [-1, -1, -1, 0, 1, 1, 1, 0][body.direction!];
    }
    stepModel(model);
  }

  /** Once for each generation, after its edits. */
  look() {
    const { model } = this;
    const { generation, organisms } = model;
    const sites = [...organisms.keys()].sort(ascending);
    const tracks = sites.map((site) => {
      const id = (this.traitsAt(site).id ??= this.lives.push(newLife(generation)));
      const { born, path, travel, dx, dy } = this.lifeAt(site);
      const [x, y] = xyOf(model, site);
      path.push([x, y]);
      return { id, x, y, born, travel, dx, dy };
    });
    const { bodyOf, counts, destinations, evidence } = decideModel(model);
    const points = (some: number[]): Point[] => some.toSorted(ascending).map((site) => xyOf(model, site));
    const members = sites.filter((site) => bodyOf.has(site));
    const bodies = [...new Set(members.map((site) => bodyOf.get(site)!))];
    const carries = (site: number) => organisms.get(site)!.infection > 0;
    const recovering = sites.filter((site) => organisms.get(site)!.break > 0);
    const formerBodies = (some: number[]) => new Set(some.flatMap((site) => this.lifeAt(site).body ?? []));

    const events: StepEvent[] = [];
    const note = (kind: StepEvent['kind'], where: number[], sources: number[] = []) =>
      events.push({ kind, sites: points(where), sources: points(sources) });
    for (const { members: own, outcome } of bodies) {
      const carriers = own.filter(carries).length;
      const sources = own.filter((site) => carries(site) || isCrowded(model.rules, counts[site]));
      if (carriers < own.length) note(carriers === 0 ? 'outbreak' : 'contact', own, sources);
      if (formerBodies(own).size > 1) note('merge', own);
      if (['edge', 'occupied', 'contested'].includes(outcome)) note('block', own);
    }
    for (const former of formerBodies(members)) {
      const heirs = members.filter((site) => this.lifeAt(site).body === former);
      if (new Set(heirs.map((site) => bodyOf.get(site))).size > 1) note('split', heirs);
    }
    for (const site of recovering) if (!destinations.has(site)) note('deathOnBreak', [site]);

    const dying = tracks.filter((_, at) => !destinations.has(sites[at]));
    return {
      generation,
      tracks,
      dying,
      events,
      bodies: bodies.map(({ members: own, ...ballot }) => ({ sites: points(own), ...ballot })),
      bodySizes: bodies.map((body) => body.members.length).sort(ascending),
      statistics: {
        population: sites.length,
        infected: sites.filter(carries).length,
        recovering: recovering.length,
        members: members.length,
        moving: members.filter((site) => bodyOf.get(site)!.outcome === 'moves').length,
        births: [...evidence.values()].filter(({ event }) => event === 'born').length,
        deaths: dying.length,
      },
    };
  }

  private traitsAt(site: number): Traits & { id?: number } {
    return this.model.organisms.get(site)!;
  }

  private lifeAt(site: number): Life {
    return this.lives[this.traitsAt(site).id! - 1];
  }
}

function newLife(born: number): Life {
  return { born, path: [], fevers: [], travel: 0, dx: 0, dy: 0 };
}

test('replays, bodies and stories are what the plain model saw on the way', () => {
  const met = new Set<string>();
  const turns = fc.array(
    fc.oneof(
      fc.oneof({ arbitrary: fc.integer({ min: 1, max: 4 }), weight: 9 }, fc.constant(17)),
      looseEdits(SIZES),
    ),
    {
      minLength: 4,
      maxLength: 12,
    },
  );
  const property = fc.property(setups(SIZES), turns, (setup, script) => {
    const game = new Game(scenarioOf(setup));
    const witness = new Witness(setup);
    for (const turn of script) {
      if (typeof turn === 'number') {
        game.step(turn);
        for (let taken = 0; taken < turn; taken++) witness.step();
      } else {
        const edit = fitEdit(witness.model, turn);
        if (game.edit(edit) && game.generation > 0) met.add(Object.keys(edit)[0]);
        witness.edit(edit);
      }
    }
    const last = witness.look();
    const save = game.toSave();
    const replayed = Array.from(game.replay(), (now) => ({
      generation: now.generation,
      tracks: now.tracks(),
      dying: now.dying(),
      events: now.events(),
      bodies: now.bodies(),
      bodySizes: now.bodySizes().sort(ascending),
      statistics: now.statistics(),
    }));
    // As text, which is many times quicker to compare.
    expect(replayed.map((now) => JSON.stringify(now))).toEqual(
      [...witness.seen, last].map((now) => JSON.stringify(now)),
    );
    expect(game.bodies()).toEqual(last.bodies);
    const oldestFirst = last.tracks.toSorted((a, b) => a.id - b.id);
    for (const { id, x, y } of oldestFirst.filter((_, at) => at % Math.ceil(game.population / 4) === 0)) {
      const { born, path, fevers } = witness.lives[id - 1];
      expect(game.story([x, y])).toEqual({ born, path, fevers });
      for (const { source } of fevers) met.add(`by ${source}`);
      if (path.some(([along], at) => at > 0 && Math.abs(along - path[at - 1][0]) === game.size - 1))
        met.add('seam');
    }
    expect(game.toSave()).toBe(save);
    for (const { kind } of replayed.flatMap(({ events }) => events)) met.add(kind);
  });
  fc.assert(property, runs(120));
  const wanted =
    'outbreak,contact,merge,split,block,deathOnBreak,by density,by contact,seam,move,place,paint';
  expect(wanted.split(',').filter((name) => !met.has(name))).toEqual([]);
});

test('a game wound back tells its story to there, and replays into the edits ahead', () => {
  const block = {
    size: 8,
    organisms: [0, 1, 2, 3].map((at) => ({ x: 6 + (at % 2), y: at >> 1, heading: 3 })),
  };
  const game = new Game(new Game({ ...block, script: [{ step: 3 }, { wipe: [0, 0, 8, 8] }] }).toSave());
  game.seek(2);
  expect(game.story([0, 0])).toEqual({
    born: 0,
    path: [6, 7, 0].map((x) => [x, 0]),
    fevers: [{ step: 1, source: 'density' }],
  });
  expect(Array.from(game.replay(4), (now) => now.tracks().length)).toEqual([4, 4, 4, 0, 0]);
  expect(game.generation).toBe(2);
});
