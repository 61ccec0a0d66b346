import { expect, test } from 'vitest';
import { mapAround, overview, soupUnder } from '../../src/lab/sweep/atlas.ts';
import { AtlasRequests } from '../../src/storage/atlas-requests.ts';
import { MAP } from '../../src/storage/kinds/atlas.ts';
import { DEFAULT_RULES } from '../../systems/index.ts';
import { FakeBrowser, FakeSyncStore, FULL } from '../support/fake-browser.ts';

const OVERVIEW = { sweep: overview(), source: 'Overview', isCustom: false };
const CUSTOM = {
  sweep: mapAround({ ...soupUnder({ rules: DEFAULT_RULES }), soup: { worldSeed: 1, density: 1 / 3 } }, [
    'density',
    'threshold',
  ]),
  source: 'Around my rules',
  isCustom: true,
};
const tabOn = async (browser: FakeBrowser, session?: FakeSyncStore) =>
  new AtlasRequests(await browser.openDocuments(session));

test('each tab gets its own map back, and a new tab the latest', async () => {
  const browser = new FakeBrowser();
  const sessions = [new FakeSyncStore(), new FakeSyncStore(), new FakeSyncStore()];
  expect((await tabOn(browser)).readMap()).toBeNull();
  for (const [at, map] of [OVERVIEW, CUSTOM].entries()) (await tabOn(browser, sessions[at])).writeMap(map);
  for (const [at, map] of [OVERVIEW, CUSTOM, CUSTOM].entries())
    expect((await tabOn(browser, sessions[at])).readMap()).toEqual(map);
});

test('a search keeps its mods and switches', async () => {
  const browser = new FakeBrowser();
  const search = { mods: ['immunity'], off: ['vote'], rules: { ...DEFAULT_RULES, immunity: 3 }, seed: 4 };
  (await tabOn(browser)).writeSearch(search);
  expect((await tabOn(browser)).readSearch()).toEqual(search);
});

test('a map that finds no room is still the one shown, and is said not to be stored', async () => {
  const browser = new FakeBrowser();
  const documents = await browser.openDocuments();
  const atlas = new AtlasRequests(documents);
  atlas.writeMap(OVERVIEW);
  await browser.clock.advance(50);
  browser.refusal = FULL;
  browser.local.isFull = true;
  atlas.writeMap(CUSTOM);
  await browser.clock.advance(50);
  expect([atlas.readMap(), documents.outbox.trouble.value.works]).toEqual([CUSTOM, 1]);
});

test("a redesign replaces the player's map, and another start or a name leaves it alone", async () => {
  const browser = new FakeBrowser();
  const documents = await browser.openDocuments();
  const atlas = new AtlasRequests(documents);
  const design = (steps: number) => atlas.writeMap({ ...CUSTOM, sweep: { ...CUSTOM.sweep, steps } });
  for (const steps of [10, 11]) design(steps);
  atlas.writeMap(OVERVIEW);
  design(12);
  await browser.finish(documents.flush());
  await browser.finish(documents.rename(MAP, documents.list(MAP)[0], 'Kept'));
  design(13);
  const designed = documents.list(MAP).filter(({ value }) => value.isCustom);
  expect(designed.map(({ value }) => value.steps)).toEqual([13, 12, 11]);
});

test('a curve keeps its one axis, and another look keeps its document and its name', async () => {
  const browser = new FakeBrowser();
  const documents = await browser.openDocuments();
  const atlas = new AtlasRequests(documents);
  const curve = { ...CUSTOM, sweep: mapAround(CUSTOM.sweep.base, ['duration']), isCurve: true };
  atlas.writeMap(curve);
  await browser.finish(documents.flush());
  await browser.finish(documents.rename(MAP, documents.list(MAP)[0], 'Kept'));
  expect(atlas.readMap()).toEqual(curve);
  atlas.writeLook({ ...curve, measure: 'peak' });
  expect(documents.list(MAP).map(({ value }) => [value.name, value.measure])).toEqual([['Kept', 'peak']]);
  expect(atlas.readMap()).toEqual({ ...curve, measure: 'peak' });
});

test("version 2's shapes open, each tab's own first, and damaged ones are passed over", async () => {
  const stored = (map: string, search: string, session?: FakeSyncStore) =>
    tabOn(
      FakeBrowser.leftWith({ local: { 'shared-fever.atlas.map': map, 'shared-fever.atlas.search': search } }),
      session,
    );
  const map =
    '{"scenario":{"size":80,"soup":{}},"axes":[["birth","3,none"],["threshold","2,off"]],"seeds":2,"steps":60,' +
    '"source":"Overview","isCustom":true}';
  const whole = await stored(map, '{"rules":{"duration":19},"seed":4}');
  expect(whole.readMap()?.sweep.axes.map(({ values }) => values)).toEqual([
    ['3', ''],
    [2, null],
  ]);
  expect(whole.readSearch()).toEqual({ rules: { ...DEFAULT_RULES, duration: 19 }, seed: 4 });
  const session = new FakeSyncStore(new Map([['shared-fever.atlas.map', map.replace('60', '61')]]));
  expect((await stored(map, '', session)).readMap()?.sweep.steps).toBe(61);
  const damaged = await stored(map.replace('2,off', '9'), '{"rules":');
  expect([damaged.readMap(), damaged.readSearch()]).toEqual([null, null]);
});
