import { decode } from 'fast-png';
import { COLORS, HEADING_COLORS } from '../../src/render/palette.ts';
import { StageDriver } from './support/stage.ts';
import { expect, test } from './support/test.ts';

const [EAST, WEST] = [3, 7];
const sick = (x: number, y: number, heading: number) => ({ x, y, heading, infection: 9 });
/** From the top: a body that moves, one that rests, one that is blocked, and a blinker. */
const BOARD = {
  size: 40,
  rules: { life: 'B3/S0123', threshold: null, interval: 0 },
  organisms: [
    sick(10, 5, EAST),
    sick(11, 5, EAST),
    sick(10, 15, EAST),
    sick(11, 15, WEST),
    sick(10, 25, EAST),
    { x: 11, y: 25, break: 9 },
    ...[29, 30, 31].map((x) => ({ x, y: 34 })),
  ],
};
/** From a site's middle to the pixel just north of it, and to its rim. */
const [OUTSIDE, RIM] = [0.54, 0.34];

test('paints what is drawn @both', async ({ page }, { project }) => {
  const stage = await StageDriver.open(page, { size: 40 });
  await expect(page.locator('[data-renderer]')).toHaveAttribute('data-renderer', project.name);
  await stage.drag([5, 5], [9, 5]);
  await stage.expectAlive(5);
  await expect(page.locator('.stage-echo')).toHaveCount(0);
  await stage.expectColors([[5, 5], COLORS.lime], [[8, 5], COLORS.lime], [[10, 5], COLORS.field]);
});

test('tells moving, resting and blocked bodies apart, in pixels and in words @both', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD);
  await stage.press('s');
  await stage.expectColors(
    [[12, 5], COLORS.cyan],
    [[12, 5 - OUTSIDE], COLORS.pale],
    [[10, 15], COLORS.cyan],
    [[10, 25 - OUTSIDE], COLORS.coral],
    [[11, 25], COLORS.coral],
    [[11, 25 + RIM], COLORS.amber],
    [[30, 33], COLORS.cream],
    [[30, 34], COLORS.lime],
  );
  expect([COLORS.pale, COLORS.coral]).not.toContain((await stage.colorsAt([10, 15 - OUTSIDE]))[0]);

  await stage.press('i');
  const inspector = page.locator('.inspector');
  await stage.drag([12, 5]);
  await expect(inspector).toContainText(/Moves.*east/s);
  await stage.expectColors([[11, 5 + OUTSIDE + 2 / 12], COLORS.cyan], [[13, 5], COLORS.gold]);
  await stage.drag([10, 15]);
  await expect(inspector).toContainText(/Rests|cancel/);
  await stage.drag([10, 25]);
  await expect(inspector).toContainText('(11, 25)');
  await stage.expectAlive(11);
});

test('shows only alive or dead in Simplified Color @both', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...BOARD, script: [{ step: 1 }] }, { simplified: true });
  await stage.expectColors([[12, 5], COLORS.lime], [[11, 25], COLORS.lime], [[12, 4], COLORS.field]);
  await expect(page.getByRole('list', { name: 'Legend' })).toHaveText('Alive');
});

test('colors by heading, with a legend to match', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD, { colors: 'heading' });
  await stage.expectColors([[10, 15], HEADING_COLORS[EAST]], [[11, 15], HEADING_COLORS[WEST]]);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText(/NW|north-west/);
});

test('shows compasses once it is zoomed in', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...BOARD, size: 120 });
  await stage.expectColors([[11, 15], COLORS.cyan]);
  await stage.press('n', 'n', '+', '+', '+', '+', '+', 'Escape');
  await stage.expectColors([[11, 15], COLORS.field], [[11, 15 + RIM], COLORS.cyan]);
});

for (const [reducedMotion, glides] of [
  ['no-preference', true],
  ['reduce', false],
] as const) {
  test(`a body ${glides ? 'glides' : 'jumps, with reduced motion,'} to its next site`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const stage = await StageDriver.open(page, BOARD, { selection: [11, 5] });
    const [from, to] = await stage.positionsOf([11, 5], [12, 5]);
    const cursorShare = async () =>
      ((await page.locator('.stage-cursor').boundingBox())!.x - from.x) / (to.x - from.x);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.clock.runFor(50);
    await stage.press('s');
    await expect(page.getByTestId('status')).toContainText('generation 1');
    await page.clock.runFor(80);
    expect(await cursorShare()).toBeGreaterThan(0.1);
    expect((await cursorShare()) < 0.9).toBe(glides);
    await page.clock.runFor(400);
    expect(await cursorShare()).toBeCloseTo(1, 1);
  });
}

test('asks for no screen frames while paused and still @both', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD);
  await stage.press('s');
  await stage.expectColors([[12, 5 - OUTSIDE], COLORS.pale]);
  const requestsInHalfASecond = () =>
    page.evaluate(async () => {
      const request = requestAnimationFrame;
      let requests = 0;
      globalThis.requestAnimationFrame = (callback) => (requests++, request(callback));
      await new Promise((resolve) => setTimeout(resolve, 500));
      globalThis.requestAnimationFrame = request;
      return requests;
    });
  await expect.poll(requestsInHalfASecond).toBe(0);
});

test.describe('when a renderer fails', () => {
  for (const [name, size] of [
    ['cells', 40],
    ['dots', 256],
  ] as const) {
    test(`a lost WebGL context gives way to Canvas, with the same ${name} @webgl`, async ({ page }) => {
      await StageDriver.open(page, { ...BOARD, size, script: [{ step: 1 }] });
      const picture = async () => decode(await page.locator('.stage-field').screenshot()).data;
      await expect(page.locator('[data-renderer=webgl]')).toBeVisible();
      const before = await picture();
      await page
        .locator('.stage canvas')
        .evaluate((canvas: HTMLCanvasElement) =>
          canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
        );
      await expect(page.locator('[data-renderer=canvas]')).toBeVisible();
      const after = await picture();
      // The two round the smooth haze a little differently.
      const differing = before.filter((value, at) => Math.abs(value - after[at]) > 6);
      expect(differing.length).toBe(0);
      expect(Math.max(...new Set(after))).toBeGreaterThan(200);
    });
  }

  for (const method of ['createBuffer', 'drawElements'] as const) {
    test(`WebGL that throws in ${method} gives way to Canvas @webgl`, async ({ page }) => {
      await page.addInitScript((broken) => {
        WebGL2RenderingContext.prototype[broken] = () => {
          throw new Error('The driver gave up.');
        };
      }, method);
      const stage = await StageDriver.open(page, BOARD);
      await expect(page.locator('[data-renderer=canvas]')).toBeVisible();
      await stage.press('s');
      await stage.expectColors([[12, 5], COLORS.cyan]);
    });
  }

  test('with none left, the page says so, keeps the run, and can try again', async ({ page }) => {
    const stage = await StageDriver.open(page, BOARD);
    const mend = await page.evaluateHandle(() => {
      const { prototype } = CanvasRenderingContext2D;
      const working = Object.getOwnPropertyDescriptor(prototype, 'putImageData')!;
      prototype.putImageData = () => {
        throw new Error('Out of memory.');
      };
      return () => void Object.defineProperty(prototype, 'putImageData', working);
    });
    await stage.press('s');
    await expect(page.getByRole('alert')).toContainText(/cannot be drawn.*intact.*Out of memory/s);
    await mend.evaluate((run) => run());
    await stage.button('Try again').click();
    await stage.expectColors([[12, 5], COLORS.cyan]);
  });
});
