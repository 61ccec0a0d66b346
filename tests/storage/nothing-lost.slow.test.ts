import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Recording } from '../../src/formats/recording.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import type { Command } from '../../src/session/commands.ts';
import { reseed, reset } from '../../src/ui/restart.ts';
import { runs } from '../support/arbitraries.ts';
import { FakeBrowser, open, type Tab } from '../support/fake-browser.ts';

const SIZE = 12;
const FULL = { error: new DOMException('Full', 'QuotaExceededError') };
/** Long enough for a frame and a few transactions. After it an action counts as finished. */
const MOMENT_MILLISECONDS = 120;

/** Each drawing places an organism with an infection clock that no other has, by which it is found again. */
function marksIn({ scenario, other = [] }: Recording): number[] {
  return [...scenario.script, ...other].flatMap((entry) =>
    'place' in entry ? entry.place.map(({ infection }) => infection) : [],
  );
}

class Player {
  readonly browser = new FakeBrowser();
  readonly tabs: Tab[] = [];
  /** The marks that storage must hold. */
  private readonly finished = new Set<number>();
  private marks = 0;

  send(tab: Tab, command: Command): Promise<void> {
    tab.store.send(command);
    return this.wait();
  }

  wait(milliseconds = MOMENT_MILLISECONDS): Promise<void> {
    return this.browser.clock.advance(milliseconds);
  }

  async draw(tab: Tab, thenReload = false): Promise<void> {
    const infection = ++this.marks;
    const organism = {
      x: infection % SIZE,
      y: 3,
      heading: 0,
      sense: 1,
      turn: 0,
      infection,
      break: 0,
    } as const;
    tab.store.edit({ place: [organism] }, 'drawing');
    await this.wait(thenReload ? 0 : MOMENT_MILLISECONDS);
    if (thenReload) return this.reload(tab);
    if (tab.autosave.fault.get() === null || !this.browser.local.isFull) this.finished.add(infection);
  }

  /** What Undo and Redo take out of a run is given up on purpose. A run that they replace is not. */
  async travel(tab: Tab, type: 'undo' | 'redo'): Promise<void> {
    const [{ origin }, before] = [tab.store.asked.log, this.shownIn(tab)];
    await this.send(tab, { type });
    if (type === 'redo' || tab.store.asked.log.origin.setup !== origin.setup) return;
    for (const mark of before) if (!this.shownIn(tab).includes(mark)) this.finished.delete(mark);
  }

  async reload(tab: Tab): Promise<void> {
    const left = tab.store.recording();
    const closedQuietly = tab.close();
    if (closedQuietly) for (const mark of marksIn(left)) this.finished.add(mark);
    // An untouched first screen is no run of the tab's own.
    const hasRun = tab.runs.runOfThisTab !== null;
    const next = await this.replace(tab);
    // Without locks another tab cannot know that this one's run is open, and may have carried it on.
    const isOwn = this.browser.hasLocks || this.tabs.length === 1;
    if (isOwn && hasRun && !this.browser.local.isFull) expect(next.store.recording()).toEqual(left);
  }

  async replace(tab: Tab): Promise<Tab> {
    tab.crash();
    const next = await this.browser.openTab({ session: tab.session });
    expect(next.last.fault).toBeUndefined();
    return (this.tabs[this.tabs.indexOf(tab)] = next);
  }

  async listed(tab: Tab, pick: number) {
    const { runs, open: inUse } = await this.browser.finish(tab.runs.list());
    const others = runs.filter(({ id }) => id !== tab.autosave.id);
    const id = others.at(pick % others.length)?.id;
    return id && { id, isInUse: inUse.includes(id), ...(await this.browser.finish(open(tab.runs, id))) };
  }

  async delete(tab: Tab, pick: number): Promise<void> {
    const run = await this.listed(tab, pick);
    if (!run || !this.browser.hasLocks) return;
    const deleting = this.browser.finish(tab.runs.delete(run.id));
    if (run.isInUse) return expect(deleting).rejects.toThrow('open in another tab');
    await deleting;
    for (const mark of marksIn(run.recording)) this.finished.delete(mark);
  }

  async expectNothingLost(): Promise<void> {
    const stored = (await this.browser.storedRuns()).flatMap(({ recording }) => marksIn(recording));
    expect([...this.finished].filter((mark) => !stored.includes(mark))).toEqual([]);
  }

  private shownIn(tab: Tab): number[] {
    return marksIn(tab.store.recording());
  }
}

const ACTIONS: Record<string, (player: Player, tab: Tab, number: number) => unknown> = {
  draw: (player, tab) => player.draw(tab),
  'draw and reload at once': (player, tab) => player.draw(tab, true),
  step: (player, tab) => player.send(tab, { type: 'step' }),
  play: (player, tab) => player.send(tab, { type: 'togglePlay' }),
  rewind: (player, tab, number) =>
    player.send(tab, { type: 'seek', generation: number % (tab.store.asked.end + 1) }),
  undo: (player, tab) => player.travel(tab, 'undo'),
  redo: (player, tab) => player.travel(tab, 'redo'),
  restart: (player, tab, number) =>
    player.send(tab, {
      type: 'edit',
      edit: number % 2 ? { reset: true } : { clear: true },
      label: 'restart',
    }),
  'Reset on the page': (_, tab) => reset(tab.store),
  'new seed': (_, tab, compassSeed) => reseed(tab.store, (opening) => ({ ...opening, compassSeed }), 'seed'),
  rename: (player, tab, number) => player.send(tab, { type: 'rename', titles: { name: `Run ${number}` } }),
  'tune and compare': (player, tab, number) => {
    tab.store.edit({ rules: { duration: 1 + number } }, 'tuning');
    return player.send(tab, { type: 'compare' });
  },
  compare: (player, tab) => player.send(tab, { type: 'compare' }),
  keep: (player, tab, number) => player.send(tab, { type: 'keep', future: number % 2 ? 'this' : 'other' }),
  'lose the worker': (_, { workers }) => workers.at(-1)?.die(),
  'open a file': (_, tab, number) =>
    tab.store.open({ scenario: parseScenario({ size: SIZE, compassSeed: number % 3 }) }, { label: 'file' }),
  'open a long replay': (_, tab) =>
    tab.store.open(
      { scenario: parseScenario({ size: SIZE, script: [{ step: 100_000 }] }) },
      { label: 'link' },
    ),
  stop: (player, tab) => player.send(tab, { type: 'stop' }),
  'open a stored run': async (player, tab, number) => {
    const run = await player.listed(tab, number);
    if (run) tab.store.open(run.recording, { label: 'stored run', view: run.view });
  },
  'absurd view': (player, tab) => {
    tab.store.view.setKey('camera', { x: 1e9, y: NaN, span: 0 });
    return player.send(tab, { type: 'select', point: [SIZE, -1] });
  },
  delete: (player, tab, number) => player.delete(tab, number),
  reload: (player, tab) => player.reload(tab),
  crash: (player, tab) => player.replace(tab),
  'second tab': async ({ tabs, browser }) => tabs.length < 3 && tabs.push(await browser.openTab()),
  'fill or free the database': ({ browser }) => (browser.refusal = browser.refusal ? null : FULL),
  'fill or free local storage': ({ browser }) => (browser.local.isFull = !browser.local.isFull),
  'set the clock': ({ browser }, _, number) => (browser.date += (number - 60) * 3_600_000),
  wait: (player) => player.wait(1200),
};

const names = [...Object.keys(ACTIONS), 'draw', 'draw', 'draw', 'step', 'step', 'rewind', 'undo'];
const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(2), fc.nat(99)), {
  maxLength: 40,
  size: 'max',
});

test('any mix of actions and mishaps keeps every finished action, and all that is stored opens', async () => {
  const property = fc.asyncProperty(fc.boolean(), steps, async (hasLocks, script) => {
    const player = new Player();
    player.browser.hasLocks = hasLocks;
    player.tabs.push(await player.browser.openTab());
    for (const [name, tab, number] of script) {
      await ACTIONS[name](player, player.tabs[tab % player.tabs.length], number);
      await player.wait();
      await player.expectNothingLost();
    }
  });
  await fc.assert(property, runs(100));
}, 120_000);
