/** Writing a mod, the calls that it makes, and all that is refused. */
import { query, removeComponent, removeEntity } from 'bitecs';
import { describe, expect, test } from 'vitest';
import {
  applyEdit,
  board,
  bodyOf,
  comingBirths,
  countAt,
  createWorld,
  defineMod,
  EAST,
  exempt,
  InputError,
  journalOf,
  kill,
  living,
  ModError,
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
import { Game, verdictOf } from '../../src/library/index.ts';
import { evidenceText } from '../../src/text/events.ts';
import { rulebookOf, SYSTEM_ORDER, takeSnapshot } from '../../systems/index.ts';
import { expectOrganisms } from '../support/board.ts';

const SOUP = { size: 20, soup: { density: 0.3 } };
const modOf = (name: string, place: object, run) => defineMod({ name, systems: [{ name, ...place, run }] });
const idle = () => undefined;

test('systems at one place run in the order of the list, whether or not that place is off', () => {
  const ownMods = [
    modOf('a', { before: 'life' }, idle),
    modOf('b', { after: 'arbitrate' }, idle),
    modOf('c', { before: 'life' }, idle),
  ];
  const { systems } = rulebookOf({ mods: ['c', 'a', 'b'], off: ['life'], ownMods });
  expect(systems.map(({ name }) => name).join(' ')).toBe(
    'freeze infect vote arbitrate b c a life commit tick',
  );
});

test('games with different rulebooks live side by side, and an own mod hides a stock one', () => {
  const ageless = defineMod({ name: 'old-age', rules: { lifespan: { initial: 7, min: 0, max: 9 } } });
  const scenario = { ...SOUP, mods: ['old-age'], rules: { lifespan: 1 } };
  const games = [new Game(SOUP), new Game(scenario), new Game(scenario, { mods: [ageless] })];
  for (let taken = 0; taken < 5; taken++) for (const game of games) game.step();
  expect(games[1].population).toBe(0);
  expect(games[2].organisms()).toEqual(games[0].organisms());
  expect(games.map(({ rules }) => rules.lifespan)).toEqual([undefined, 1, 1]);
});

test("a mod's system can be switched off, and the switch goes with the mod", () => {
  const game = new Game({ ...SOUP, mods: ['old-age'], off: ['age', 'vote'], rules: { lifespan: 1 } });
  game.step(2);
  expect(game.population).toBeGreaterThan(0);
  expect([game.edit({ off: ['vote', 'age'] }), game.edit({ mods: [] }), game.off]).toEqual([
    false,
    true,
    ['vote'],
  ]);
});

test('the components given to createWorld outlast a change of mods', () => {
  const world = createWorld(SOUP, { Fuel: { left: { type: Uint8Array } } });
  world.components.Fuel.left[living(world)[0]] = 4;
  applyEdit(world, { mods: ['bounce'] });
  expect(world.components.Fuel.left[living(world)[0]]).toBe(4);
});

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

test('a save whose mod has changed the type of a field is replayed, with a notice', () => {
  const typed = (type) =>
    defineMod({ name: 'cargo', components: { Cargo: { weight: { type, trait: 'weight', initial: 3 } } } });
  const save = new Game({ ...SOUP, mods: ['cargo'] }, { mods: [typed(Uint8Array)] }).toSave();
  const reopened = new Game(save, { mods: [typed(Float32Array)] });
  expect([reopened.organisms()[0].weight, reopened.notice]).toEqual([
    3,
    expect.stringContaining('as its mod now declares'),
  ]);
});

test('if a mod throws, the run stays whole at the generation before, and can be saved, asked about and mended', () => {
  const fragile = modOf('fragile', { after: 'tick' }, (world) => {
    if (world.generation < 70) return;
    kill(world, living(world)[0]);
    throw new TypeError('oops');
  });
  const [game, plain] = [new Game({ ...SOUP, mods: ['fragile'] }, { mods: [fragile] }), new Game(SOUP)];
  plain.step(69);
  for (const attempt of [() => game.step(100), () => game.step(), () => game.inspect([0, 0])]) {
    expect(attempt).toThrow(new ModError('fragile', 'fragile', new TypeError('oops')));
    expect([game.generation, game.organisms()]).toEqual([69, plain.organisms()]);
  }
  const { x, y } = game.organisms()[0];
  expect(game.story([x, y])).toEqual(plain.story([x, y]));
  const reopened = new Game(game.toSave(), { mods: [fragile] });
  expect([reopened.notice, reopened.organisms()]).toEqual([null, plain.organisms()]);
  game.edit({ mods: [] });
  for (const each of [game, plain]) each.step(5);
  expect(game.organisms()).toEqual(plain.organisms());
});

describe('bad input', () => {
  const rival = defineMod({ name: 'rival', rules: { lifespan: { initial: 1, min: 1, max: 2 } } });
  const cases = [
    [{ mods: ['old-aeg'] }, 'mods: there is no mod named old-aeg; use rival, one-ring, hermits'],
    [{ mods: ['bounce', 'bounce'] }, 'mods: bounce is listed twice'],
    [{ mods: 'bounce' }, 'mods: expected a list'],
    [{ mods: ['<b>\u001b'] }, 'mods[0]: expected a name of letters'],
    [{ mods: ['old-age', 'rival'] }, 'mods: the mods old-age and rival both declare the rule lifespan'],
    [{ off: ['commit'] }, 'off: commit cannot be switched off; use infect, vote, life, tick'],
    [{ off: ['votes'] }, 'off: this run has no system named votes'],
    [{ off: ['constructor'] }, 'off: this run has no system named constructor'],
    [{ off: ['age'] }, 'off: age is a system of the mod old-age'],
    [{ rules: { chance: 5 } }, 'rules.chance: chance is a rule of the mod one-ring'],
    [{ rules: { luck: 5 } }, 'rules.luck: unknown key; use life, threshold'],
  ] as const;

  test.each(cases)('%j is refused in a scenario, in a script and as an edit', (part, text) => {
    const game = new Game(SOUP, { mods: [rival] });
    const save = game.toSave();
    expect(() => new Game(part, { mods: [rival] })).toThrow(text);
    expect(() => new Game({ script: [part] }, { mods: [rival] })).toThrow(`script[0].${text}`);
    expect(() => game.edit(part)).toThrow(InputError);
    expect(game.toSave()).toBe(save);
  });

  test.each([
    [
      { organisms: [{ x: 1, y: 1, fevers: 1 }] },
      'organisms[0].fevers: fevers is a trait of the mod immunity',
    ],
    [
      { mods: ['immunity'], organisms: [{ x: 1, y: 1, fevers: 256 }] },
      'expected a whole number from 0 to 255, not 256',
    ],
    [
      { mods: ['one-ring'], rules: { chance: 101 } },
      'rules.chance: expected a whole number from 0 to 100, not 101',
    ],
    [{ mods: ['one-ring'], rules: { chance: null } }, 'rules.chance: expected a whole number'],
    [
      { mods: ['old-age'], script: [{ mods: [] }, { set: { x: 0, y: 0, age: 1 } }] },
      'script[1].set.age: age is a trait of the mod old-age',
    ],
  ])('%j is refused', (scenario, text) => {
    expect(() => new Game(scenario)).toThrow(text);
  });

  test.each([
    [{ name: 'two words' }, "A mod's name is a letter"],
    [{ systems: [{ name: 'a', after: 'tick', run: async () => undefined }] }, 'no async'],
    [{ components: { A: { b: { type: Uint8Array, inital: 5 } } } }, 'A.b has no key inital'],
    [{ components: { A: { b: { type: Float32Array, initial: 1e39 } } } }, 'initial must be from'],
    [{ system: [] }, 'a mod has no key system'],
    [{ systems: [{ name: 'a', run: idle }] }, 'either before or after one of freeze'],
    [{ systems: [{ name: 'a', after: 'ticks', run: idle }] }, 'either before or after one of freeze'],
    [{ systems: [idle] }, 'a system is { name, before or after, run(world) }'],
    [
      { systems: [{ name: 'vote', after: 'tick', run: idle }] },
      "the system vote, which is one of the game's own",
    ],
    [
      { rules: { duration: { initial: 1, min: 0, max: 1 } } },
      "the rule duration, which is one of the game's own",
    ],
    [{ rules: { luck: { initial: 0.5, min: 0, max: 1 } } }, 'needs whole numbers'],
    [{ rules: { luck: { initial: 5, min: 0, max: 1 } } }, 'initial must be from 0 to 1'],
    [
      { components: { A: { b: { type: Uint8Array, trait: 'x' } } } },
      "the trait x, which is one of the game's own",
    ],
    [{ components: { A: { b: { type: Uint8Array, max: 300 } } } }, 'a Uint8Array holds 0 to 255'],
    [{ components: { A: { b: { type: Array } } } }, '{ type: Uint8Array }'],
  ])('the mod %j is refused', (part, text) => {
    expect(() => new Game({ mods: ['mine'] }, { mods: [defineMod({ name: 'mine', ...part })] })).toThrow(
      text,
    );
  });

  test("a save that needs a program's own mod names it", () => {
    expect(() => new Game(new Game({ mods: ['rival'] }, { mods: [rival] }).toSave())).toThrow(
      'no mod named rival',
    );
  });
});

describe('in words', () => {
  const quiet = { life: 'B/S012345678', threshold: null, interval: 0 };
  const ill = { x: 1, y: 1, heading: EAST, infection: 5 };
  test.each([
    [
      { mods: ['old-age'], organisms: [{ ...ill, age: 99 }] },
      [1, 1],
      'Dies: it is killed by the mod old-age (old age).',
      'A body left, moving east',
    ],
    [
      { mods: ['old-age'], organisms: [{ ...ill, age: 99 }] },
      [2, 1],
      'Stays empty: an organism comes here, but is killed by the mod old-age (old age).',
      'An organism was killed by the mod old-age (old age)',
    ],
    [
      { mods: ['immunity'], organisms: [ill, { x: 2, y: 1, fevers: 1 }] },
      [1, 1],
      'Stays put: a body by itself, it votes east, but an organism outside the body at (2, 1) is in the way.',
      'Blocked going east, by an organism outside its body',
    ],
    [
      { mods: ['immunity'], organisms: [ill, { x: 2, y: 1, fevers: 1 }] },
      [2, 1],
      'Survives: it is kept out of the fever by the mod immunity (immune), and Life spares an organism with 1 neighbor.',
      'Survived, with 1 neighbor, kept out of the fever by the mod immunity (immune)',
    ],
    [
      { mods: ['quarantine'], rules: { ...quiet, life: 'B1/S' }, organisms: [ill] },
      [0, 0],
      'Stays empty: a birth at 1 neighbor is prevented by the mod quarantine (it touches a body).',
      'Nothing on record',
    ],
    [
      { off: ['vote'], organisms: [ill] },
      [1, 1],
      'Rests: vote is off, so its body of 1 proposes no move.',
      'Rested: vote was off',
    ],
    [
      { off: ['infect', 'life'], organisms: [ill] },
      [1, 1],
      'Survives: with infect off it is in no body, and Life is off.',
      'Survived, with Life off',
    ],
  ])('%j at %j', (scenario, site, verdict, evidence) => {
    const game = new Game({ size: 6, rules: quiet, ...scenario });
    expect(verdictOf(game.inspect(site))).toBe(verdict);
    game.step();
    expect(evidenceText(new Game(game.toSave()).inspect(site).evidence)).toBe(evidence);
  });
});

describe('the lab', () => {
  const block = [4, 5].flatMap((x) => [4, 5].map((y) => ({ x, y, heading: EAST })));
  const sailing = { size: 12, rules: { interval: 0 }, organisms: block };

  test("identifies under the run's own rulebook", () => {
    const under = (more: object) => new Game({ ...sailing, ...more }).identify();
    expect(under({ mods: ['quarantine'] })).toMatchObject({ kind: 'drifts', proved: true, period: 8, dx: 6 });
    expect(under({ mods: ['old-age'] })).toMatchObject({ kind: 'dies', after: 100 });
    expect(under({ mods: ['immunity'] })).toMatchObject({ kind: 'still', proved: true, after: 8 });
    expect(under({ off: ['vote'] })).toMatchObject({ kind: 'oscillates', period: 8 });
  });

  test('proves nothing under a mod that may heed the site or the generation', () => {
    const doom = modOf(
      'doom',
      { after: 'tick' },
      (world) => world.generation === 300 && living(world).forEach((entity) => kill(world, entity)),
    );
    const game = new Game({ ...sailing, mods: ['doom'] }, { mods: [doom] });
    expect(game.identify(100)).toMatchObject({ kind: 'drifts', proved: false, dependsOnMod: true });
    game.step(50);
    expect(game.identify(1000)).toMatchObject({ kind: 'dies', after: 250, proved: false });
  });

  test("sweeps a mod's rule, even if an edit brought the mod in", () => {
    for (const more of [
      { mods: ['old-age'] },
      { script: [{ mods: ['old-age'] }, { rules: { lifespan: 9 } }] },
    ]) {
      const rows = new Game({ ...sailing, ...more }).sweep({ vary: { lifespan: [3, 50] }, steps: 20 });
      expect(rows.map(({ rules, endedAt }) => [rules.lifespan, endedAt])).toEqual([
        [3, 3],
        [50, null],
      ]);
    }
    expect(() => new Game(sailing).sweep({ vary: { lifespan: [3] } })).toThrow('rule of the mod old-age');
  });
});
