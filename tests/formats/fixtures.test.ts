/** These files stand for what people have stored. Never write them again: a later release has to read them as they are. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openBytes, openText } from '../../src/formats/open.ts';
import { writeSave } from '../../src/formats/save.ts';
import { Run } from '../../src/history/run.ts';
import '../support/source-mods.ts';
import { digestOf, played, stateOf } from './runs.ts';

const open = (name) => openBytes(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));

const BUSY_STATES = { 20: 'a41ad1e529852f9e', 25: 'f48227882f3d2623', 200: 'e3771ac019296e72' };
const MOVED_STATES = { 20: '1eee7838295ad436', 25: '59079d0993095e3c', 200: 'fd4cdc23e0766813' };
const MODDED_STATES = { 20: '88a1e22f1eed0a5e', 25: '4785217bb4ae8476', 200: '83ad8d4de1bdc3a1' };
const SOURCE_STATES = { '20': '1282814ff6255763', '25': 'cd3f8cccaef00e11', '200': '43af69ff17979790' };
const FLEET_STATES = { '0': '6416717ef3238d3e', '12': '9c266ffb6070ae8d', '60': '7ea9a5c2991d490a' };

test.each([
  ['version-1.json', BUSY_STATES],
  ['version-1.link.txt', BUSY_STATES],
  ['version-1.fleet.json', FLEET_STATES],
  ['version-1.fleet.link.txt', FLEET_STATES],
  ['version-2.json', MOVED_STATES],
  ['version-2.link.txt', MOVED_STATES],
  ['version-3.json', MODDED_STATES],
  ['version-3.link.txt', MODDED_STATES],
  ['version-3.sources.json', SOURCE_STATES],
  ['version-3.sources.link.txt', SOURCE_STATES],
])('%s opens, and replays to the same states as ever', (name, states) => {
  const { recording, notice } = open(name);
  expect(notice).toBeUndefined();
  for (const source of [recording, { scenario: recording.scenario }]) {
    for (const [generation, digest] of Object.entries(states))
      expect(digestOf(played(source, Number(generation)))).toBe(digest);
  }
});

test.each(['version-1.json', 'version-1.link.txt', 'version-2.json', 'version-2.link.txt'])(
  '%s keeps its generation and view',
  (name) => {
    const { recording, view } = open(name);
    expect(recording.generation).toBe(20);
    expect(view).toMatchObject({
      colors: 'heading',
      camera: { x: 16, y: 16.5, span: 24 },
      speed: 12,
      selection: [12, 12],
    });
  },
);

test('a version 1 save needs no replay for its state or its plot', () => {
  const run = new Run(open('version-1.json').recording);
  expect([run.isSeeking, digestOf(run)]).toEqual([false, BUSY_STATES[20]]);
  // Version 1 did not count the running fevers, and each release may hash shapes in its own way.
  const counts = ({ statistics }) =>
    statistics.between(0, 24).map((row) => ({ ...row, infected: 0, shape: 0 }));
  expect(counts(run)).toHaveLength(25);
  expect(counts(run)).toEqual(counts(played(open('version-1.link.txt').recording, 25)));
  expect(counts(new Run(openText(writeSave(run.record())).recording))).toEqual(counts(run));
});

test('a version 2 save holds every generation of its plot, and its link the description', () => {
  const [save, link] = ['json', 'link.txt'].map((ending) => open(`version-2.${ending}`).recording);
  const counts = ({ statistics }) => statistics.between(0, 25).map((row) => ({ ...row, shape: 0 }));
  expect(counts(new Run(save))).toHaveLength(26);
  expect(counts(new Run(save))).toEqual(counts(played(link, 25)));
  expect(link.scenario.description).toBe('Every kind of edit, and words that a link carries.');
});

test("a version 3 save holds its mods' traits and reasons, which a replay of its link gives too", () => {
  const [save, link] = ['json', 'link.txt'].map((ending) => open(`version-3.${ending}`));
  expect([save.view, link.view]).toEqual([0, 1].map(() => ({ colors: 'field', field: 'age' })));
  const stored = new Run(save.recording);
  expect(stored.isSeeking).toBe(false);
  // A reason's words may be improved, so only who gave it is compared.
  const state = (run) =>
    JSON.stringify(stateOf(run), (key, value) => (key === 'reason' ? typeof value : value));
  expect(state(stored)).toBe(state(played(link.recording)));
  expect(state(stored)).toContain('{"kind":"kill","mod":"old-age","reason":"string"}');
});
