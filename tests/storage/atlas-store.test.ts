import { expect, test } from 'vitest';
import { mapAround, overview, soupUnder } from '../../src/lab/sweep/atlas.ts';
import { AtlasStore } from '../../src/storage/atlas-store.ts';
import { DEFAULT_RULES } from '../../systems/index.ts';
import { FakeSyncStore } from '../support/fake-browser.ts';

const OVERVIEW = { sweep: overview(), source: 'Overview', isCustom: false };
const CUSTOM = {
  sweep: mapAround({ ...soupUnder({ rules: DEFAULT_RULES }), soup: { worldSeed: 1, density: 1 / 3 } }, [
    'density',
    'threshold',
  ]),
  source: 'Around my rules',
  isCustom: true,
};
const tabOn = (local: FakeSyncStore, tab = new FakeSyncStore()) => new AtlasStore({ tab, local });

test('each tab gets its own map back, and a new tab the latest', () => {
  const local = new FakeSyncStore();
  const [first, second] = [tabOn(local), tabOn(local)];
  expect(first.readMap()).toBeNull();
  first.writeMap(OVERVIEW);
  second.writeMap(CUSTOM);
  expect([first, second, tabOn(local)].map((tab) => tab.readMap())).toEqual([OVERVIEW, CUSTOM, CUSTOM]);
});

test('a map that finds no room does not bring an older one back', () => {
  const [local, tab] = [new FakeSyncStore(), new FakeSyncStore()];
  tabOn(local, tab).writeMap(OVERVIEW);
  local.isFull = tab.isFull = true;
  tabOn(local, tab).writeMap(CUSTOM);
  expect(tabOn(local, tab).readMap()).toBeNull();
});

test('the stored shapes open, and damaged ones are passed over', () => {
  const stored = (map: string, search: string) =>
    tabOn(
      new FakeSyncStore(
        new Map(Object.entries({ 'shared-fever.atlas.map': map, 'shared-fever.atlas.search': search })),
      ),
    );
  const map =
    '{"scenario":{"size":80,"soup":{}},"axes":[["birth","3,none"],["threshold","2,off"]],"seeds":2,"steps":60,' +
    '"source":"Overview","isCustom":true}';
  const whole = stored(map, '{"rules":{"duration":19},"seed":4}');
  expect(whole.readMap()?.sweep.axes.map(({ values }) => values)).toEqual([
    ['3', ''],
    [2, null],
  ]);
  expect(whole.readSearch()).toEqual({ rules: { ...DEFAULT_RULES, duration: 19 }, seed: 4 });
  const damaged = stored(map.replace('2,off', '9'), '{"rules":');
  expect([damaged.readMap(), damaged.readSearch()]).toEqual([null, null]);
});
