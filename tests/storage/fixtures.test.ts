/** These files are what each version left in a real browser. Never write them again. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openText } from '../../src/formats/open.ts';
import { readMod } from '../../src/formats/read-mod.ts';
import { loadInterpreter } from '../../src/interpreter/load.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';
import { readBackup, textOfFile } from '../../src/storage/backup-file.ts';
import { levelOfFile, PUZZLE } from '../../src/storage/kinds/learn.ts';
import { OpenBoard } from '../../src/storage/open-board.ts';
import { addProgress, progressIn } from '../../src/storage/progress.ts';
import { WORKSHOP_JOBS } from '../../src/workers/workshop-jobs.ts';
import { FakeBrowser } from '../support/fake-browser.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const BUSY = openText(fixture('version-1.link.txt'));
const BACKUP = fixture('version-2.backup.json');

const browserWith = (left: object) => FakeBrowser.leftWith(left);

async function expectLearnsRecords(browser: FakeBrowser) {
  const documents = await browser.openDocuments();
  const { body } = await browser.finish(documents.read(documents.list(PUZZLE)[0]));
  expect(progressIn(documents).fewest).toMatchObject({ 'lessons/fever': 1 });
  expect(parsePuzzle(JSON.parse(body)).scenario.name).toBe('Mine');
  expect(new OpenBoard(documents, levelOfFile(body)).edits).toEqual([{ tool: 'place', site: [6, 6] }]);
}

describe.each([1, 2])('what version %i left', (version) => {
  const left = () => JSON.parse(fixture(`version-${version}.browser.json`));

  test('opens with the stroke that only its spare copy holds, and with its named save', async () => {
    const browser = browserWith(left());
    const tab = await browser.reload(await browser.openTab());
    expect(tab.store.recording().scenario.script.at(-1)).toHaveProperty('brush');
    expect(tab.store.storedView()).toMatchObject({ colors: 'heading', speed: 12 });
    const { recording, view } = (await browser.storedRuns()).find(({ label }) => label.kind === 'named');
    expect([recording.scenario, view]).toEqual([{ ...BUSY.recording.scenario, name: 'Kept' }, BUSY.view]);
    expect(recording.snapshot.generation).toBe(20);
    expect(browser.local.keys('')).toEqual(['shared-fever/level', 'shared-fever/tour-offered']);
  });

  test("keeps Learn's progress, its opened puzzle and the edits on it", async () => {
    await expectLearnsRecords(browserWith(left()));
  });
});

test('neither copy of a version 1 run is dropped for its date, which may be wrong', async () => {
  const browser = browserWith(JSON.parse(fixture('version-1.browser.json')));
  await browser.openTab();
  const edited = (await browser.storedRuns()).filter(({ label }) => label.kind === 'edited');
  expect(edited.map(({ recording }) => Object.keys(recording.scenario.script.at(-1)))).toEqual([
    ['brush'],
    ['step'],
  ]);
});

test('a run that version 1 stored with a speed of 9999999 opens', async () => {
  const database = JSON.parse(fixture('version-1.storage.json').replace('"speed": 12', '"speed": 9999999'));
  const { last } = await browserWith({ database }).openTab();
  expect([last.document.recording, last.document.view]).toEqual([
    BUSY.recording,
    { ...BUSY.view, speed: undefined },
  ]);
});

describe('a backup', () => {
  const kindsIn = ({ documents }) => documents.map(({ kind }) => kind);

  test('brings everything to an empty browser, once, and is written again the same', async () => {
    const [first, second] = [new FakeBrowser(), new FakeBrowser()];
    const report = await first.import(BACKUP);
    expect([kindsIn(report), report.unreadable]).toEqual([['run', 'run', 'puzzle', 'board', 'progress'], 0]);
    expect(await first.import(BACKUP)).toEqual({ documents: [], unreadable: 0, fault: null });
    await second.import((await first.export()).text);
    expect((await second.storedRuns()).map(({ label }) => label.name)).toEqual(['Busy', 'Kept']);
    expect((await second.openTab()).store.recording()).toEqual(BUSY.recording);
    await expectLearnsRecords(second);
  });

  test('changes nothing that is there, and puts what differs beside it', async () => {
    const browser = browserWith(JSON.parse(fixture('version-2.browser.json')));
    const documents = await browser.openDocuments();
    const board = new OpenBoard(documents, 'opened/048dc425');
    addProgress(documents, { fewest: { 'lessons/fever': 0, other: 3 }, bests: {} });
    board.save([{ tool: 'place', site: [5, 5] }]);
    await browser.finish(documents.flush());
    const before = documents.all;
    expect(kindsIn(await browser.import(BACKUP, documents))).toEqual(['run', 'board']);
    expect(documents.all.slice(0, before.length)).toEqual(before);
    expect(board.others).toMatchObject([{ value: { edits: [{ site: [6, 6] }] } }]);
  });

  test('with one damaged run brings the rest', async () => {
    const report = await new FakeBrowser().import(BACKUP.replace('"kind":"named"', '"kind":7'));
    expect([kindsIn(report), report.unreadable]).toEqual([['run', 'puzzle', 'board', 'progress'], 1]);
  });

  test.each([
    [BACKUP.slice(0, -9), 'not a whole file'],
    [BACKUP.replace('"runs":[', '"runs":[,'), 'line 1, column 46'],
    [fixture('version-1.json'), 'not a whole file'],
    [BACKUP.replace('"version":2', '"version":4'), 'newer version'],
  ])('that cannot be read is refused, and stores nothing (%#)', async (text, words) => {
    const browser = new FakeBrowser();
    await expect(browser.import(text)).rejects.toThrow(words);
    expect([browser.tables.documents.size, browser.local.records.size]).toEqual([0, 0]);
  });
});

describe('what version 3 wrote', () => {
  const [WRITTEN, LEFT] = [fixture('version-3.backup.json'), JSON.parse(fixture('version-3.storage.json'))];
  const { documents: PINNED } = JSON.parse(WRITTEN);
  const reordered = JSON.stringify(
    JSON.parse(WRITTEN),
    (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    2,
  );

  const contentsOf = (documents) =>
    Object.fromEntries(documents.map(({ kind, id, value, body }) => [`${kind}/${id}`, { value, body }]));

  function browserLeft() {
    const browser = browserWith({ local: LEFT.local });
    for (const table of Object.keys(browser.tables))
      browser.tables[table] = new Map(Object.entries(LEFT[table]));
    return browser;
  }

  test('opens whole from storage, with the write that only its spare copy holds', async () => {
    const browser = browserLeft();
    const { documents, unreadable } = await browser.export();
    expect([new Set(documents.map(({ kind }) => kind)).size, unreadable]).toEqual([8, 0]);
    expect(contentsOf(documents)).toMatchObject(contentsOf(PINNED));
    expect(await browser.storedRuns()).toHaveLength(PINNED.filter(({ kind }) => kind === 'run').length);
  });

  test('is imported whole, and adds nothing to the browser that it came from', async () => {
    const browser = new FakeBrowser();
    await browser.import(WRITTEN);
    const { documents } = await browser.export();
    expect(contentsOf(documents)).toMatchObject(contentsOf(PINNED));
    expect((await browserLeft().import(reordered)).documents).toEqual([]);
  });

  test('of the Workshop and the Atlas is imported whole, and its pinned test still passes', async () => {
    const text = fixture('version-3.workshop-and-atlas.backup.json');
    const browser = new FakeBrowser();
    await browser.import(text);
    const { documents, unreadable } = await browser.export();
    expect([documents.map(({ kind }) => kind).sort(), unreadable]).toEqual([
      ['finds', 'map', 'map', 'mod'],
      0,
    ]);
    expect(contentsOf(documents)).toMatchObject(contentsOf(JSON.parse(text).documents));
    const { source, tests } = documents.find(({ kind }) => kind === 'mod').value;
    await loadInterpreter();
    expect(tests.map((pinned) => WORKSHOP_JOBS.runTest(readMod(source), pinned))).toEqual([null]);
  });

  test.each([
    ['with its keys in another order', reordered],
    ['with a byte-order mark and Windows line ends', `\uFEFF${reordered.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${WRITTEN}`, 'utf16le')],
    ['gzipped', gzipSync(WRITTEN)],
    ['in a fence', `My backup:\n\`\`\`json\n${WRITTEN}\`\`\`\n`],
    ['when larger than any save', WRITTEN + ' '.repeat(65 * 2 ** 20)],
  ])('is read the same %s', async (_, content) => {
    expect(readBackup(await textOfFile(new Blob([content])))).toEqual(readBackup(WRITTEN));
  });
});
