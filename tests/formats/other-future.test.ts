import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { documentData, parseDocument } from '../../src/formats/document.ts';
import { InputError } from '../../src/formats/input-error.ts';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { Session } from '../../src/session/session.ts';
import { command } from '../support/sessions.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

test.each(['json', 'link.txt'])('a pair stored as %s opens with both futures, as ever', (ending) => {
  const { recording, view, notice } = openText(fixture(`version-2.two-futures.${ending}`));
  expect([notice, view?.overlay]).toEqual([undefined, true]);
  expect(recording.other).toEqual([{ step: 4 }, { paint: [5, 5] }, { step: 16 }, { edges: 'bounded' }]);
  const { generation, population, comparison } = command(new Session(recording, () => 0));
  expect([generation, population, comparison?.other.population, comparison?.difference]).toEqual([
    25, 227, 312, 277,
  ]);
  // What the command line and the library play.
  const run = new Run(recording);
  run.settle();
  expect(run.world.index.population).toBe(population);
});

test('the past that two futures share is stored once', () => {
  const past = Array.from({ length: 3000 }, (_, at) => ({ paint: [(at * at) % 997, (at * 31) % 991] }));
  const scenario = parseScenario({ size: 1000, script: [{ clear: true }, ...past, { edges: 'bounded' }] });
  const other = [...scenario.script.slice(0, -1), { step: 3 }, { rules: { duration: 9 } }];
  expect(documentData({ recording: { scenario, other } })).toMatchObject({
    otherFuture: { shared: 3001, script: other.slice(-2) },
  });
  const link = writeLink({ scenario, other })!;
  expect(readLink(link).recording).toEqual({ scenario, other });
  expect(link.length / writeLink({ scenario })!.length).toBeLessThan(1.05);
});

test.each([
  [[], 'otherFuture: expected'],
  [{ scrip: [] }, 'otherFuture'],
  [{ shared: -1 }, 'otherFuture.shared: expected'],
  [{ shared: 3 }, "otherFuture.shared: 3 is more than the script's length, 2"],
  [{ shared: 0 }, 'two futures have one opening'],
  [{ shared: 1, script: [{ open: { size: 9 } }] }, 'two futures have one opening'],
  [{ shared: 2, script: [{ step: 1 }, { paint: [20, 0] }] }, 'otherFuture.script[1].paint: (20, 0) is off'],
  [{ shared: 2, script: [{ step: 5_000_000 }] }, 'otherFuture.script[0]: the script is past the limit'],
  [{ shared: 1, script: [{ fly: 1 }] }, 'otherFuture.script[0]'],
])('%j is refused', (otherFuture, message) => {
  const parse = () => parseDocument({ size: 20, script: [{ clear: true }, { step: 5 }], otherFuture });
  expect(parse).toThrow(InputError);
  expect(parse).toThrow(message);
});
