import { expect, test } from 'vitest';
import { board, drawBoard, step } from '../../src/library/engine.ts';
import { Game, loadInterpreter, ModError, readMod } from '../../src/library/index.ts';
import { warningOf } from '../../src/puzzles/check.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';
import { play } from '../../src/puzzles/play.ts';
import { STAMP } from '../../src/storage/kinds/stamp.ts';
import { MAP, SEARCH } from '../../src/storage/kinds/atlas.ts';
import { STOCK_SOURCES } from '../../src/workshop/starters.ts';
import { sourceWith } from '../support/source-mods.ts';

await loadInterpreter();
const oldAge = readMod(STOCK_SOURCES['old-age']);
const BLOCK = { size: 12, cells: [4, 5].flatMap((x) => [4, 5].map((y) => [x, y] as const)) };

test('a game takes a mod from its source, and its link opens with nothing else', () => {
  const game = new Game({ ...BLOCK, mods: [oldAge], rules: { lifespan: 9 } });
  game.step(4);
  const opened = new Game(game.toLink()!);
  expect([opened.mods, opened.organisms()]).toEqual([['old-age'], game.organisms()]);
  expect(opened.identify()).toEqual(game.identify());
  expect(opened.identify()).toMatchObject({ kind: 'dies', after: 5 });
});

test('a fault is a ModError with its line, and the game stays at the generation before', () => {
  const game = new Game({ ...BLOCK, mods: [readMod(sourceWith('if (world.generation === 3) nowhere();'))] });
  expect(() => game.step(9)).toThrow(ModError);
  expect(game.generation).toBe(2);
  game.edit({ mods: [] });
  game.step(9);
  expect(game.generation).toBe(11);
});

test('a board takes one beside native mods', () => {
  const world = board('o', { mods: [oldAge, { name: 'idle' }], lifespan: 1 });
  step(world);
  expect(drawBoard(world)).toBe('');
});

test('stamps, maps, searches and puzzles keep the source', () => {
  const mods = structuredClone([oldAge]);
  const map = {
    scenario: { mods },
    axes: [
      ['a', ''],
      ['b', ''],
    ],
    seeds: 1,
    steps: 1,
    source: '',
    isCustom: true,
  };
  const kept = [
    STAMP.parse({ name: 'Old', mods, rules: {}, organisms: [{ x: 0, y: 0, age: 3 }] }),
    SEARCH.parse({ mods, rules: {}, seed: 1 }),
    MAP.parse(map).scenario,
  ];
  expect(kept.map((each) => each.mods)).toEqual([mods, mods, mods]);

  const puzzle = {
    steps: 5,
    goals: [{ kind: 'count', when: 'end', text: 'Nobody is left', area: [0, 0, 12, 12], min: 0, max: 0 }],
    budget: { edits: 1, tools: ['place'] },
  };
  const results = [3, 50].map(
    (lifespan) => play(parsePuzzle({ ...BLOCK, mods, rules: { lifespan }, puzzle }), []).result,
  );
  expect(results).toEqual(['won', 'lost']);
  const solution = [{ tool: 'place', site: [0, 0] }];
  const broken = parsePuzzle({
    ...BLOCK,
    mods: [readMod(sourceWith('nowhere();'))],
    puzzle: { ...puzzle, solution },
  });
  expect(warningOf(broken)).toMatch(/cannot be played. The mod trial failed/);
});
