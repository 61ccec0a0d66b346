import { describe, expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { readMod } from '../../src/formats/read-mod.ts';
import type { Recording } from '../../src/formats/recording.ts';
import { writeSave } from '../../src/formats/save.ts';
import { parseScenario, setupOfScenario } from '../../src/formats/scenario.ts';
import { forumText } from '../../src/history/field-rle.ts';
import { affordableSteps } from '../../src/history/keyframes.ts';
import type { Command } from '../../src/session/commands.ts';
import { predict } from '../../src/session/predict.ts';
import { Session } from '../../src/session/session.ts';
import { resume } from '../../src/storage/resume.ts';
import { STOCK_SOURCES } from '../../src/workshop/starters.ts';
import { listOrganisms, takeSnapshot, type ModEntry } from '../../systems/index.ts';
import { command, openSession } from '../support/sessions.ts';
import { BODY_LINE, modWith, sourceWith } from '../support/source-mods.ts';

const BLOCK = {
  size: 12,
  cells: [4, 5].flatMap((x) => [4, 5].map((y) => [x, y])),
  rules: { threshold: null },
};
const open = (written = {}) => openSession(setupOfScenario(parseScenario({ ...BLOCK, ...written })));
const apply = (...mods: ModEntry[]): Command => ({ type: 'edit', edit: { mods }, label: 'Apply' });
const seek = (generation: number): Command => ({ type: 'seek', generation });
const firstOf = (session: Session) => listOrganisms(session.run.world)[0];
const adding = (amount: number) =>
  modWith(`for (const entity of api.living(world)) Note.value[entity] += ${amount};`);
const failingAt = (generation: number) =>
  modWith(`if (world.generation === ${generation + 1}) throw new Error('no');`);

function reopened(recording: Recording): Session {
  const session = new Session(recording, () => 0);
  command(session);
  return session;
}

describe('Apply is one edit', () => {
  test('Undo, Redo and rewinding go across versions, and a component keeps its values', () => {
    const session = open();
    command(session, apply(adding(1)), seek(3), apply(adding(10)), seek(5));
    expect(firstOf(session).note).toBe(23);
    expect(command(session, seek(2)).mods).toEqual([adding(1)]);
    expect(firstOf(session).note).toBe(2);
    command(session, { type: 'undo' }, seek(5));
    expect(firstOf(session).note).toBe(5);
    command(session, { type: 'redo' }, seek(5));
    expect(firstOf(session).note).toBe(23);
  });

  test('the same source again is no edit', () => {
    const session = open({ mods: [adding(1)] });
    expect(command(session, apply(adding(1))).labels.undo).toBeNull();
  });

  test('fields, tuned rules and switches stay if the new version has them, and all else starts afresh', () => {
    const version = (fields: string, rules: string, name = 'kept') =>
      readMod(`export default { name: '${name}', components: { C: { ${fields} } }, rules: { ${rules} },
        systems: [{ name: 'idle', after: 'tick', run() {} }] };`);
    const field = (key: string, type = 'Uint8Array') =>
      `${key}: { type: ${type}, trait: '${key}', initial: 1 }`;
    const rule = (key: string, initial: number, max = 9) =>
      `${key}: { initial: ${initial}, min: 0, max: ${max} }`;
    const first = version(`${field('a')}, ${field('b')}`, [rule('p', 1), rule('q', 1), rule('r', 1)].join());
    const parts = [
      `${field('c')}, ${field('a', 'Float32Array')}`,
      [rule('p', 2), rule('q', 2), rule('r', 2, 5)].join(),
    ];
    const session = open({ mods: [first], off: ['idle'], rules: { p: 7, r: 7 } });
    command(session, { type: 'edit', edit: { set: { x: 4, y: 4, a: 5, b: 6 } }, label: 'set' });

    const frame = command(session, apply(version(parts[0], parts[1])));
    expect(frame).toMatchObject({ off: ['idle'], rules: { p: 7, q: 2, r: 2 } });
    expect(firstOf(session)).toMatchObject({ a: 5, c: 1 });
    expect(firstOf(session)).not.toHaveProperty('b');

    expect(command(session, apply(version(parts[0], parts[1], 'other')))).toMatchObject({
      off: [],
      rules: { p: 2 },
    });
    expect(firstOf(session).a).toBe(1);
  });

  test("a copy of a stock mod takes over that one's values", () => {
    const session = open({ mods: ['old-age'], rules: { threshold: null, lifespan: 50 } });
    const frame = command(session, seek(4), apply(readMod(STOCK_SOURCES['old-age'])), seek(6));
    expect([frame.rules['lifespan'], firstOf(session).age]).toEqual([50, 6]);
  });

  test('the page predicts it from a copy of the declarations', () => {
    const session = open();
    const commands = structuredClone([apply(adding(1)), seek(2), apply(adding(2)), apply(adding(2))]);
    const predicted = predict({ recording: session.record() }, commands);
    const { mods, rules } = command(session, ...commands);
    expect(predicted).toMatchObject({ mods, rules });
    expect(predicted.log.edits).toHaveLength(session.run.entries.length);
  });

  test('two versions are compared', () => {
    const session = open({ mods: [adding(1)] });
    const deadly = modWith('api.kill(world, 1);');
    const frame = command(session, seek(9), seek(2), apply(deadly), { type: 'compare' }, seek(3));
    expect([frame.mods, frame.comparison!.other.mods]).toEqual([[deadly], [adding(1)]]);
    expect(frame.comparison!.difference).toBe(1);
  });

  test('links, saves, forum text and autosave carry every version', () => {
    const session = open();
    command(session, apply(adding(1)), seek(3), apply(adding(10), 'bounce'), seek(5));
    const { snapshot, ...recording } = session.record();
    const texts = [writeLink(recording)!, writeSave(session.record()), forumText(session.run)];
    const resumed = resume(writeSave({ scenario: recording.scenario }), { generation: 5, end: 5, view: {} });
    for (const opened of [...texts.map((text) => openText(text)), resumed]) {
      const again = reopened(opened.recording);
      expect(opened.notice).toBeUndefined();
      expect(takeSnapshot(again.run.world)).toEqual(snapshot);
      expect(command(again, seek(1)).mods).toEqual([adding(1)]);
    }
  });

  test('an opening whose traits the new version cannot hold is reset and saved alike', () => {
    const narrow = readMod(sourceWith('').replace("trait: 'note'", "trait: 'note', max: 3"));
    const session = open({ mods: [adding(0)], cells: [], organisms: [{ x: 1, y: 1, note: 9 }] });
    command(session, apply(narrow), { type: 'edit', edit: { reset: true }, label: 'Reset' });
    const again = reopened(openText(writeLink(session.record())!).recording);
    expect(firstOf(again)).toEqual(firstOf(session));
  });
});

test('a slow mod is given few Steps of replay within a frame, so that its worker is not taken for dead', () => {
  const session = open({ mods: [modWith('for (let n = 0; n < 1e6; ) n++;')] });
  command(session);
  expect(affordableSteps(session.run.world)).toBeLessThan(20);
  command(session, apply());
  expect(affordableSteps(session.run.world)).toBeGreaterThan(1000);
});

describe('a fault', () => {
  const fault = {
    mod: 'trial',
    system: 'act',
    line: BODY_LINE,
    message: expect.stringMatching(/line 10: no$/),
  };

  test('pauses play at the generation before, and the frame tells of it as data', () => {
    let time = 0;
    const session = openSession(
      setupOfScenario(parseScenario({ ...BLOCK, mods: [failingAt(4)] })),
      () => time++,
    );
    expect(command(session, { type: 'speed', stepsPerSecond: Infinity }).fault).toBeNull();
    session.send({ type: 'play' });
    while (session.work() < Infinity);
    expect(structuredClone(session.takeFrame())).toMatchObject({ generation: 4, playing: false, fault });
    expect(command(session, { type: 'step' })).toMatchObject({ generation: 4, end: 4, fault });
    expect(command(session, { type: 'stepBack' }).fault).toBeNull();
    expect(command(session, seek(9), apply(adding(1)), seek(9))).toMatchObject({
      generation: 9,
      fault: null,
    });
  });

  test('cuts a forecast short', () => {
    const frame = command(open({ mods: [failingAt(4)] }), { type: 'select', point: [4, 4] });
    expect(frame.picture.forecast).toMatchObject({ steps: { length: 4 }, dies: false });
  });

  test('in a reopened run stops the replay, and the mod can be taken out', () => {
    const scenario = parseScenario({ ...BLOCK, mods: [failingAt(4)], script: [{ step: 50 }] });
    const session = reopened({ scenario });
    expect(session.takeFrame()).toMatchObject({ generation: 4, seeking: null, fault });
    expect(command(session, apply(), seek(50))).toMatchObject({ generation: 50, fault: null });
  });

  test('that a stored state has skipped breaks nothing that replays the past', () => {
    const sound = open({ mods: [adding(0)], rules: { threshold: 3 } });
    command(sound, seek(6));
    const recorded = sound.record();
    const text = writeSave({ ...recorded, scenario: { ...recorded.scenario, mods: [failingAt(2)] } });
    const session = reopened(openText(text).recording);
    const point = [firstOf(session).x, firstOf(session).y] as const;
    const shown: Command[] = [
      { type: 'picture', options: { feverAges: true } },
      { type: 'select', point },
    ];
    expect(command(session, ...shown)).toMatchObject({ generation: 6, fault: null });
    expect(session.work()).toBe(Infinity);
    expect(command(session, seek(1))).toMatchObject({ generation: 1, population: 4, fault: null });
    expect(command(session, seek(5))).toMatchObject({ generation: 2, fault });
  });

  test.each(['this', 'other'])('in %s future holds both of a comparison', (future) => {
    const [first, second] = future === 'this' ? [adding(1), failingAt(4)] : [failingAt(4), adding(1)];
    const frame = command(
      open({ mods: [first] }),
      seek(3),
      seek(1),
      apply(second),
      { type: 'compare' },
      seek(9),
    );
    expect(frame).toMatchObject({ generation: 4, comparison: { difference: 0 } });
    expect([frame.fault, frame.comparison!.other.fault]).toEqual(
      future === 'this' ? [fault, null] : [null, fault],
    );
  });
});
