import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import listings from '../../assets/collection.json';
import { openText } from '../../src/formats/open.ts';
import { parsePreset } from '../../src/formats/preset.ts';
import { setupOfScenario } from '../../src/formats/scenario.ts';
import { Session } from '../../src/session/session.ts';
import { isJammed, isLively } from '../../src/session/status.ts';
import { folderOf, LIVELY, presetCalled, PRESETS } from '../../src/ui/panels/collection/presets.ts';
import { listOrganisms } from '../../systems/index.ts';
import { command } from '../support/sessions.ts';
import { replay } from '../support/state.ts';
import { mean, watch } from './watch.ts';

const play = (preset, steps) => watch(setupOfScenario(preset.scenario), steps);
const moversIn = (steps) => mean(steps.map((step) => step.movers.length));
const sitesAt = (preset, steps) => listOrganisms(play(preset, steps).world).map(({ x, y }) => [x, y]);

/** What each preset's line says, as checks. first-screen.test.ts tells the first screen's story in full. */
const CLAIMS = {
  'first-screen'(preset) {
    const { steps } = play(preset, 20);
    expect(moversIn(steps)).toBeGreaterThan(3);
    expect(steps.findIndex((step) => step.caught >= 4)).toBe(12);
  },
  fleet(preset) {
    const { steps } = play(preset, 100);
    const contact = steps.findIndex((step) => step.caught >= 4);
    expect(contact).toBeGreaterThan(0);
    expect(moversIn(steps.slice(0, contact))).toBeGreaterThan(12);
    expect(steps[99].population).toBeGreaterThan(2 * steps[contact].population);
  },
  'one-compass'({ scenario, other }) {
    const fleet = presetCalled('fleet').scenario;
    expect({ ...scenario, script: other, name: fleet.name, description: fleet.description }).toEqual(fleet);
    const [turned, left] = [scenario, fleet].map((each) => listOrganisms(replay(each)));
    const at = turned.findIndex(({ heading }, index) => heading !== left[index].heading);
    expect(turned).toEqual(left.with(at, { ...left[at], heading: left[at].heading + 1 }));
    expect(turned).toHaveLength(536);
    const frame = command(new Session({ scenario, other }, () => 0), { type: 'seek', generation: 100 });
    expect([frame.population, frame.comparison.other.population]).toEqual([2828, 1150]);
  },
  rafts(preset) {
    const { steps, sharesAt } = play(preset, 1100);
    expect(steps[0].ordinary).toBeGreaterThan(5 * steps[0].infected);
    expect(sharesAt(200).infected).toBeGreaterThan(0.7);
    const changes = steps.slice(1).map((step, at) => step.largest - steps[at].largest);
    expect(Math.max(...changes), 'a join').toBeGreaterThan(50);
    expect(Math.min(...changes), 'a split').toBeLessThan(-50);
    for (let at = 50; at <= 1100; at += 50) expect(isLively(sharesAt(at)), `Step ${at}`).toBe(true);
    expect(moversIn(steps.slice(1000))).toBeGreaterThan(8);
  },
  snowballs(preset) {
    const { steps, sharesAt } = play(preset, 400);
    expect(steps[15].ordinary).toBeGreaterThan(steps[15].infected);
    expect(moversIn(steps.slice(0, 100))).toBeGreaterThan(10);
    expect(steps[99].largest).toBeGreaterThan(3 * steps[4].largest);
    expect([isJammed(sharesAt(200)), isJammed(sharesAt(400))]).toEqual([false, true]);
  },
  frost(preset) {
    const { steps } = play(preset, 200);
    expect(steps.filter((step) => step.born > 0)).toEqual([]);
    expect(steps[0].bodies.length).toBeGreaterThan(500);
    expect(steps[199].bodies).toMatchObject([{ size: steps[199].population }]);
    expect(steps[199].population).toBeGreaterThan(500);
  },
  slugs(preset) {
    const { steps, sharesAt } = play(preset, 400);
    expect(steps[199].population).toBeLessThan(steps[0].infected + steps[0].ordinary - 1500);
    expect(moversIn(steps.slice(200))).toBeGreaterThan(1);
    expect(moversIn(steps.slice(200))).toBeLessThan(10);
    expect(mean(steps.slice(200).map((step) => step.largest))).toBeGreaterThan(100);
    expect(isLively(sharesAt(400))).toBe(true);
  },
  drifter(preset) {
    const start = sitesAt(preset, 0);
    expect(sitesAt(preset, 8)).toEqual(start.map(([x, y]) => [x + 1, y + 1]));
    // Once round the torus with every compass and clock as it was, so it can only do the same again.
    const lap = play(preset, 8 * preset.scenario.size);
    expect(listOrganisms(lap.world)).toEqual(preset.scenario.organisms);
    expect(lap.steps.map((step) => step.moved)).toEqual(lap.steps.map((_, at) => (at % 8 === 7 ? 0 : 4)));
  },
  confetti(preset) {
    const { steps } = play(preset, 200);
    expect([preset.scenario.rules.interval, preset.view.colors]).toEqual([2, 'body']);
    expect(moversIn(steps)).toBeGreaterThan(24);
  },
  'slow-burn'(preset) {
    const { steps, sharesAt } = play(preset, 600);
    expect(preset.scenario.rules).toMatchObject({ life: 'B3/S23', duration: 1 });
    expect(sharesAt(100).alive).toBeLessThan(0.04);
    expect(steps[349].population).toBeGreaterThan(1.5 * steps[99].population);
    expect(steps[599].population).toBeGreaterThan(1.5 * steps[349].population);
  },
  shoreline(preset) {
    const { steps } = play(preset, 150);
    expect([preset.scenario.rules.interval, preset.view.colors]).toEqual([0, 'heading']);
    expect(steps[0].moved).toBeGreaterThan(steps[0].population / 2);
    const ashore = steps[149].bodies.filter((body) => body.outcome === 'edge');
    expect(ashore.reduce((sum, body) => sum + body.size, 0)).toBeGreaterThan(steps[149].population / 2);
    expect(steps[149].moved).toBe(0);
  },
  erosion(preset) {
    const { steps } = play(preset, 250);
    expect(steps[49].movers).toMatchObject([{ size: steps[49].infected }]);
    for (const firstBreak of [60, 121, 182]) {
      expect(steps[firstBreak].diedOnBreak).toBeGreaterThan(100);
      expect(steps[firstBreak + 55].population).toBeLessThan(steps[firstBreak - 5].population);
    }
  },
  'patient-zero'(preset) {
    const { sharesAt } = play(preset, 250);
    expect(sitesAt(preset, 0)).toHaveLength(5);
    expect(sharesAt(100).alive).toBeLessThan(0.15);
    expect(sharesAt(250).alive).toBeGreaterThan(0.45);
  },
  grazers(preset) {
    const { steps, sharesAt } = play(preset, 600);
    expect(steps[199].ordinary).toBeLessThan(steps[9].ordinary / 2);
    expect(steps[599].largest).toBeGreaterThan(5 * steps[29].largest);
    expect([isLively(sharesAt(200)), isLively(sharesAt(600))]).toEqual([true, false]);
  },
  archipelago(preset) {
    const { steps } = play(preset, 300);
    expect(preset.scenario.size).toBeGreaterThan(160);
    expect(steps[19].movers.length).toBeGreaterThan(200);
    expect(steps[299].movers.length).toBeGreaterThan(24);
    expect(steps[299].bodies.length).toBeLessThan(60);
  },
  gridlock(preset) {
    const { steps, sharesAt } = play(preset, 70);
    expect(preset.scenario.rules.life).toBe('B3/S23');
    expect(steps[19].population).toBeGreaterThan(preset.scenario.size ** 2 / 2);
    expect(isJammed(sharesAt(70))).toBe(true);
  },
  'plain-life'(preset) {
    const { steps, sharesAt } = play(preset, 600);
    expect(preset.scenario.rules.life).toBe('B3/S23');
    expect(steps.filter((step) => step.infected > 0)).toEqual([]);
    expect(sharesAt(600).alive).toBeLessThan(sharesAt(50).alive / 2);
  },
};

describe.each(PRESETS)('$name', (preset) => {
  test('is a file that opens as a plain scenario', () => {
    const text = readFileSync(new URL(`../../assets/presets/${preset.id}.json`, import.meta.url), 'utf8');
    expect(openText(text).recording.scenario).toEqual(preset.scenario);
  });
});

// The finds' lines are checked with the search that made them, and the rest in machines.test.ts and mods.test.ts.
test.each(PRESETS.filter((preset) => folderOf(preset) === ''))('$name does what its line says', (preset) => {
  expect(CLAIMS).toHaveProperty([preset.id]);
  CLAIMS[preset.id](preset);
});

test('every listing has a file, and every preset a name of its own', () => {
  for (const { id } of listings) expect(presetCalled(id).id).toBe(id);
  expect(new Set(PRESETS.map((preset) => preset.name)).size).toBe(PRESETS.length);
});

test('the lively switch opens a run that is lively at Step 200', () => {
  expect(isLively(play(LIVELY, 200).sharesAt(200))).toBe(true);
});

test('a preset without a line is refused', () => {
  const listing = { id: 'mute', order: 0, thumbnailAt: 0, view: {} };
  expect(() => parsePreset({ name: 'Mute' }, listing)).toThrow('mute needs a name and a description');
});
