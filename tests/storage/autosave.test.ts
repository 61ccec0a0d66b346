import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import { FAULTS } from '../../src/storage/environment.ts';
import { MOST_WATCHED } from '../../src/storage/documents.ts';
import { RUN } from '../../src/storage/kinds/run.ts';
import { readRun } from '../../src/storage/last-run.ts';
import { resume } from '../../src/storage/resume.ts';
import { SPARE_PREFIX } from '../../src/storage/spares.ts';
import { FakeBrowser, type Tab } from '../support/fake-browser.ts';

const linkTo = (scenario: object) => ({ recording: { scenario: parseScenario({ size: 12, ...scenario }) } });
const scriptIn = (tab: Tab) => tab.store.recording().scenario.script;
const paintings = (...xs: number[]) => xs.map((x) => ({ paint: [x, 1] }));

async function start(scenario: object = { name: 'Mine' }, browser = new FakeBrowser()) {
  const tab = await browser.openTab({ link: linkTo(scenario) });
  const edit = (change, on = tab) => (on.store.edit(change, 'edit'), browser.clock.advance(100));
  const scenarios = async () => (await browser.storedRuns()).map(({ recording }) => recording.scenario);
  return { browser, tab, edit, scenarios };
}

test('strokes made after the clock was set back win over an older spare copy', async () => {
  const { browser, tab, edit } = await start();
  tab.store.send({ type: 'step' });
  await browser.clock.advance(100);
  tab.close();
  expect(browser.local.keys(SPARE_PREFIX)).toHaveLength(1);
  browser.date -= 3_600_000;
  const next = await browser.openTab();
  await edit({ paint: [1, 1] }, next);
  expect(scriptIn(await browser.reload(next))).toEqual([{ step: 1 }, ...paintings(1)]);
  expect(browser.local.keys(SPARE_PREFIX)).toEqual([]);
});

test('the last run, and the order of Recent, do not follow the wall clock', async () => {
  const { browser, tab, scenarios } = await start({ name: 'A' });
  for (const name of ['B', 'C']) {
    browser.date -= 3_600_000;
    tab.store.open(linkTo({ name }).recording, { label: name });
    await browser.clock.advance(100);
  }
  tab.crash();
  expect((await scenarios()).map(({ name }) => name)).toEqual(['C', 'B', 'A']);
  expect((await browser.openTab()).store.asked.log.origin.name).toBe('C');
});

test('a stroke that waits behind a long replay outlasts a crash', async () => {
  const { browser, tab, edit } = await start({ script: [{ step: 5_000_000 }] });
  await edit({ paint: [1, 1] });
  expect(tab.store.frame.seeking).not.toBeNull();
  tab.crash();
  expect(scriptIn(await browser.openTab())).toEqual([{ step: 5_000_000 }, ...paintings(1)]);
});

test.each([
  ['a preset with the same rules', (tab) => tab.store.open(linkTo({ name: 'P' }).recording, { label: 'P' })],
  ['Clear', (tab) => tab.store.edit({ clear: true }, 'Clear')],
])('a run that was only set up goes to Recent when %s replaces it, but not each try', async (_, replace) => {
  const { browser, tab, edit, scenarios } = await start({ soup: { worldSeed: 1 } });
  for (const worldSeed of [2, 3, 4])
    await edit({ open: { ...tab.store.asked.opening, soup: { worldSeed, density: 0.25 } } });
  replace(tab);
  await browser.clock.advance(100);
  expect((await scenarios()).slice(1).map(({ soup }) => soup.worldSeed)).toEqual([4]);
});

test("a stroke amid a generation's edits leaves those that it cuts off in Recent", async () => {
  const script = Array.from({ length: 20_000 }, () => ({ wipe: [0, 0, 1, 1] }));
  const { tab, edit, scenarios } = await start({ script });
  tab.store.send({ type: 'stop' });
  await edit({ paint: [1, 1] });
  await edit({ paint: [2, 1] });
  const [cut, whole] = await scenarios();
  expect(cut.script.length).toBeLessThan(script.length);
  expect(whole.script.filter((entry) => 'wipe' in entry)).toHaveLength(script.length);
});

test('Undo changes the stored run, and an edit in the past stores another', async () => {
  const { browser, tab, edit, scenarios } = await start({ script: [{ step: 1 }] });
  for (const painting of paintings(1, 2)) await edit(painting);
  tab.store.send({ type: 'undo' });
  tab.store.send({ type: 'stepBack' });
  await browser.clock.advance(100);
  await edit({ paint: [3, 1] });
  expect((await scenarios()).map(({ script }) => script)).toEqual([
    paintings(3),
    [{ step: 1 }, ...paintings(1)],
  ]);
});

test('only the oldest runs that were merely watched make way', async () => {
  const { browser, tab, scenarios } = await start({ name: 'Edited', script: paintings(1) });
  const names = Array.from({ length: MOST_WATCHED + 2 }, (_, at) => `${at}`);
  for (const name of names) {
    tab.store.open(linkTo({ name }).recording, { label: name });
    await browser.clock.advance(100);
  }
  expect((await scenarios()).map(({ name }) => name)).toEqual([...names.slice(2).reverse(), 'Edited']);
});

test('without locks, reloads leave no pile of copies, and a run deleted elsewhere comes back', async () => {
  const { browser, tab, edit, scenarios } = await start(
    {},
    Object.assign(new FakeBrowser(), { hasLocks: false }),
  );
  let page = tab;
  for (const painting of paintings(1, 2, 3)) await edit(painting, (page = await browser.reload(page)));
  const elsewhere = await browser.openDocuments();
  await browser.finish(elsewhere.delete(elsewhere.get(RUN, page.autosave.id)).then(() => elsewhere.flush()));
  expect(await scenarios()).toEqual([]);
  page.autosave.observe();
  await browser.clock.advance(1100);
  expect((await scenarios()).map(({ script }) => script)).toEqual([paintings(1, 2, 3)]);
});

test.each([
  [FAULTS.full, { refusal: { error: new DOMException('', 'QuotaExceededError') } }],
  [FAULTS.failed, { refusal: { error: null } }],
  [FAULTS.forbidden, { refusal: { error: new DOMException('', 'SecurityError') } }],
  [FAULTS.silent, { isSilent: true }],
])('"%s" is reported until it ends, and a spare copy is made meanwhile', async (cause, trouble) => {
  const { browser, tab, edit } = await start();
  Object.assign(browser, trouble);
  await edit({ paint: [1, 1] });
  await browser.clock.advance(5000);
  const spares = () => browser.local.keys(SPARE_PREFIX).length;
  expect([tab.documents.outbox.trouble.value?.cause, spares()]).toEqual([cause, 1]);
  Object.assign(browser, { refusal: null, isSilent: false });
  await browser.clock.advance(11_000);
  expect([tab.documents.outbox.trouble.value?.cause, spares()]).toEqual([undefined, 0]);
  expect(browser.tables.bodies.get(`run/${tab.autosave.id}`)).toContain('"paint"');
});

test('a page asks before it closes only with edits that are stored nowhere', async () => {
  const { browser, tab, edit } = await start();
  browser.refusal = { error: null };
  browser.local.isFull = true;
  tab.store.send({ type: 'step' });
  await browser.clock.advance(100);
  expect(tab.documents.flushNow()).toBe(true);
  await edit({ paint: [1, 1] });
  expect(tab.documents.flushNow()).toBe(false);
});

test('the stored checkpoint can be resumed from at every moment of play', async () => {
  const { browser, tab } = await start({ size: 200, script: [{ step: 50 }] });
  await browser.clock.advance(4000);
  tab.store.send({ type: 'play' });
  const starts = new Set<number | undefined>();
  for (let time = 0; time < 13_000; time += 250) {
    await browser.clock.advance(250);
    starts.add((await browser.storedRuns())[0].recording.snapshot?.generation);
  }
  const [atRest, inPlay, ...rest] = starts;
  expect([atRest, inPlay > 50, rest]).toEqual([50, true, []]);
});

test('a new name is kept in the same stored run, with its future, and the run never makes way for others', async () => {
  const { browser, tab, scenarios } = await start({ name: 'Preset', script: [{ step: 9 }] });
  tab.store.send({ type: 'seek', generation: 4 });
  await browser.clock.advance(2000);
  const titles = { name: 'Tug', description: 'Pulls a block.' };
  tab.store.send({ type: 'rename', titles });
  await browser.clock.advance(100);
  expect(await scenarios()).toMatchObject([{ ...titles, script: [{ step: 9 }] }]);

  const next = await browser.reload(tab);
  expect(next.store.asked).toMatchObject({ generation: 4, end: 9, log: { origin: titles } });
  next.store.send({ type: 'step' });
  for (let other = 0; other <= MOST_WATCHED; other++) {
    await browser.clock.advance(2000);
    next.store.open(linkTo({ name: `${other}` }).recording, { label: 'opening' });
  }
  await browser.clock.advance(2000);
  expect((await scenarios()).at(-1)).toMatchObject(titles);
});

test('a name outlasts Reset and Undo of Clear, and one Undo takes back all its typing and no stroke', async () => {
  const { browser, tab, edit } = await start();
  const { store } = tab;
  const after = async (...commands) => {
    store.send(...commands);
    await browser.clock.advance(100);
    return store.recording().scenario.name;
  };
  await edit({ paint: [1, 1] });
  const typing = ['T', 'Tu', 'Tug'].map((name) => ({ type: 'rename', titles: { name }, gesture: 99 }));
  await after({ type: 'play' }, ...typing);
  expect(store.asked.playing).toBe(true);
  await edit({ reset: true });
  expect(await after()).toBe('Tug');
  await edit({ clear: true });
  expect(await after({ type: 'undo' }, { type: 'undo' })).toBe('Tug');
  store.send({ type: 'undo' });
  expect(scriptIn(tab)).toContainEqual({ paint: [1, 1] });
  expect(await after()).toBe('Mine');
  expect(scriptIn(tab)).toEqual(paintings(1));
  expect(await after({ type: 'redo' })).toBe('Tug');
});

test.each([
  ['Reset', { name: 'Tug' }, { reset: true }],
  ['a new seed', { description: 'Pulls a block.' }, { open: { size: 12, compassSeed: 7 } }],
])('what was typed about a run is still stored after %s and many other runs', async (_, titles, restart) => {
  const { browser, tab, edit, scenarios } = await start({});
  tab.store.send({ type: 'rename', titles });
  await browser.clock.advance(100);
  await edit(restart);
  for (let other = 0; other <= MOST_WATCHED; other++) {
    tab.store.open(linkTo({ name: `${other}` }).recording, { label: 'opening' });
    await browser.clock.advance(2000);
  }
  expect(await scenarios()).toContainEqual(expect.objectContaining(titles));
});

async function reopen(browser: FakeBrowser, tab: Tab, name: string) {
  const doc = tab.documents.list(RUN).find(({ value }) => value.name === name);
  const run = await browser.finish(readRun(tab.documents, doc, resume));
  tab.autosave.expect(run);
  tab.store.open(run.document.recording, { label: name });
  await browser.clock.advance(100);
}

test('a run that is reopened, or brought back by Undo, is carried on and not stored twice', async () => {
  const { browser, tab, edit, scenarios } = await start({ name: 'Mine', script: paintings(1) });
  const leave = () => (
    tab.store.open(linkTo({ name: 'P' }).recording, { label: 'P' }),
    browser.clock.advance(100)
  );
  await leave();
  tab.store.send({ type: 'undo' });
  await browser.clock.advance(100);
  await edit({ paint: [2, 1] });
  await leave();
  await reopen(browser, tab, 'Mine');
  await edit({ paint: [3, 1] });
  expect(await scenarios()).toMatchObject([{ script: paintings(1, 2, 3) }, { name: 'P' }]);
});

test('a second tab that only looks leaves no second edited run, until the original is deleted', async () => {
  const { browser, tab } = await start({ script: paintings(1) });
  const second = await browser.openTab();
  const kinds = async () => (await browser.storedRuns()).map(({ label }) => label.kind);
  expect(await kinds()).toEqual(['watched', 'edited']);
  tab.close();
  await browser.finish(second.documents.delete(second.documents.get(RUN, tab.autosave.id)));
  await browser.clock.advance(1200);
  expect(await kinds()).toEqual(['edited']);
});

test('a name given in My runs is the name that the run opens with, and keeps its checkpoint', async () => {
  const { browser, tab } = await start({ name: 'Old', size: 200, script: [{ step: 50 }] });
  await browser.clock.advance(4000);
  tab.close();
  const documents = await browser.openDocuments();
  await browser.finish(documents.rename(RUN, documents.list(RUN)[0], 'New').then(() => documents.flush()));
  expect(await browser.storedRuns()).toMatchObject([
    { label: { kind: 'edited' }, recording: { scenario: { name: 'New' }, snapshot: { generation: 50 } } },
  ]);
});

test('a stroke is written as it ends, however long the last write held up the page', async () => {
  const { browser, tab, edit } = await start();
  const { clock } = tab.documents.environment;
  let looks = 0;
  clock.now = () => browser.clock.now() + 70 * looks++;
  await edit({ paint: [1, 1] });
  clock.now = () => browser.clock.now();
  await edit({ paint: [2, 1] });
  expect(browser.tables.bodies.get(`run/${tab.autosave.id}`)).toContain('[2,1]');
});
