import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../src/formats/scenario.ts';
import { Game } from '../../src/library/index.ts';
import { fitEdit, looseEdits, runs, setups } from '../support/arbitraries.ts';
import { Witness } from '../support/witness.ts';

const SIZES = [3, 5, 9, 12, 16];
const ascending = (a: number, b: number) => a - b;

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
