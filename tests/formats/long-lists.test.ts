import { transferHandlers } from 'comlink';
import { expect, test } from 'vitest';
import { isSameData, LONG_FROM } from '../../src/formats/long-lists.ts';
import '../../src/workers/wire.ts';
import { DEFAULT_TRAITS } from '../../systems/index.ts';

const wire = transferHandlers.get('long lists')!;
const points = (y = 0) =>
  Array.from({ length: LONG_FROM }, (_, at) => [at % 1000, y + Math.floor(at / 1000)]);
const organisms = (further = (_at: number) => ({})) =>
  points().map(([x, y], at) => ({ x, y, ...DEFAULT_TRAITS, sense: -1, break: at % 256, ...further(at) }));

function objectsIn(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return ArrayBuffer.isView(value)
    ? 1
    : Object.values(value).reduce((sum, child) => sum + objectsIn(child), 1);
}

test.each([
  ['points', points],
  ['organisms', organisms],
  ['organisms of which some have a further trait', () => organisms((at) => (at % 2 ? { age: at / 3 } : {}))],
])('a long list of %s crosses between threads as a few objects, and arrives the same', (_, make) => {
  const message = { script: [{ step: 2 }, { list: make() }], name: 'Paste', state: new Uint8Array([1, 2]) };
  expect(wire.canHandle(message)).toBe(true);
  const sent = structuredClone(wire.serialize(message)[0]);
  expect(objectsIn(sent)).toBeLessThan(12);
  expect(wire.deserialize(sent).script[1].list).toBe(message.script[1].list);

  // As in a thread that has never seen it.
  sent[0].script[1].list.digest += ' unknown';
  const received = wire.deserialize(sent);
  expect(received.script[1].list).not.toBe(message.script[1].list);
  expect(received).toStrictEqual(message);
});

test('a list is not taken for another with the same digest', () => {
  const [known, other] = [points(), points(1)];
  const [[{ digest }], sent] = [known, other].map((list) => structuredClone(wire.serialize(list)[0]));
  sent[0].digest = digest;
  expect(wire.deserialize(sent)).toEqual(other);
});

test('short lists, and long ones of anything else, are left as they are', () => {
  const others = [
    points().slice(1),
    [...points(), [0.5, 1]],
    points(2 ** 15),
    points().map(([x, y]) => ({ x, y })),
    null,
    7,
  ];
  expect(others.filter((list) => wire.canHandle({ list }))).toEqual([]);
});

test('long lists are compared by their content', () => {
  const aged = (age: number) => ({ place: organisms((at) => ({ age: at === 9 ? age : 0 })) });
  expect([isSameData(aged(1), aged(1)), isSameData(aged(1), aged(2))]).toEqual([true, false]);
  expect(isSameData(points(), points().reverse())).toBe(false);
});
