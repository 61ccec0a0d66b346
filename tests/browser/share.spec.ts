import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { decode } from 'fast-png';
import { draw } from '../../systems/index.ts';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { keepNotices } from './support/notices.ts';
import {
  chooseFile,
  copied,
  downloadBy,
  drop,
  paste,
  linkTo,
  notices,
  openRuns,
  openShare,
  chooseTab,
  presentLink,
  press,
  shareDialog,
  status,
  visit,
} from './support/sharing.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8').trim();
const LINK = fixture('version-1.link.txt');
const GLIDER = '#N Glider <b>\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!';

test('a link opens with its edits, future, view and selection, and Share copies the same', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `./${LINK}`);
  await expect(status(page)).toContainText('33 × 33 bounded · generation 20');
  await press(page, 'Share');
  expect(openText(await copied(page))).toEqual(openText(LINK));
  await expectAccessible(page);
});

test('where the clipboard is missing, as on plain HTTP, links are copied all the same', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await visit(page);
  await press(page, 'Share');
  await expect(shareDialog(page)).toContainText('Link copied');
  await page.goto('./#learn/lessons/fever');
  await expect(page.locator('.learn-board')).toBeVisible();
  await press(page, 'Share');
  await expect(shareDialog(page)).toContainText(/this lesson.*Link copied/s);
});

test('a link that was cut short says so, and leaves the run alone', async ({ page }) => {
  await visit(page, `./${LINK.slice(0, -20)}`);
  await expect(notices(page)).toContainText('cut short');
  await page.reload();
  await expect(status(page)).toContainText('Paused');
  await expect(notices(page).getByText('cut short')).toHaveCount(0);
  await press(page, 'Step');
  await page.goto(`./${LINK.slice(0, 30)}`);
  await expect(notices(page)).toContainText('cut short');
  await expect(status(page)).toContainText('generation 1 ');
});

test("a link's long replay shows progress, can be shared meanwhile, and can be stopped", async ({ page }) => {
  const [script, view] = [[{ step: 5_000_000 }], { speed: 2, selection: [3, 4] }];
  await page.goto(linkTo({ size: 256, soup: {}, script }, view));
  await expect(page.getByRole('progressbar', { name: 'Replay' })).toBeVisible();
  expect(openText(await presentLink(page))).toMatchObject({ recording: { scenario: { script } }, view });
  await press(page, 'Stop');
  await expect(status(page)).toContainText('Paused');
});

test('a run too large for a link is offered as a file, which opens again', async ({ page }) => {
  const cells = Array.from({ length: 15_000 }, (_, at) =>
    [0, 1].map((axis) => draw(1, 1, axis, 0, at) % 512),
  );
  await visit(page);
  await drop(page, 'dust.json', JSON.stringify({ name: 'Dust / 1', size: 512, cells }));
  await expect(status(page)).toContainText('512 × 512');
  await press(page, 'Share');
  await expect(shareDialog(page)).toContainText('too large for a link');
  const { name, bytes } = await downloadBy(page, 'Save file');
  const { recording, notice } = openText(bytes.toString());
  expect([name, recording.scenario.cells, recording.snapshot.generation, notice]).toEqual([
    'dust-1-0.json',
    cells,
    0,
    undefined,
  ]);
});

test('a chosen save opens whatever it is called, and Undo brings back the run before', async ({ page }) => {
  await visit(page);
  const before = await status(page).textContent();
  await chooseFile(page, 'notes.rle', gzipSync(fixture('version-1.json')));
  await expect(status(page)).toContainText('generation 20');
  expect(openText(await presentLink(page))).toEqual(openText(LINK));
  await press(page, 'Undo');
  await expect(status(page)).toHaveText(before);
});

test('a scenario that PowerShell wrote as UTF-16 opens', async ({ page }) => {
  await visit(page);
  await chooseFile(page, 'wide.json', Buffer.from('\ufeff{ "size": 17 }\r\n', 'utf16le'));
  await expect(status(page)).toContainText('17 × 17');
});

test('a dropped pattern takes its rule, and can be watched with the fever off', async ({ page }) => {
  await keepNotices(page);
  await visit(page);
  await drop(page, '<i>glider.txt', GLIDER);
  await expect(notices(page)).toContainText('Opened "<i>glider.txt" under B36/S23');
  await press(page, 'Watch with the fever off');
  await expect(status(page)).toContainText(/Playing.*generation ([4-9]|\d\d).* 5 alive/s);
  expect(openText(await presentLink(page)).recording.scenario.rules).toMatchObject({
    life: 'B36/S23',
    threshold: null,
  });
});

test('what cannot be opened is refused with its cause, and the run is untouched', async ({ page }) => {
  await visit(page, `./${LINK}`);
  for (const [text, words] of [
    ['{"size": 80,}', 'line 1, column 13'],
    ['{"size": 5000}', 'from 3 to 1024'],
    ['{"name": "my-app", "description": "todo"}', 'nothing to run'],
    ['{"version": 9}', 'newer version'],
    ['x = 2000, y = 1\n2000o!', 'wider than the largest field'],
  ]) {
    await drop(page, 'bad', text);
    await expect(notices(page)).toContainText(words);
  }
  expect(openText(await presentLink(page))).toEqual(openText(LINK));
  await drop(page, 'good', GLIDER);
  await expect(notices(page)).toContainText('Opened "good"');
  await expect(notices(page).locator('.error')).toHaveCount(0);
});

test('a pasted pattern becomes a stamp, and a pasted link opens', async ({ page }) => {
  await visit(page, linkTo({ size: 40 }));
  await paste(page, GLIDER);
  await expect(notices(page)).toContainText('now your stamp. It was made for B36/S23');
  await page.locator('.stage-field').click({ force: true });
  await expect(status(page)).toContainText('· 5 alive');
  await paste(page, `https://example.org/${LINK}`);
  await expect(status(page)).toContainText('generation 20');
});

test('a pattern for a grid that is not square can be pasted as a stamp', async ({ page }) => {
  await visit(page, linkTo({ size: 40 }));
  await paste(page, 'x = 3, y = 1, rule = B3/S23:T72,48\n3o!');
  await expect(notices(page)).toContainText('"T72,48" is not square');
  await page.locator('.stage-field').click({ force: true });
  await expect(status(page)).toContainText(/40 × 40.* 3 alive/s);
});

test('a pasted pattern too large for the field is not cropped, but offered', async ({ page }) => {
  await keepNotices(page);
  await visit(page, linkTo({ size: 40 }));
  await paste(page, '100o!');
  await press(page, 'Open it instead');
  await expect(status(page)).toContainText(/160 × 160.* 100 alive/s);
});

test('RLE and PNG hold the field on show', async ({ page }) => {
  const cells = [
    [0, 0],
    [39, 2],
    [5, 39],
  ];
  await visit(page, linkTo({ size: 40, edges: 'bounded', cells }, { simplified: true }));
  await expect(await openShare(page, 'Forum')).toContainText('no compasses or clocks');
  const rle = await downloadBy(page, 'Save RLE');
  expect(openText(rle.bytes.toString()).recording.scenario).toMatchObject({
    size: 40,
    edges: 'bounded',
    cells,
  });

  await chooseTab(page, 'Picture');
  const { width, channels, data } = decode((await downloadBy(page, 'Save PNG')).bytes);
  const middleOf = (site) => Math.floor(((site + 0.5) * width) / 40);
  const isLit = ([x, y]) => data[(middleOf(y) * width + middleOf(x)) * channels + 1] > 128;
  expect([...cells, [1, 0]].map(isLit)).toEqual([true, true, true, false]);
});

/** How long the browser's own decoder would show each frame, in milliseconds. */
function frameTimes(page, bytes) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ type: 'image/gif', data });
    await decoder.tracks.ready;
    await decoder.completed;
    const times = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      times.push(image.duration / 1000);
      image.close();
    }
    return times;
  }, bytes.toString('base64'));
}

for (const [kind, scenario, between] of [
  [
    'keeps the speed',
    {
      size: 40,
      cells: [
        [5, 5],
        [6, 5],
        [7, 5],
      ],
    },
    50,
  ],
  ['is slowed where it would flash', { size: 40, rules: { life: 'B0/S', threshold: null } }, 200],
] as const) {
  test(`a clip has a frame for each generation, and ${kind}`, async ({ page }) => {
    await visit(page, linkTo(scenario, { speed: 20 }));
    const dialog = await openShare(page, 'Picture');
    await dialog.getByLabel('From generation').fill('2');
    await dialog.getByLabel('to', { exact: true }).fill('6');
    const { bytes } = await downloadBy(page, 'Make GIF');
    expect(await frameTimes(page, bytes)).toEqual([200, between, between, between, 1000]);
    await expect(status(page)).toContainText('generation 0');
  });
}

test('a clip shows progress, can be stopped, and is refused past its limit', async ({ page }) => {
  await visit(page, linkTo({ size: 512, soup: {} }));
  const dialog = await openShare(page, 'Picture');
  await dialog.getByLabel('to', { exact: true }).fill('1001');
  await press(dialog, 'Make GIF');
  await expect(notices(page)).toContainText('limit of 1000 Steps');
  await dialog.getByLabel('to', { exact: true }).fill('1000');
  await press(dialog, 'Make GIF');
  await expect(dialog.getByRole('progressbar', { name: 'Making the GIF' })).toHaveAttribute(
    'value',
    /^0\.\d+/,
  );
  // The preview of so large a field has a bar and a Stop of its own, until it is drawn.
  await expect(dialog.getByRole('progressbar')).toHaveCount(1);
  await press(dialog, 'Stop');
  await expect(dialog.getByRole('progressbar')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Share and My runs fit the screen, and a pattern can be pasted', async ({ page }) => {
    const expectToFit = async (dialog) => {
      const body = dialog.locator('.dialog-body');
      expect(await body.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
      await expectAccessible(page);
    };
    await visit(page, `./${LINK}`);
    await expectToFit(await openShare(page));
    await press(page, 'Close');
    const dialog = await openRuns(page);
    await press(dialog, 'Save here');
    await expect(dialog.getByRole('list', { name: 'Saved' })).toContainText('Busy');
    await expectToFit(dialog);
    await dialog.getByLabel('Pattern or link').fill(GLIDER);
    await press(dialog, 'Use it');
    await expect(notices(page)).toContainText('now your stamp');
  });
});

test('a file opens at once even during a long replay', async ({ page }) => {
  await page.goto(linkTo({ size: 256, soup: {}, script: [{ step: 5_000_000 }] }));
  await expect(status(page)).toContainText('Replaying');
  await drop(page, 'glider.rle', GLIDER);
  await expect(status(page)).toContainText(/Paused.* 5 alive/s);
});

test("a puzzle's link goes to Learn, and leaves the sandbox's run alone", async ({ page }) => {
  const { recording, puzzle } = openText(readFileSync('assets/puzzles/harbor.json', 'utf8'));
  await visit(page, `./${LINK}`);
  await expect(page).not.toHaveURL(/#run/);
  await page.goto('about:blank');
  await page.goto(`./${writeLink(recording, undefined, puzzle)}`);
  await expect(page).toHaveURL(/#learn/);
  await expect(page.getByRole('heading', { name: recording.scenario.name })).toBeVisible();
  await page.getByRole('link', { name: 'Sandbox' }).click();
  expect(openText(await presentLink(page))).toEqual(openText(LINK));
});
