import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DRAFT } from '../../src/storage/kinds/learn.ts';
import { RUN } from '../../src/storage/kinds/run.ts';
import { OpenBoard } from '../../src/storage/open-board.ts';
import { takeStock } from '../../src/storage/upgrade/upgrade.ts';
import { FakeBrowser, FULL } from '../support/fake-browser.ts';

const fixture = (name: string) => JSON.parse(readFileSync(`tests/fixtures/version-${name}.json`, 'utf8'));

function browserOf(version: number) {
  const { database, local } = fixture(`${version}.browser`);
  const bests = Object.entries(fixture('2.bests')).map(([name, record]) => [
    `shared-fever.learn.1${name}`,
    JSON.stringify(record),
  ]);
  return FakeBrowser.leftWith({
    database: { ...database, ...fixture('2.stamps') },
    local: { ...local, ...fixture('2.drafts').local, ...Object.fromEntries(bests) },
  });
}

async function contentsOf(browser: FakeBrowser) {
  const documents = await browser.openDocuments();
  await browser.clock.advance(200);
  const all = (await browser.export(documents)).documents;
  return all.sort((a, b) => `${a.kind}${a.id}`.localeCompare(`${b.kind}${b.id}`));
}

function expectOldStorageEmpty({ old, local }: FakeBrowser) {
  expect([old.size, local.keys('').sort()]).toEqual([0, ['shared-fever/level', 'shared-fever/tour-offered']]);
}

describe.each([1, 2])('the upgrade from version %i', (version) => {
  test('brings every kind, and leaves only preferences behind', async () => {
    const browser = browserOf(version);
    const runs = version === 1 ? 'run run run' : 'run run';
    const kinds = (await contentsOf(browser)).map(({ kind }) => kind).join(' ');
    expect(kinds).toBe(`board board draft draft progress puzzle ${runs} stamp`);
    expectOldStorageEmpty(browser);
  });

  test('comes out the same after a crash at any moment, and in two tabs at once', async () => {
    const whole = await contentsOf(browserOf(version));
    for (let milliseconds = 0; milliseconds < 60; milliseconds++) {
      const browser = browserOf(version);
      const tabs = milliseconds % 2 ? [browser.connect()] : [browser.connect(), browser.connect()];
      for (const { documents } of tabs) void takeStock(documents);
      await browser.clock.advance(milliseconds);
      for (const { life } of tabs) life.isOver = true;
      expect(await contentsOf(browser)).toEqual(whole);
      expectOldStorageEmpty(browser);
    }
  });

  test('on a full disk shows everything from where it is, and finishes when there is room', async () => {
    const [browser, whole] = [browserOf(version), await contentsOf(browserOf(version))];
    const before = structuredClone(browser.old);
    browser.refusal = FULL;
    browser.local.isFull = true;
    expect(await contentsOf(browser)).toEqual(whole);
    expect(browser.old).toEqual(before);
    browser.refusal = null;
    browser.local.isFull = false;
    expect(await contentsOf(browser)).toEqual(whole);
    expectOldStorageEmpty(browser);
  });
});

describe('a tab of the older release', () => {
  const KEY = 'shared-fever.drafts.1.1-2-3';
  const record = fixture('2.drafts').local[KEY];

  async function upgraded() {
    const browser = browserOf(2);
    const documents = await browser.openDocuments();
    const look = async () => (await browser.finish(takeStock(documents)), browser.clock.advance(200));
    await look();
    return { browser, documents, look };
  }

  test('carries on its draft, beside any change that was made here', async () => {
    const { browser, documents, look } = await upgraded();
    const names = () => documents.list(DRAFT).map(({ value }) => value.name);
    browser.local.set(KEY, record.replace('Ferry', 'There'));
    await look();
    expect(names()).toEqual(['There', '']);
    await browser.finish(documents.rename(DRAFT, documents.get(DRAFT, '1-2-3'), 'Here'));
    browser.local.set(KEY, record.replace('Ferry', 'There again'));
    await look();
    expect(names()).toEqual(['There again', 'Here', '']);
  });

  test('carries on its run, and a late write of an earlier version replaces nothing', async () => {
    const { browser, documents, look } = await upgraded();
    const { database } = fixture('2.browser');
    const { id, ...label } = Object.values(database).find(({ kind }) => kind === 'edited');
    const write = (order: number) => {
      browser.old.set(`label/${id}`, { ...label, id, order, end: 100 + order });
      browser.old.set(`save/${id}`, database[`save/${id}`]);
      return look();
    };
    const ends = () => documents.list(RUN).map(({ value }) => value.end);
    await write(9);
    expect(ends()).toEqual([109, 25]);
    await write(8);
    expect(ends()).toEqual([108, 109, 25]);
  });

  test('keeps what it writes in the middle of the upgrade', async () => {
    const browser = browserOf(2);
    const documents = await browser.openDocuments();
    browser.local.set(KEY, record.replace('Ferry', 'Just now'));
    await browser.clock.advance(200);
    await browser.finish(takeStock(documents));
    expect(documents.get(DRAFT, '1-2-3').value.name).toBe('Just now');
  });

  test('builds beside the edits that were moved', async () => {
    const { browser, documents, look } = await upgraded();
    browser.local.set('shared-fever.learn.1.edits.opened/048dc425', '[{"tool":"place","site":[5,5]}]');
    await look();
    const { edits, others } = new OpenBoard(documents, 'opened/048dc425');
    expect([edits, others[0].value.edits]).toMatchObject([[{ site: [5, 5] }], [{ site: [6, 6] }]]);
  });
});

test("a run's checkpoint comes along", async () => {
  const browser = browserOf(2);
  browser.old.set('checkpoint/3553285584-4029390697-787555625', 'state');
  await contentsOf(browser);
  expect([...browser.tables.checkpoints]).toEqual([['run/3553285584-4029390697-787555625', 'state']]);
  expectOldStorageEmpty(browser);
});
