/** All that the player and the browser may do. `number` is from 0 to 99. */
import { expect } from 'vitest';
import { writeSave } from '../../../src/formats/save.ts';
import { parseScenario } from '../../../src/formats/scenario.ts';
import { overview } from '../../../src/lab/sweep/atlas.ts';
import { newDraft } from '../../../src/puzzles/draft.ts';
import { readBackup } from '../../../src/storage/backup-file.ts';
import { MOST_WATCHED } from '../../../src/storage/documents.ts';
import { addFinds } from '../../../src/storage/find-lists.ts';
import { readingOf } from '../../../src/storage/kinds/index.ts';
import { DRAFT, levelOfFile, PUZZLE } from '../../../src/storage/kinds/learn.ts';
import { RUN } from '../../../src/storage/kinds/run.ts';
import { MOD } from '../../../src/storage/kinds/mod.ts';
import { STAMP } from '../../../src/storage/kinds/stamp.ts';
import { readRun } from '../../../src/storage/last-run.ts';
import { saveUnderName } from '../../../src/storage/named-save.ts';
import { bringForward } from '../../../src/storage/open-board.ts';
import { addProgress } from '../../../src/storage/progress.ts';
import { resume } from '../../../src/storage/resume.ts';
import { takeStock } from '../../../src/storage/upgrade/upgrade.ts';
import { reseed, reset } from '../../../src/ui/restart.ts';
import { DEFAULT_RULES } from '../../../systems/index.ts';
import { FakeBrowser, FORBIDDEN, FULL } from '../../support/fake-browser.ts';
import {
  editWith,
  marksInDocument,
  marksInEdits,
  marksInText,
  organismWith,
  SIZE,
  stepsWith,
  textWith,
} from './marks.ts';
import { LEVEL, marksAmong, MOST_EDITS, type Page, type Player } from './player.ts';

type Actions = Record<string, (player: Player, page: Page, number: number) => unknown>;

const field = (more: object = {}) => parseScenario({ size: SIZE, ...more });
const pick = <Item>(items: readonly Item[], number: number) => items.at(number % items.length);
const works = ({ browser }: Player) => !browser.isSilent && !browser.refusal?.refusesReading;

function draw(player: Player, { store }: Page) {
  store.edit({ place: [organismWith(player.newMark())] }, 'drawing');
}

function caption(player: Player, page: Page) {
  const titles = { name: textWith(player.newMark()), description: textWith(player.newMark()) };
  return player.takeOut(page, () => page.store.send({ type: 'rename', titles }));
}

function erase(player: Player, page: Page) {
  return player.takeOut(page, () => page.store.edit({ wipe: [0, 0, SIZE, SIZE] }, 'erasing'));
}

function build(player: Player, { board }: Page) {
  if (board.own.length < MOST_EDITS) board.change([...board.own, editWith(player.newMark())]);
}

function writeInDraft(player: Player, page: Page) {
  const draft = page.draft?.value ?? newDraft(field());
  const task = draft.task + textWith(player.newMark());
  page.draft = page.documents.save(DRAFT, { ...draft, task }, { base: page.draft });
}

async function browse(player: Player, { store }: Page) {
  for (let other = 0; other <= MOST_WATCHED + 1; other++) {
    store.open({ scenario: field({ name: `Preset ${other}` }) }, { label: 'preset' });
    await player.wait(60);
  }
}

async function reload(player: Player, page: Page) {
  const left = page.store.recording();
  await player.end(page, 'close');
  const { browser, pages } = player;
  // An untouched first screen is no run of the tab's own, and without locks another tab may have carried it on.
  const isOwn = page.session.get('shared-fever/shown/run') && (browser.hasLocks || pages.length === 0);
  const next = await player.open({ session: page.session });
  if (isOwn && works(player) && !browser.local.isFull) expect(next.store.recording()).toEqual(left);
  return next;
}

async function exportEverything(player: Player, page: Page) {
  const wanted = [...player.shownIn(page), ...(works(player) ? storedInDatabase(player) : [])];
  const { text } = await player.browser.export(page.documents);
  const marks = readBackup(text).documents.flatMap((doc) => marksInDocument(doc, doc.body));
  const missing = wanted.filter((mark) => player.owed.has(mark) && !marks.includes(mark));
  expect(missing, 'work that is lost from the file').toEqual([]);
  player.backup = { text, marks };
}

function storedInDatabase({ browser }: Player) {
  const { documents, bodies } = browser.tables;
  return [...documents].flatMap(([key, doc]) => marksInDocument(doc, bodies.get(key)));
}

async function importEverything(player: Player, { documents }: Page) {
  if (!player.backup) return;
  const { text, marks } = player.backup;
  await player.browser.import(text, documents);
  // Unless it can read the database, the page cannot know what has been deleted there.
  if (!works(player)) return;
  for (const mark of marks) player.owed.add(mark);
  await player.expectNothingLost();
  expect((await player.browser.import(text, documents)).documents, 'added by a second import').toEqual([]);
}

export const IN_SANDBOX: Actions = {
  draw,
  caption,
  erase,
  'draw and reload at once': async (player, page) => (
    draw(player, page),
    await player.wait(0),
    reload(player, page)
  ),
  step: (_, { store }) => store.send({ type: 'step' }),
  play: (_, { store }) => store.send({ type: 'togglePlay' }),
  rewind: (_, { store }, number) => store.send({ type: 'seek', generation: number % (store.asked.end + 1) }),
  undo: (player, page) => player.takeOut(page, () => page.store.send({ type: 'undo' })),
  redo: (player, page) => player.takeOut(page, () => page.store.send({ type: 'redo' })),
  restart: (_, { store }, number) =>
    store.send({ type: 'edit', edit: number % 2 ? { reset: true } : { clear: true }, label: 'restart' }),
  'Reset on the page': (_, { store }) => reset(store),
  'new seed': (_, { store }, compassSeed) =>
    reseed(store, (opening) => ({ ...opening, compassSeed }), 'seed'),
  'tune and compare': (_, { store }, number) => {
    store.edit({ rules: { duration: 1 + number } }, 'tuning');
    store.send({ type: 'compare' });
  },
  compare: (_, { store }) => store.send({ type: 'compare' }),
  keep: (_, { store }, number) => store.send({ type: 'keep', future: number % 2 ? 'this' : 'other' }),
  'lose the worker': (_, { workers }) => workers.at(-1)?.die(),
  'open a file': (_, { store }, number) =>
    store.open({ scenario: field({ compassSeed: number % 3 }) }, { label: 'file' }),
  'open a long replay': (_, { store }) =>
    store.open({ scenario: field({ script: [{ step: 100_000 }] }) }, { label: 'link' }),
  stop: (_, { store }) => store.send({ type: 'stop' }),
  browse,
  'absurd view': (_, { store }) => {
    store.setView({ camera: { x: 1e9, y: NaN, span: 0 } });
    store.send({ type: 'select', point: [SIZE, -1] });
  },
  'save under a name': (player, { documents, store }) =>
    store.frame &&
    saveUnderName(documents, store, textWith(player.newMark()), store.recording(), async (...all) =>
      writeSave(...all),
    ),
};

export const ELSEWHERE: Actions = {
  build,
  'take back on the board': (player, { board }) => {
    player.giveUp(marksInEdits(board.own.slice(-1)));
    board.change(board.own.slice(0, -1));
  },
  'switch to the other build': (_, { board, documents }) =>
    board.others[0] && bringForward(documents, board.others[0]),
  win: (player, { documents }) =>
    addProgress(documents, { fewest: { [textWith(player.newMark())]: 1 }, bests: {} }),
  'write in a draft': writeInDraft,
  'open a puzzle': (player, { documents }) => {
    const body = textWith(player.newMark());
    documents.save(PUZZLE, { level: levelOfFile(body), name: 'Puzzle' }, { id: levelOfFile(body), body });
  },
  'save a stamp': (player, { documents }) =>
    documents.save(STAMP, {
      name: textWith(player.newMark()),
      rules: DEFAULT_RULES,
      organisms: [organismWith(1)],
    }),
  'write a mod': (player, { documents }) =>
    documents.save(MOD, {
      name: 'Broken',
      source: `export default ${textWith(player.newMark())}`,
      tests: [],
    }),
  'pin a test': (player, { documents }) => {
    const [doc] = documents.list(MOD);
    if (!doc) return;
    const test = {
      name: textWith(player.newMark()),
      board: 'o',
      system: 'life',
      expected: { board: 'N', components: {} },
    };
    documents.save(MOD, { ...doc.value, tests: [...doc.value.tests, test] }, { base: doc });
  },
  'design a map': (player, { atlas }) => {
    const [sweep, source] = [overview(), 'Overview'];
    atlas.writeMap({ sweep, source, isCustom: false });
    atlas.writeMap({ sweep: { ...sweep, steps: stepsWith(player.newMark()) }, source, isCustom: true });
  },
  'gather finds': (player, { documents }, number) => {
    const id = textWith(player.newMark());
    const find = { id, period: 1, dx: 1, dy: 0, range: 1, route: '', form: '0,0,3,1,0,1,0' };
    addFinds(documents, { rules: { ...DEFAULT_RULES, duration: 1 + (number % 2) }, seed: 1 + number }, [
      find,
    ]);
  },
  search: (_, { atlas }, number) => atlas.writeSearch({ rules: DEFAULT_RULES, seed: 1 + number }),
};

export const IN_MY_RUNS: Actions = {
  'open a stored run': async (player, { documents, store, autosave }, number) => {
    const doc = pick(
      documents.list(RUN).filter(({ id }) => id !== autosave.id),
      number,
    );
    const run = doc && (await player.browser.finish(readRun(documents, doc, resume)).catch(() => null));
    if (!run) return;
    autosave.expect(run);
    store.open(run.document.recording, { label: 'stored run', view: run.document.view });
  },
  rename: async (player, page, number) => {
    const doc = pick(closedIn(player, page), number);
    const { kind } = doc ? readingOf(doc) : {};
    if (!kind?.naming || !works(player)) return;
    const now = await player.browser.finish(page.documents.read(doc)).catch(() => null);
    if (!now) return;
    player.giveUp(marksInText(now.doc.value.name));
    await player.browser.finish(page.documents.rename(kind, doc, textWith(player.newMark())));
  },
  'delete, and perhaps undo it': async (player, page, number) => {
    const { browser } = player;
    const doc = pick(closedIn(player, page), number);
    const held = doc && (await browser.finish(marksAmong(page.documents, [doc])).catch(() => null));
    const putBack = held && (await browser.finish(page.documents.delete(doc)).catch(() => null));
    if (!putBack) return;
    await player.wait(number % 7);
    if (number % 3 === 0) putBack();
    // Where another tab has changed it unheard, the person has seen and deleted only the earlier version.
    else player.giveUp(doc.kind === RUN.name || doc.kind === PUZZLE.name ? held : marksInDocument(doc, ''));
  },
  export: exportEverything,
  import: importEverything,
};

/** My runs offers to rename and delete all but the runs that it knows to be open. */
function closedIn({ pages, browser }: Player, page: Page) {
  const open = (browser.hasLocks ? pages : [page]).map(({ autosave }) => autosave.id);
  return page.documents.all.filter(({ kind, id }) => kind !== RUN.name || !open.includes(id));
}

export const MISHAPS: Actions = {
  reload,
  crash: async (player, page) => {
    await player.end(page, 'crash');
    await player.open({ session: page.session });
  },
  'another tab': (player) => player.pages.length < 3 && player.open(),
  'close a tab': (player, page) => player.pages.length > 1 && player.end(page, 'close'),
  'stall or wake a tab': (_, { life, documents }) =>
    (life.isDeaf = !life.isDeaf) || void takeStock(documents),
  'fill or free the database': ({ browser }) => (browser.refusal = browser.refusal ? null : FULL),
  'forbid or allow the database': ({ browser }) => (browser.refusal = browser.refusal ? null : FORBIDDEN),
  'stall or wake the database': ({ browser }) => (browser.isSilent = !browser.isSilent),
  'fill or free local storage': ({ browser }) => (browser.local.isFull = !browser.local.isFull),
  'fill everything': ({ browser }) => (Object.assign(browser, { refusal: FULL }).local.isFull = true),
  'mend everything': ({ browser }) =>
    (Object.assign(browser, { refusal: null, isSilent: false }).local.isFull = false),
  'set the clock': ({ browser }, _, number) => (browser.date += (number - 60) * 3_600_000),
  wait: (player) => player.wait(1200),
  'an older tab writes': (player, _, number) => {
    const { browser } = player;
    if (browser.local.isFull) return;
    const mark = player.newMark();
    const draft = { ...newDraft(field()), task: textWith(mark) };
    const key = `shared-fever.learn.1.edits.${LEVEL}`;
    if (number % 3 === 0)
      browser.local.set(`shared-fever.drafts.1.${mark}`, JSON.stringify({ savedAt: 1, draft }));
    else if (number % 3 === 1)
      browser.local.set(key, JSON.stringify([...JSON.parse(browser.local.get(key) ?? '[]'), editWith(mark)]));
    else browser.old.set(`stamp/${mark}`, { name: textWith(mark), rules: {}, organisms: [organismWith(1)] });
  },
};

/** Things that people do in a row, and that chance alone would seldom string together. */
export const HABITS: Actions = {
  'go on in a second tab, and close the first': async (player, page) => {
    await caption(player, page);
    const second = await player.open();
    await caption(player, second);
    draw(player, second);
    await player.wait();
    await player.end(page, 'close');
    second.store.open({ scenario: field() }, { label: 'file' });
  },
  'spoil a drawing, and import it again': async (player, page) => {
    draw(player, page);
    await player.wait();
    await exportEverything(player, page);
    await erase(player, page);
    await importEverything(player, page);
  },
  'move to another browser, by way of a link': async (player, page) => {
    page.store.open({ scenario: field() }, { label: 'file' });
    await player.wait();
    await caption(player, page);
    await exportEverything(player, page);
    const link = { recording: page.store.recording() };
    for (const each of player.pages) each.crash();
    player.owed.clear();
    Object.assign(player, {
      pages: [],
      browser: Object.assign(new FakeBrowser(), { hasLocks: player.browser.hasLocks }),
    });
    const next = await player.open({ link });
    await importEverything(player, next);
    await player.wait();
    build(player, next);
    await browse(player, next);
  },
  'work with no room, and leave': async (player, page, number) => {
    MISHAPS['fill everything'](player, page, number);
    await pick(Object.values(ELSEWHERE), number)(player, page, number);
    await player.wait();
    await MISHAPS[number % 2 ? 'reload' : 'crash'](player, page, number);
    MISHAPS['mend everything'](player, page, number);
  },
  'work in two tabs at once': async (player, page, number) => {
    const other = player.pages.find((each) => each !== page) ?? (await player.open());
    for (const each of [page, other]) [draw, build, writeInDraft][number % 3](player, each);
  },
};
