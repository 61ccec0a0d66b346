import type { Remote } from 'comlink';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import type { FoundEvents } from '../../src/history/event-search.ts';
import type { Life } from '../../src/history/story.ts';
import { lifePathOf } from '../../src/render/life-path.ts';
import { signal, watch } from '../../src/signals.ts';
import { chaptersOf, originText } from '../../src/text/story.ts';
import { feverClockLabel } from '../../src/text/facts.ts';
import { EventFinder } from '../../src/ui/panels/events/finder.ts';
import { notchesOf } from '../../src/ui/panels/events/lanes.ts';
import { PlayUntil } from '../../src/ui/panels/events/play-until.ts';
import { lookAt } from '../../src/ui/panels/point-out.ts';
import { Asker, QuestionClient } from '../../src/ui/question-client.ts';
import { WorkerClient } from '../../src/ui/worker-client.ts';
import { QuestionHost } from '../../src/workers/question-host.ts';
import { fakeStore } from '../support/fake-worker.ts';
import { RELAY } from '../support/relay.ts';

/** A store and a real host, whose every slice is one generation and takes a millisecond. */
async function open(scenario: object = RELAY) {
  const { store, clock } = fakeStore({ scenario: parseScenario(scenario) });
  const workers = { started: 0, ended: 0, slices: 0 };
  const connect = () => {
    let time = 0;
    const host = new QuestionHost(() => (time += 1000));
    const api = {
      begin: async (...message: Parameters<QuestionHost['begin']>) => host.begin(...structuredClone(message)),
      resume: () =>
        new Promise((resolve) => clock.after(1, () => (workers.slices++, resolve(host.resume())))),
    };
    workers.started++;
    return { api: Promise.resolve(api as unknown as Remote<QuestionHost>), terminate: () => workers.ended++ };
  };
  const client = new QuestionClient(new WorkerClient('The replay', connect, clock, 100));
  const newAsker = () => new Asker(client, (error) => expect.unreachable(String(error)));
  await clock.advance(200);
  return { store, clock, client, workers, newAsker };
}

const LEADER = { generation: 0, point: [20, 10] } as const;

test('only the latest question is answered, and one that is canceled stops costing anything', async () => {
  const { store, clock, workers, newAsker } = await open();
  const asker = newAsker();
  const answers: number[] = [];
  const ask = (end: number) =>
    asker.ask(store.log, 'listKinds', [0, end], ({ length }) => answers.push(length));
  ask(1_000_000);
  await clock.advance(20);
  expect(asker.replayedTo.value).toBeGreaterThan(3);
  ask(5);
  await clock.advance(100);
  ask(1_000_000);
  await clock.advance(20);
  asker.cancel();
  await clock.advance(5);
  const { slices } = workers;
  await clock.advance(100);
  expect([answers, workers.slices, workers.started]).toEqual([[5], slices, 1]);
});

test('a question that is no longer wanted is given up, and does not come back', async () => {
  const { store, clock, workers, newAsker } = await open();
  const [asker, isWanted] = [newAsker(), signal(true)];
  asker.ask(
    store.log,
    'listKinds',
    [0, 50],
    () => expect.unreachable(),
    () => isWanted.value,
  );
  await clock.advance(10);
  expect(asker.isWaiting.value).toBe(true);
  isWanted.value = false;
  expect([asker.isWaiting.value, asker.replayedTo.value]).toEqual([false, null]);
  await clock.advance(5);
  isWanted.value = true;
  await clock.advance(100);
  expect([asker.isWaiting.value, workers.slices < 20]).toEqual([false, true]);
});

test('answers follow the log through an edit, its undo and another run, and the worker ends when unused', async () => {
  const { store, clock, client, workers, newAsker } = await open({ ...RELAY, script: [{ step: 10 }] });
  const release = client.hold();
  const lifespan = async () => {
    await clock.advance(200);
    let told: Life | null = null;
    newAsker().ask(store.log, 'followLife', [LEADER, 12], (life) => (told = life));
    await clock.advance(200);
    return (told as Life | null)?.path.length;
  };
  expect(await lifespan()).toBe(13);
  store.send({ type: 'seek', generation: 4 });
  store.edit({ erase: [24, 10] }, 'erase');
  expect(await lifespan()).toBe(4);
  store.send({ type: 'undo' });
  expect(await lifespan()).toBe(13);
  store.edit({ clear: true }, 'Clear');
  expect(await lifespan()).toBeUndefined();
  release();
  await clock.advance(1);
  expect(workers).toMatchObject({ started: 1, ended: 1 });
});

test('a renaming leaves what has been replayed as it is', async () => {
  const { store, clock, workers, newAsker } = await open({ ...RELAY, script: [{ step: 60 }] });
  const slicesFor = async () => {
    const before = workers.slices;
    newAsker().ask(store.log, 'listKinds', [50, 51], () => {});
    await clock.advance(200);
    return workers.slices - before;
  };
  expect(await slicesFor()).toBeGreaterThan(50);
  store.send({ type: 'rename', titles: { name: 'Named' } });
  await clock.advance(200);
  expect(await slicesFor()).toBeLessThan(5);
});

async function playUntilContact(stepsPerSecond: number) {
  const { store, clock, newAsker } = await open();
  store.send({ type: 'speed', stepsPerSecond });
  const ends: (FoundEvents | 'gone' | null)[] = [];
  const wanted = { kind: 'contact', isForSelection: false, passed: null } as const;
  const playing = new PlayUntil(store, newAsker(), wanted, (found) => ends.push(found));
  watch(() => ends.length === 0 && playing.keepUp());
  return { store, clock, ends };
}

test.each([6, 1000, Infinity])(
  'play at speed %d stops just before the event, and no Step later',
  async (speed) => {
    const { store, clock, ends } = await playUntilContact(speed);
    await clock.advance(3000);
    expect(ends).toMatchObject([{ generation: 6 }]);
    expect(store.frame).toMatchObject({ generation: 6, end: 6, playing: false });
    store.send({ type: 'play' });
    await clock.advance(400);
    expect(store.frame?.generation).toBeGreaterThan(6);
  },
);

test('play until an event heeds an edit on the way, and ends with a pause', async () => {
  const edited = await playUntilContact(6);
  await edited.clock.advance(500);
  edited.store.edit({ wipe: [28, 9, 3, 3] }, 'wipe');
  await edited.clock.advance(5000);
  expect([edited.ends, edited.store.frame?.end]).toMatchObject([[{ generation: 16 }], 16]);

  const paused = await playUntilContact(6);
  await paused.clock.advance(500);
  paused.store.send({ type: 'pause' });
  await paused.clock.advance(3000);
  expect(paused.ends).toEqual([null]);
});

test.each([
  ['is made once it has', false, 6],
  ['can be canceled', true, 0],
])(
  'a jump for the selection that comes before the frame has caught up %s',
  async (_, cancels, generation) => {
    const { store, clock, newAsker } = await open();
    const finder = new EventFinder(store, newAsker());
    const stop = finder.start();
    store.send({ type: 'select', point: [38, 10] });
    await clock.advance(200);
    finder.isForSelection.value = true;
    store.send({ type: 'select', point: [28, 10] });
    finder.jump(1);
    if (cancels) finder.cancel();
    await clock.advance(1000);
    expect(store.frame?.generation).toBe(generation);
    stop();
  },
);

test('notches are thinned to the first of each stretch, and none shifts as the run grows', () => {
  const busy = Array.from(
    { length: 3000 },
    (_, generation) => (generation % 3 === 1 ? 1 : 0) | (generation === 777 ? 4 : 0),
  );
  const [shorter, longer] = [1000, 2999].map((end) => notchesOf(busy, end, end));
  expect(shorter[0].slice(0, 4)).toEqual([1, 16, 34, 49]);
  expect([shorter[0].length, longer[0].length, longer[1], longer[2]]).toEqual([63, 47, [], [777]]);
  expect(shorter[0]).toEqual(expect.arrayContaining(longer[0].filter((generation) => generation <= 1000)));
});

const LIFE: Life = {
  from: 4,
  path: [
    [8, 0],
    [9, 0],
    [0, 9],
    [0, 9],
    [0, 9],
    [5, 5],
    [5, 5],
  ],
  conditions: ['contact', 'ill', 'break', 'break', 'healthy', 'edit', 'break'],
  birth: 'life',
  death: 'life',
};

test('a life is told as its birth, each fever and break, and its death', () => {
  const told = (life: Life) =>
    chaptersOf(life).map(({ generation, when, text }) => `${generation} ${when}: ${text}`);
  expect(told(LIFE)).toEqual([
    '4 Step 4: Born at (8, 0)',
    '4 Step 5: Fever by contact, 2 Steps',
    '6 Step 7: Break, 2 Steps',
    '9 Gen. 9: Fever from an edit, 1 Step',
    '10 Step 11: Break, 1 Step',
    '10 Step 11: Dies on its break at (5, 5)',
  ]);
  const fevers = (conditions: Life['conditions']) =>
    chaptersOf({ ...LIFE, conditions }).flatMap(({ cause, shownAt }) => (cause ? shownAt : []));
  // A fever that no generation shows stays with its Step, which the inspector foretells.
  expect(fevers(LIFE.conditions)).toEqual([5, 9]);
  expect(fevers(['density', 'break', 'outbreak', 'ill', 'edit', 'ill', 'contact'])).toEqual([4, 7, 8, 10]);
  const young = {
    ...LIFE,
    path: LIFE.path.slice(0, 2),
    conditions: LIFE.conditions.slice(0, 2),
    death: null,
  };
  expect(told(young).at(-1)).toBe('4 Step 5: Fever by contact, 1+ Steps');
});

test('every fever that a Step gives is told alike by its line, the trace and the inspector', async () => {
  // Only the middle of the row is crowded. The row then sails into the lone organism.
  const organisms = [1, 2, 3, 6].map((x) => ({ x, y: 1, heading: 3 }));
  const rules = { life: 'B/S012', threshold: 2, duration: 9, interval: 0 };
  const { store, clock, newAsker } = await open({ size: 16, rules, organisms });
  const asker = newAsker();
  const accountsOf = async (x: number) => {
    const accounts: unknown[] = [];
    asker.ask(store.log, 'followLife', [{ generation: 0, point: [x, 1] }, 5], (life) => {
      const { text, generation } = chaptersOf(life!)[1];
      const point = life!.path[generation];
      store.send({ type: 'seek', generation }, { type: 'select', point });
      asker.ask(store.log, 'findSources', [generation, point], (sources) =>
        accounts.push(text.split(',')[0], originText('step', generation, sources).includes('No carrier')),
      );
    });
    await clock.advance(500);
    return [...accounts, feverClockLabel(store.frame!.inspection!)];
  };
  const catches = 'Falls ill now, for';
  expect(await accountsOf(2)).toEqual(['Fever by crowding', true, catches]);
  expect(await accountsOf(1)).toEqual(['Fever by crowding in its cluster', true, catches]);
  expect(await accountsOf(6)).toEqual(['Fever by contact', false, catches]);
  store.send({ type: 'step' });
  await clock.advance(200);
  expect(feverClockLabel(store.frame!.inspection!)).toBe('Fever left');
});

test("the camera widens for what it looks at, and then comes back to the player's zoom", async () => {
  const { store } = await open({ size: 200 });
  const spanFor = (width: number) => {
    lookAt(store, [
      [0, 0],
      [width - 1, 0],
    ]);
    return store.camera?.span ?? 'fitted';
  };
  expect([1, 60, 40, 1].map(spanFor)).toEqual([36, 80, 54, 36]);
  store.setView({ camera: { x: 50, y: 50, span: 16 } });
  expect([1, 60, 190, 1].map(spanFor)).toEqual([16, 80, 'fitted', 16]);
  spanFor(60);
  store.setView({ camera: { x: 50, y: 50, span: 100 } });
  expect(spanFor(1)).toBe(100);
});

test('a path crosses a seam in two halves, and has a gap where an edit carried it', () => {
  const { halves, moves } = lifePathOf(LIFE, 10);
  expect(halves.map(({ point, direction }) => [...point, direction])).toEqual([
    [8, 0, 3],
    [9, 0, 7],
    [9, 0, 2],
    [0, 9, 6],
  ]);
  expect(moves).toBe(2);
});

test('a path takes in the move of the Step in which a mod kills', () => {
  const killedAt = (point) => {
    const death = { kind: 'kill', mod: 'old-age', reason: null, point };
    return lifePathOf({ ...LIFE, path: [[1, 1]], death }, 10);
  };
  expect(killedAt([2, 1])).toMatchObject({ moves: 1, death: [2, 1] });
  expect(killedAt([1, 1])).toMatchObject({ moves: 0, death: [1, 1] });
});
