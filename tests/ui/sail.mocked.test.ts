import { expect, test, vi } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { jamText } from '../../src/text/composition.ts';
import { actionsOf } from '../../src/ui/pages/sandbox/actions.ts';
import { matchToolToRun, sendTransport } from '../../src/ui/pages/sandbox/doodle.ts';
import { OUTBREAK } from '../../src/ui/pages/sandbox/outbreak.ts';
import { letItSail, rescueGeneration } from '../../src/ui/pages/sandbox/rescue.ts';
import { DOODLE, FIRST_SCREEN } from '../../src/ui/panels/collection/presets.ts';
import { StageState } from '../../src/ui/stage/state.ts';
import { DRAW } from '../../src/ui/stage/tools/brush.ts';
import { SAIL } from '../../src/ui/stage/tools/sail.ts';
import { SHAPES } from '../../src/ui/stage/tools/shapes.ts';
import { compositionOf, EAST, listOrganisms, NORTH, SOUTH, WEST } from '../../systems/index.ts';
import { doodle } from '../content/doodles.ts';
import { fakeStore } from '../support/fake-worker.ts';

vi.mock('../../src/ui/widgets/notices.ts', () => ({}));
vi.mock('../../src/ui/panels/collection/randomize.ts', () => ({}));

const [QUICK, SLOW] = [100, 900];
const BAR = [10, 11, 12, 13].map((x) => ({ x, y: 10, heading: EAST, sense: 1 }));

async function open(scenario) {
  const { store, clock, workers } = fakeStore({ scenario: parseScenario(scenario) });
  const state = new StageState(store, 'this', () => null, true);
  const app = { store, stage: { state, focus() {} } };
  const living = async (time = 20) => (
    await clock.advance(time),
    listOrganisms(workers[0].session.run.world)
  );
  const begin = (tool, [site, ...rest]) => {
    const gesture = tool.drag({ stage: state, frame: store.frame, zoom: { cssScale: 10 }, site });
    gesture.commit();
    for (const next of rest) gesture.move(next);
    return gesture;
  };
  await living();
  return { app, store, state, living, begin };
}

test.each([SAIL, DRAW])(
  'in play, a stroke of $label lands whole at the release, as one Undo',
  async (tool) => {
    const { store, living, begin } = await open({ ...DOODLE.scenario, cells: [[40, 40]] });
    store.send({ type: 'play' });
    const gesture = begin(tool, [
      [5, 5],
      [15, 5],
    ]);
    expect(await living(1000)).toHaveLength(1);
    gesture.move([15, 10]);
    gesture.end(SLOW);
    expect([(await living()).length, store.asked.playing]).toEqual([17, true]);
    store.send({ type: 'undo' });
    expect(await living()).toHaveLength(1);
  },
);

test.each([
  [
    [
      [5, 5],
      [15, 5],
      [15, 15],
    ],
    { heading: SOUTH, sense: 1 },
  ],
  [
    [
      [15, 15],
      [15, 5],
      [5, 5],
    ],
    { heading: WEST, sense: -1 },
  ],
  [
    [
      [5, 2],
      [5, -8],
    ],
    { heading: NORTH },
  ],
])('a stroke goes on as the finger left it, and curls as it did: %j', async (path, compass) => {
  const { living, begin } = await open(DOODLE.scenario);
  begin(SAIL, path).end(SLOW);
  const organisms = await living();
  expect(organisms.length).toBeGreaterThan(10);
  for (const organism of organisms) expect(organism).toMatchObject(compass);
});

test('a first stroke leaves a doodle playing, and so does its Undo; a pause is kept', async () => {
  const { app, store, state, living, begin } = await open(DOODLE.scenario);
  state.take(SAIL);
  store.send({ type: 'play' });
  begin(SAIL, [[5, 5]]).end(QUICK);
  expect([(await living()).length, store.asked.playing]).toEqual([4, true]);
  sendTransport(app, { type: 'undo' });
  expect([(await living()).length, store.asked.playing]).toEqual([0, true]);
  store.pausePlay();
  sendTransport(app, { type: 'redo' });
  expect([(await living()).length, store.asked.playing]).toEqual([4, false]);
});

test.each([
  ['clear', 2, 0],
  ['reset', 2, 4],
])('a doodle plays on through %s: %i strokes in turn leave %i alive', async (action, strokes, left) => {
  const { app, store, state, living, begin } = await open(DOODLE.scenario);
  state.take(SAIL);
  store.send({ type: 'play' });
  for (let stroke = 0; stroke < strokes; stroke++) {
    await living(500);
    begin(SAIL, [[5, 5 + 20 * stroke]]).end(QUICK);
  }
  await living();
  actionsOf(app, store.frame)[action].run();
  expect([(await living()).length, store.asked.playing]).toEqual([left, true]);
  expect(store.asked.log.origin.name).toBe('Doodle');
  sendTransport(app, { type: 'undo' });
  expect(await living()).toHaveLength(4 * strokes);
});

test('a Clear that waits its turn takes the name of the run that it then finds', async () => {
  const { app, store, living } = await open(DOODLE.scenario);
  void store.keepTurn(
    async () => FIRST_SCREEN,
    ({ scenario }) => store.open({ scenario }, { label: 'Randomize' }),
  );
  actionsOf(app, store.frame).clear.run();
  expect([await living(100), store.asked.log.origin.name]).toEqual([[], undefined]);
});

test('a doodle plays on through Undo with another tool in hand', async () => {
  const { app, store, state, living } = await open(DOODLE.scenario);
  matchToolToRun(app);
  state.take(DRAW);
  store.send({ type: 'edit', edit: { paint: [5, 5] }, label: 'drawing' }, { type: 'play' });
  sendTransport(app, { type: 'undo' });
  expect([await living(100), store.frame.playing]).toEqual([[], true]);
});

test('a second finger ends a stroke that was meant, and loses none of it', async () => {
  const { living, begin } = await open(DOODLE.scenario);
  begin(SAIL, [
    [5, 5],
    [15, 5],
  ]).cancel();
  expect(await living()).toHaveLength(11);
});

test.each([
  [
    'from it',
    [
      [11, 10],
      [11, 4],
    ],
    QUICK,
    5,
    NORTH,
  ],
  [
    'across it',
    [
      [11, 4],
      [11, 16],
    ],
    QUICK,
    5,
    SOUTH,
  ],
  [
    'across a copy of it',
    [
      [11, 4],
      [11, -40],
    ],
    QUICK,
    5,
    NORTH,
  ],
  [
    'too slow',
    [
      [11, 10],
      [11, 4],
    ],
    SLOW,
    5,
    EAST,
  ],
  [
    'bent',
    [
      [11, 10],
      [11, 4],
      [17, 4],
    ],
    QUICK,
    5,
    EAST,
  ],
  [
    'past it',
    [
      [30, 4],
      [30, 16],
    ],
    QUICK,
    5,
    EAST,
  ],
  [
    'on a drawing that has yet to sail',
    [
      [11, 10],
      [11, 4],
    ],
    QUICK,
    0,
    EAST,
  ],
])(
  'a flick turns all of a body, and any other stroke draws: %s',
  async (_, path, time, infection, heading) => {
    const organisms = BAR.map((organism) => ({ ...organism, infection }));
    const { living, begin } = await open({ ...DOODLE.scenario, organisms });
    begin(SAIL, path).end(time);
    const after = await living();
    expect(after.filter(({ x, y }) => y === 10 && x < 20)).toMatchObject(
      BAR.map(({ x }) => ({ x, heading })),
    );
    expect(after.length > BAR.length).toBe(heading === EAST);
  },
);

test('a tap that slips beside a body steers nothing', async () => {
  const organisms = BAR.map((organism) => ({ ...organism, infection: 5 }));
  const { living, begin } = await open({ ...DOODLE.scenario, organisms });
  begin(SAIL, [
    [11, 11],
    [11, 12],
  ]).end(QUICK);
  expect((await living()).map(({ heading }) => heading)).toEqual([EAST, EAST, EAST, EAST, SOUTH, SOUTH]);
});

test.each([
  ['any edit to sites', { paint: [9, 9] }, true],
  ['a change of rules', { rules: { duration: 9 } }, false],
])('whether a doodle plays on through the Undo and Redo of %s', async (_, edit, playsOn) => {
  const { app, store, state, living } = await open({ ...DOODLE.scenario, organisms: BAR });
  state.take(SAIL);
  store.edit(edit, 'whatever it is called');
  for (const type of ['undo', 'redo']) {
    store.send({ type: 'play' });
    await living(300);
    sendTransport(app, { type });
    await living();
    expect([store.frame.playing, store.asked.playing]).toEqual([playsOn, playsOn]);
  }
});

test('two quick Undos leave the run from before a doodle paused', async () => {
  const { app, store, state, living, begin } = await open(FIRST_SCREEN.scenario);
  state.take(SAIL);
  store.open({ scenario: DOODLE.scenario }, { label: 'opening Doodle', play: true });
  await living();
  begin(SAIL, [[5, 5]]).end(QUICK);
  await living();
  for (const type of ['undo', 'undo']) sendTransport(app, { type });
  await living(200);
  expect([store.asked.log.origin.name, store.asked.playing]).toEqual(['Regatta', false]);
});

test.each([
  ['its rules held throughout', DOODLE, [{ step: 3 }, { paint: [5, 5] }, { step: 9 }], null],
  [
    'they were changed later',
    DOODLE,
    [{ step: 3 }, { paint: [5, 5] }, { step: 4 }, { mods: [] }, { step: 5 }],
    7,
  ],
  ['they were changed before', DOODLE, [{ mods: [] }, { step: 3 }, { paint: [5, 5] }, { step: 9 }], 3],
  ['only the outbreak was drawn', FIRST_SCREEN, [{ step: 3 }, OUTBREAK, { step: 9 }], null],
])('a rescue goes back to where it can change something: %s', async (_, { scenario }, script, generation) => {
  const { store } = await open({ ...scenario, script });
  expect(rescueGeneration(store.asked)).toBe(generation);
});

test('a flick finds its body though play has carried that on', async () => {
  const { store, living, begin } = await open({
    ...DOODLE.scenario,
    organisms: BAR.map((one) => ({ ...one, infection: 9 })),
  });
  const gesture = begin(SAIL, [
    [10, 10],
    [10, 16],
  ]);
  store.send({ type: 'step' }, { type: 'step' }, { type: 'step' });
  gesture.end(QUICK);
  expect(await living(100)).toMatchObject(BAR.map(({ x }) => ({ x: x + 3, heading: SOUTH, turn: 0 })));
});

test('a doodle that is opened has Sail, through a Clear under tuned rules, and Undo brings Draw back', async () => {
  const { app, store, state, living } = await open(FIRST_SCREEN.scenario);
  const tool = async () => (await living(), state.picked.value.label);
  matchToolToRun(app);
  store.open({ scenario: DOODLE.scenario }, { label: 'Doodle' });
  expect(await tool()).toBe('Sail');
  store.edit({ rules: { duration: 9 } }, 'rule change');
  actionsOf(app, store.frame).clear.run();
  expect(await tool()).toBe('Sail');
  state.holdStamp(SHAPES[0]);
  state.tool.value.putAway(state);
  expect(await tool()).toBe('Sail');
  store.send({ type: 'undo' }, { type: 'undo' }, { type: 'undo' });
  expect(await tool()).toBe('Draw');
});

test.each([1000, 1001, 1002])('a jam gives its last stroke back, to sail: doodle %i', async (seed) => {
  const { app, store, living, begin } = await open(FIRST_SCREEN.scenario);
  const seek = (generation) => (store.send({ type: 'seek', generation }), living(1000));
  expect(rescueGeneration(store.asked)).toBeNull();
  await seek(7);
  begin(DRAW, [[0, 0], ...doodle(seed, 60)[0]]).end(SLOW);
  const drawn = await living(1000);
  await seek(500);
  expect([store.frame.status.kind, rescueGeneration(store.asked)]).toEqual(['jammed', 7]);

  letItSail(app, 7);
  expect(compositionOf(store.asked)).toEqual(compositionOf(DOODLE.scenario));
  expect((await seek(7)).map(({ x, y }) => [x, y])).toEqual(drawn.map(({ x, y }) => [x, y]));
  await seek(500);
  expect(store.frame).toMatchObject({ status: { kind: 'lively' }, canCompare: true });
  store.send({ type: 'undo' });
  expect(await living(1000)).toEqual(drawn);
  expect(store.frame).toMatchObject({ end: 500, mods: [], rules: FIRST_SCREEN.scenario.rules });
});

test.each([
  [{}, 'births go on'],
  [{ off: ['vote'] }, 'vote off'],
  [{ off: ['life'] }, 'so full'],
  [{ rules: { life: 'B/S23' } }, 'so full'],
])('a jam is blamed on what its rules can do: %j', (composition, words) => {
  expect(jamText(parseScenario({ size: 9, ...composition }))).toContain(words);
});
