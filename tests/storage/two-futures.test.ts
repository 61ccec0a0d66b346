import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/formats/scenario.ts';
import type { Command } from '../../src/session/commands.ts';
import { FakeBrowser, type Tab } from '../support/fake-browser.ts';

const RULE = { rules: { duration: 2 } };
const PAINT = { paint: [1, 1] } as const;
/** The first future has an edit of its own, which the second cuts off. */
const [FIRST, SECOND] = [
  [{ step: 20 }, PAINT],
  [{ step: 5 }, RULE],
];

async function comparing() {
  const browser = new FakeBrowser();
  const scenario = parseScenario({ size: 12, script: FIRST });
  const tab = await browser.openTab({ link: { recording: { scenario } } });
  const send = async (on: Tab, ...commands: Command[]) => {
    for (const command of commands) {
      on.store.send(command);
      await browser.clock.advance(300);
    }
  };
  await send(
    tab,
    { type: 'seek', generation: 5 },
    { type: 'edit', edit: RULE, label: '' },
    { type: 'compare' },
  );
  const pairs = async () => (await browser.storedRuns()).filter(({ recording }) => recording.other);
  return { browser, tab, send, pairs };
}

const PAIR = { scenario: { script: [...SECOND, { step: 15 }] }, other: FIRST, generation: 5 };

test('a reload or a crash in a comparison brings the pair back', async () => {
  const { browser, tab, pairs } = await comparing();
  expect(tab.store.recording()).toMatchObject(PAIR);
  tab.crash();
  const next = await browser.reload(await browser.openTab());
  await browser.clock.advance(300);
  expect(next.store.recording()).toMatchObject(PAIR);
  expect(next.store.frame.comparison).not.toBeNull();
  expect(await pairs()).toHaveLength(1);
});

test.each<Command>([
  { type: 'keep', future: 'this' },
  { type: 'keep', future: 'other' },
  { type: 'undo' },
  { type: 'edit', edit: { reset: true }, label: '' },
])('the pair stays in Recent after %j, further edits and a reload', async (leave) => {
  const { browser, tab, send, pairs } = await comparing();
  await send(tab, leave, { type: 'edit', edit: { paint: [7, 7] }, label: '' });
  const next = await browser.reload(tab);
  expect(next.store.recording().other).toBeUndefined();
  expect(await pairs()).toMatchObject([{ label: { isPair: true, kind: 'edited' }, recording: PAIR }]);
});

test('a pair that version 2 left in a browser opens whole', async () => {
  const left = readFileSync(
    new URL('../fixtures/version-2.two-futures.browser.json', import.meta.url),
    'utf8',
  );
  const browser = FakeBrowser.leftWith({ database: JSON.parse(left) });
  expect((await browser.openTab()).store.recording()).toMatchObject(PAIR);
});
