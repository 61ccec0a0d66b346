import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { Run } from '../../src/history/run.ts';
import { siteIn, type Picture } from '../../src/session/picture.ts';
import { Session } from '../../src/session/session.ts';
import { RELAY } from '../support/relay.ts';
import { command } from '../support/sessions.ts';

const BY_AGE = { type: 'picture', options: { feverAges: true } } as const;
const agesAt = (picture: Picture, ...xs: number[]) =>
  xs.map((x) => picture.feverAges![siteIn(picture, x, 10)]);

test('a stored link keeps the color mode, and its ages are right across a change of duration', () => {
  const link = readFileSync(new URL('../fixtures/version-2.fever-age.link.txt', import.meta.url), 'utf8');
  const { recording, view } = openText(link);
  expect(view).toEqual({ colors: 'fever' });
  const session = new Session(recording, () => 0);
  expect(command(session).picture.feverAges).toBeUndefined();
  expect(agesAt(command(session, BY_AGE).picture, 34, 36, 39)).toEqual([14, 8, 1]);
});

test('ages that need a long replay are withheld until it is done', () => {
  const script = [{ step: 4000 }, { place: [{ x: 5, y: 10, infection: 9 }] }, { step: 2 }];
  const run = new Run({ scenario: parseScenario({ ...RELAY, organisms: [], script }) }, 0);
  run.settle();
  let time = 0;
  const session = new Session(run.record(), () => time++);
  expect(command(session, BY_AGE).picture.feverAges).toBeNull();
  while (session.work() < Infinity);
  const { picture } = session.takeFrame();
  expect(picture.feverAges![siteIn(picture, 5, 8)]).toBe(2);
});
