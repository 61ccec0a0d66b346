/** The calls that a mod makes, rightly and wrongly. */
import { query, removeComponent, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  applyEdit,
  board,
  bodyOf,
  comingBirths,
  countAt,
  createWorld,
  EAST,
  exempt,
  journalOf,
  kill,
  living,
  move,
  preventBirth,
  random,
  runSystems,
  SOUTH,
  spare,
  spawn,
  steer,
  step,
} from '../../src/library/engine.ts';
import { SYSTEM_ORDER, takeSnapshot } from '../../systems/index.ts';
import { expectOrganisms } from '../support/board.ts';
import { modOf } from './support.ts';

test('a steered body keeps its votes, is still blocked, and moves with vote off', () => {
  const seen = [];
  const wind = modOf('wind', { after: 'vote' }, (world) => {
    for (const entity of living(world)) steer(world, entity, SOUTH);
    seen.push(bodyOf(world, living(world)[0]));
  });
  for (const off of [[], ['vote']]) {
    const world = board('E*5 E*5 . E*5\n. . . o~9', { mods: [wind], off });
    step(world);
    expectOrganisms(world, '. . . E*4\nE*4 E*4 . N~8');
  }
  expect(seen.map(({ size, votes, direction }) => [size, votes[EAST], direction])).toEqual([
    [2, 2, SOUTH],
    [2, 0, SOUTH],
  ]);
});

test('random has no state, and differs by site, number and generation', () => {
  const world = createWorld({ size: 8, compassSeed: 7 });
  const first = [random(world, 1, 2), random(world, 2, 1), random(world, 1, 2, 1)];
  expect(random(world, 1, 2, 0)).toBe(first[0]);
  step(world);
  expect(new Set([...first, random(world, 1, 2)]).size).toBe(4);
});

describe('a call at the wrong time', () => {
  const afterEach = (...names: string[]) => names.map((name) => `after ${name}`);
  const changing = ['before freeze', ...afterEach('commit', 'tick')];
  test.each([
    ['countAt', 'after freeze', (world) => countAt(world, 0, 0), afterEach(...SYSTEM_ORDER)],
    ['bodyOf', 'after infect', bodyOf, afterEach(...SYSTEM_ORDER.slice(1))],
    ['exempt', 'after freeze and before infect', exempt, afterEach('freeze')],
    [
      'steer',
      'after vote and before arbitrate',
      (world, entity) => steer(world, entity, null),
      afterEach('vote'),
    ],
    ['spare', 'after life and before commit', spare, afterEach('life')],
    ['preventBirth', 'after life and before commit', (world) => preventBirth(world, 1, 1), afterEach('life')],
    ['comingBirths', 'after life and before commit', comingBirths, afterEach('life')],
    ['kill', 'only before freeze or after commit', kill, changing],
    ['spawn', 'only before freeze or after commit', (world) => spawn(world, 2, 2), changing],
    ['move', 'only before freeze or after commit', (world, entity) => move(world, entity, 2, 2), changing],
  ])('to %s says that it belongs %s, and leaves the world alone', (name, words, call, allowed) => {
    for (const off of [[], ['infect', 'vote', 'life', 'tick']]) {
      const worked = ['before freeze', ...afterEach(...SYSTEM_ORDER)].filter((place) => {
        const mod = modOf('hasty', Object.fromEntries([place.split(' ')]), (world) =>
          call(world, living(world)[0]),
        );
        const world = board('E*5 . .', { mods: [mod], off });
        const before = takeSnapshot(world);
        try {
          return (step(world), true);
        } catch (error) {
          expect(String(error)).toContain(
            `The mod hasty failed in its system hasty: ${name} belongs ${words}`,
          );
          expect(takeSnapshot(world)).toEqual(before);
          return false;
        }
      });
      expect(worked).toEqual(allowed);
    }
  });
});

test.each([
  [
    'A direction is a whole number from 0 to 7, not 8',
    { after: 'vote' },
    (world) => steer(world, living(world)[0], 8),
  ],
  ['must be text', { after: 'tick' }, (world) => kill(world, living(world)[0], 5)],
  [
    'Removing an organism belongs only before',
    { after: 'vote' },
    (world) => removeEntity(world, living(world)[0]),
  ],
  ['read only', { after: 'tick' }, (world) => world.rules.duration++],
  ['journalOf belongs after commit', { before: 'freeze' }, journalOf],
  [
    'in place of removeComponent',
    { after: 'tick' },
    (world) => removeComponent(world, living(world)[0], world.components.Age),
  ],
  ['A mod makes no edits', { after: 'tick' }, (world) => applyEdit(world, { reset: true })],
  ['Writing Position belongs', { after: 'vote' }, (world) => world.components.Position.y[living(world)[0]]++],
])('a mod that misuses a call is told: %s', (text, place, run) => {
  const world = board('E*5 . .', { mods: ['old-age', modOf('clumsy', place, run)] });
  const before = takeSnapshot(world);
  expect(() => step(world)).toThrow(new RegExp(`^The mod clumsy .*${text}`));
  expect([takeSnapshot(world), query(world, Object.values(world.components)).length]).toEqual([before, 1]);
});

test('one that is written off the field and removed has died, whoever is spawned next', () => {
  const gale = modOf('gale', { before: 'freeze' }, (world) => {
    const [entity] = living(world);
    world.components.Position.x[entity] = 3;
    removeEntity(world, entity);
    spawn(world, 0, 2, 'fresh');
  });
  const world = board('. . o', { mods: [gale] });
  // By hand too, and in every round.
  for (const take of [step, ...[0, 1].map(() => () => runSystems(world, 'gale', 'freeze', 'commit'))]) {
    take(world);
    expect(journalOf(world).map(({ event, mod }) => `${event} ${mod}`)).toEqual(['died gale', 'born gale']);
  }
});
