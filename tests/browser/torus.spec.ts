import { COLORS } from '../../src/render/palette.ts';
import { StageDriver, type Site } from './support/stage.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const EAST = 3;
const EMPTY = { size: 40 };
/** The corner of the field is in the middle of the stage, so every site with a negative number is a copy. */
const AT_THE_CORNER = { camera: { x: 0, y: 0, span: 24 } };
/** In the fitted field's copy to the east, where no panel covers it. */
const COPY = { site: [5, 30], place: [45, 30] } as const;

const greenOf = (color: string) => Number.parseInt(color.slice(3, 5), 16);

test('a copy is dimmed and takes a press, until the switch or walls end it @both', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY);
  const copyIsLit = async () => greenOf((await stage.colorsAt(COPY.place))[0]) > 80;
  await stage.drag(COPY.place);
  await stage.expectColors([COPY.site, COLORS.lime]);
  const green = greenOf((await stage.colorsAt(COPY.place))[0]);
  expect([green > 80, green < 0.7 * greenOf(COLORS.lime)]).toEqual([true, true]);

  await page.locator('summary', { hasText: 'View' }).click();
  const repeat = page.getByRole('checkbox', { name: 'Repeat a torus' });
  await expectAccessible(page);
  const fitted = await stage.box();
  await stage.press('h');
  await stage.drag([20, 20], [5, 10]);
  await stage.press('d');
  await repeat.uncheck();
  await expect.poll(() => stage.box()).toEqual(fitted);
  await expect.poll(copyIsLit).toBe(false);
  await stage.drag([46, 30]);
  await stage.drag([20, 20]);
  await stage.expectAlive(2);
  await repeat.check();
  await expect.poll(copyIsLit).toBe(true);
});

for (const [name, field, view] of [
  ['walls', { edges: 'bounded' }, {}],
  ['a link that says so', {}, { oneField: true }],
] as const) {
  test(`with ${name}, there is one field, which a drag does not move`, async ({ page }) => {
    const stage = await StageDriver.open(page, { ...EMPTY, ...field, cells: [COPY.site] }, view);
    const fitted = await stage.box();
    expect(greenOf((await stage.colorsAt(COPY.place))[0])).toBeLessThan(40);
    await stage.press('h');
    await stage.drag([10, 10], [20, 20]);
    expect(await stage.box()).toEqual(fitted);
  });
}

test('a stroke, a line, a stamp and a rectangle work on copies and over the seam', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY, AT_THE_CORNER);
  await stage.drag([-3, -8], [2, -8]);
  await stage.expectAlive(6);
  await stage.press('l');
  await stage.drag([5, 2], [5, -2]);
  await stage.expectAlive(11);
  await stage.press('t');
  await stage.button('Blinker').click();
  await stage.drag([-1, 5]);
  await stage.expectAlive(14);
  await stage.press('m');
  await stage.drag([0, -10], [-6, -6]);
  await expect(page.getByRole('group', { name: 'Rectangle' })).toContainText('6 × 5');
  await stage.drag([-3, -8], [8, -4]);
  await stage.press('Escape');
  const lime: Site[] = [
    [0, -8],
    [8, -4],
    [10, -4],
    [5, -2],
    [5, 2],
    [-2, 5],
    [0, 5],
  ];
  await stage.expectColors(
    [[-3, -8], COLORS.field],
    ...lime.map((site): [Site, string] => [site, COLORS.lime]),
  );
});

test('Inspect takes a copy, and its dial turns from beyond the seam', async ({ page }) => {
  const organisms = [{ x: 39, y: 37, heading: EAST }];
  const stage = await StageDriver.open(page, { ...EMPTY, organisms }, AT_THE_CORNER);
  await stage.press('i');
  await stage.drag([-1, -3]);
  await expect(page.locator('.inspector')).toContainText(/\(39, 37\).*Heading east/s);
  await stage.expectMarks([[0.4, -3], COLORS.gold]);
  await stage.drag([0.4, -3], [-1, 1]);
  await expect(page.locator('.inspector')).toContainText(/\(39, 37\).*Heading south,/s);
});

test('by keys, a line crosses the seam, and the fitted field pans right round', async ({ page }) => {
  const stage = await StageDriver.open(page, EMPTY, { selection: [1, 20] });
  await stage.press('l', 'Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter');
  await stage.expectAlive(4);
  const fitted = await stage.box();
  await stage.press('h', ...Array<string>(14).fill('ArrowLeft'));
  await expect.poll(async () => (await stage.box()).x - fitted.x).toBeCloseTo(14 * 48 - fitted.width, -0.5);
  await stage.press('-');
  await expect.poll(() => stage.box()).toEqual(fitted);
});

test('Follow crosses the seam with nothing moving on the screen but the seam', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const organisms = [38, 39].map((x) => ({ x, y: 20, heading: EAST, infection: 9 }));
  const stage = await StageDriver.open(
    page,
    { ...EMPTY, rules: { life: 'B3/S0123', interval: 0 }, organisms },
    { selection: [39, 20], follow: true, simplified: true, camera: { x: 39.5, y: 20.5, span: 20 } },
  );
  const [before] = await stage.positionsOf([38, 20]);
  await stage.press('s');
  await expect.poll(async () => (await stage.positionsOf([-1, 20]))[0].x).toBeCloseTo(before.x, -0.5);
  await stage.expectColors([[-1, 20], COLORS.lime], [[-2, 20], COLORS.field]);
});
