import { expect, test } from 'vitest';
import { packed, selected, unpacked, type Selection } from '../../src/lab/find/listing.ts';
import { searchBatch } from '../../src/lab/find/search.ts';
import { WHOLE } from '../../src/lab/shard.ts';
import { addFinds, findListIn } from '../../src/storage/find-lists.ts';
import { FINDS } from '../../src/storage/kinds/finds.ts';
import { compositionOf, DEFAULT_RULES } from '../../systems/index.ts';
import { DRIFTING } from '../lab/support.ts';
import { FakeBrowser } from '../support/fake-browser.ts';

const rules = { ...DEFAULT_RULES, ...DRIFTING };
const composition = compositionOf({ rules });
const found = searchBatch(
  { ...composition, seed: 1, starts: 400, steps: 100, shard: WHOLE },
  { first: 0, end: 400 },
);
const [a, b, c] = found.map(packed);
const searchesOf = ({ finds }) => Object.fromEntries(finds.map(({ id, search }) => [id, search]));

test('a packed find loses nothing', () => {
  expect(found.map((find) => unpacked(packed(find), composition))).toEqual(found);
});

test('each rulebook has one list, in which a find keeps the search that first found it', async () => {
  const browser = new FakeBrowser();
  const [one, other] = [await browser.openDocuments(), await browser.openDocuments()];
  addFinds(one, { rules, seed: 1 }, [a, b]);
  addFinds(other, { rules, seed: 2 }, [b, c]);
  addFinds(other, { rules, mods: ['bounce'], seed: 1 }, []);
  for (const documents of [one, other]) await browser.finish(documents.flush());
  const later = await browser.openDocuments();
  expect(later.list(FINDS)).toHaveLength(2);
  expect(searchesOf(findListIn(later, { rules }))).toEqual({ [a.id]: 1, [b.id]: 1, [c.id]: 2 });
  expect(findListIn(later, { rules }).searches).toBe(2);
});

test("a backup's finds join the list, once", async () => {
  const [here, there] = [new FakeBrowser(), new FakeBrowser()];
  const [ours, theirs] = [await here.openDocuments(), await there.openDocuments()];
  addFinds(ours, { rules, seed: 1 }, [a]);
  addFinds(theirs, { rules, seed: 1 }, [b]);
  const { text } = await there.export(theirs);
  await here.import(text, ours);
  expect(ours.list(FINDS).map(({ value }) => searchesOf(value))).toEqual([{ [a.id]: 1, [b.id]: 1 }]);
  expect((await here.import(text, ours)).documents).toEqual([]);
});

test('a list is sorted and filtered', () => {
  const all = found.map((find, at) => ({ ...find, isNew: at === 3 }));
  const pick = (more: Partial<Selection>) =>
    selected(all, { order: 'Fastest', oneOfEachPath: false, ...more });
  const sizes = pick({ order: 'Largest' }).map(({ organisms }) => organisms.length);
  expect(sizes).toEqual(all.map(({ organisms }) => organisms.length).sort((x, y) => y - x));
  expect(pick({ order: 'New first' })[0]).toBe(all[3]);
  expect(pick({ oneOfEachPath: true })).toHaveLength(new Set(all.map(({ route }) => route)).size);
  const { kind, speed, period, organisms } = all[0];
  const alike = all.filter(
    (one) => one.speed === speed && one.period === period && one.organisms.length === organisms.length,
  );
  expect(alike.length).toBeLessThan(all.length);
  expect(new Set(pick({ kind, speed, period, size: organisms.length }))).toEqual(new Set(alike));
});
