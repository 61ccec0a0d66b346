import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { COLORS, faded, HEADING_COLORS } from '../../src/render/palette.ts';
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

test('paints what is drawn @both', async ({ page }, { project }) => {
  const stage = await StageDriver.open(page, { size: 40 });
  await expect(page.locator('[data-renderer]')).toHaveAttribute('data-renderer', project.name);
  await stage.drag([5, 5], [9, 5]);
  await stage.expectAlive(5);
  await stage.expectColors([[5, 5], COLORS.lime], [[8, 5], COLORS.lime], [[10, 5], COLORS.field]);
});

test('tells moving, resting and blocked bodies apart, in pixels and in words @both', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD);
  await stage.press('s');
  await stage.expectColors(
    [[12, 5], COLORS.cyan],
    [[10, 15], COLORS.cyan],
    [[30, 33], COLORS.cream],
    [[30, 34], COLORS.lime],
  );
  await stage.expectMarks(
    [[12, 4.5], COLORS.pale],
    [[13, 5], COLORS.pale],
    [[10, 24.5], COLORS.coral],
    [[11, 25], COLORS.coral],
    [[11, 24.5], COLORS.amber],
  );
  for (const outline of [COLORS.pale, COLORS.coral])
    expect(await stage.shows([10, 14.5], outline)).toBe(false);

  await stage.press('i');
  const inspector = page.locator('.inspector');
  await stage.drag([12, 5]);
  await expect(inspector).toContainText(/Moves.*east/s);
  await stage.expectMarks([[11, 5.85], COLORS.cyan], [[12, 5], COLORS.gold], [[18, 5], COLORS.white]);
  expect(await stage.shows([11, 4.5], COLORS.pale)).toBe(false);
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

test('names the states, and the marks one press away', async ({ page }) => {
  await StageDriver.open(page, BOARD);
  const legend = page.getByRole('list', { name: 'Legend' });
  await expect(legend.getByRole('listitem')).toHaveText([
    'Life',
    'Infected',
    'On break',
    'Newborn',
    'Joining',
    'Marks',
  ]);
  await legend.getByRole('button', { name: 'Marks' }).click();
  await expect(page.getByRole('dialog')).toContainText(/Direction.*Trail.*Blocked.*Forecast/s);
});

test('draws a trail behind a body that a link opens in mid-run @both', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...BOARD, script: [{ step: 8 }] });
  const hasTrail = (colors: string[]) => colors.some((color) => /^#[b-f].[a-d].[34].$/.test(color));
  await expect
    .poll(async () => (await stage.colorsAround(0.3, [16, 5], [24, 5])).map(hasTrail))
    .toEqual([true, false]);
});

test('shows compasses once it is zoomed in', async ({ page }) => {
  const stage = await StageDriver.open(page, { ...BOARD, size: 120 });
  const colorsInSite = async () => (await stage.colorsAround(0.2, [11, 15]))[0];
  await expect.poll(colorsInSite).toEqual([COLORS.cyan]);
  await stage.press('n', 'n', '+', '+', '+', '+', '+', 'Escape');
  await expect.poll(colorsInSite).toContain(faded(COLORS.cyan, 0.14));
});

for (const [reducedMotion, glides] of [
  ['no-preference', true],
  ['reduce', false],
] as const) {
  /** A moment into the first Step, on a clock that the test moves. */
  const startStep = async (page: Page, board: object, milliseconds: number) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const stage = await StageDriver.open(page, board);
    // A frame that was still on its way would wait for the stopped clock, and the Step's frame behind it.
    for (const [key, generation] of Object.entries({ s: 1, b: 0 })) {
      await stage.press(key);
      await expect(page.getByTestId('status')).toContainText(`generation ${generation}`);
    }
    await page.clock.pauseAt(Date.now() + 600_000);
    stage.drawn = async () => {};
    await page.clock.runFor(50);
    await stage.press('s');
    await expect(page.getByTestId('status')).toContainText('generation 1');
    await page.clock.runFor(milliseconds);
    return stage;
  };

  test(`a body ${glides ? 'glides' : 'jumps, with reduced motion,'} to its next site`, async ({ page }) => {
    const stage = await startStep(page, BOARD, 60);
    expect(await stage.shows([9.9, 5], COLORS.cyan)).toBe(glides);
    await page.clock.runFor(400);
    expect([await stage.shows([9.9, 5], COLORS.cyan), await stage.shows([12, 5], COLORS.cyan)]).toEqual([
      false,
      true,
    ]);
  });

  test(`a fever ${glides ? 'spreads' : 'shows at once, with reduced motion,'} along its cluster`, async ({
    page,
  }) => {
    const organisms = Array.from({ length: 10 }, (_, at) => ({
      x: 10 + at,
      y: 9,
      heading: at % 2 ? EAST : WEST,
      infection: at ? 0 : 9,
    }));
    const stage = await startStep(page, { ...BOARD, organisms }, 100);
    expect(await stage.colorsAt([19, 9])).toEqual([glides ? COLORS.lime : COLORS.cyan]);
    await page.clock.runFor(1000);
    expect(await stage.colorsAt([19, 9])).toEqual([COLORS.cyan]);
  });
}

test('asks for no screen frames while paused and still @both', async ({ page }) => {
  const stage = await StageDriver.open(page, BOARD);
  await stage.press('s');
  await stage.expectMarks([[12, 4.5], COLORS.pale]);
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

test('keeps its renderer while textures come and go @both', async ({ page }, { project }) => {
  const stage = await StageDriver.open(page, { size: 64, soup: { density: 0.1 } }, { speed: 20 });
  await stage.press('p', 'n', '+', '+', '+', '0');
  await expect(page.getByTestId('status')).toContainText(/generation ([4-9]\d|\d{3})/);
  await stage.press('+', '+', '+', '+', '+', '0', 'p');
  await stage.drawn();
  await expect(page.locator('[data-renderer]')).toHaveAttribute('data-renderer', project.name);
});

test.describe('when a renderer fails', () => {
  for (const [name, size] of [
    ['cells', 40],
    ['dots', 400],
  ] as const) {
    test(`a lost WebGL context gives way to Canvas, with the same ${name} @webgl`, async ({ page }) => {
      await StageDriver.open(page, { ...BOARD, size, script: [{ step: 3 }] }, { selection: [13, 5] });
      const picture = async () => decode(await page.locator('.stage-field').screenshot()).data;
      await expect(page.locator('[data-renderer=webgl]')).toBeVisible();
      const before = await picture();
      await page
        .locator('.stage canvas')
        .first()
        .evaluate((canvas: HTMLCanvasElement) =>
          canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!.loseContext(),
        );
      await expect(page.locator('[data-renderer=canvas]')).toBeVisible();
      const after = await picture();
      // The two round a glow a little differently.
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

  test('after each reset of the GPU, the field, the plot and thumbnails are as they were @webgl', async ({
    page,
    browser,
  }) => {
    const stage = await StageDriver.open(page, { ...BOARD, script: [{ step: 3 }] });
    const session = await browser.newBrowserCDPSession();
    const looksOf = async (selector: string) =>
      decode(await page.locator(selector).first().screenshot()).data;
    const looksAfterReset = async (selectors: string[]) => {
      const before = [];
      for (const selector of selectors) before.push(await looksOf(selector));
      const reset = page.evaluate(
        () => new Promise((resolve) => addEventListener('contextrestored', resolve, true)),
      );
      await stage.drawn();
      await session.send('Browser.crashGpuProcess');
      await reset;
      for (const [at, selector] of selectors.entries())
        await expect
          .poll(
            async () =>
              (await looksOf(selector)).filter((value, byte) => Math.abs(value - before[at][byte]) > 6)
                .length,
            selector,
          )
          .toBe(0);
    };
    await looksAfterReset(['.stage-field', '.chart']);
    await page.getByRole('button', { name: 'Collection' }).click();
    // It fades in once it is drawn.
    await expect(page.locator('.preset-thumbnail.drawn').first()).toHaveCSS('opacity', '1');
    await looksAfterReset(['.preset-thumbnail']);
    await stage.press('Escape', 's');
    await stage.expectColors([[15, 5], COLORS.cyan]);
  });

  for (const way of ['by itself', 'at a press']) {
    test(`with none left, the page gives both causes, keeps the run, and tries again ${way}`, async ({
      page,
    }) => {
      const stage = await StageDriver.open(page, BOARD);
      const mend = await page.evaluateHandle((hasTimers) => {
        const { prototype } = CanvasRenderingContext2D;
        const working = Object.getOwnPropertyDescriptor(prototype, 'putImageData')!;
        prototype.putImageData = () => {
          throw new Error('Out of memory.');
        };
        if (!hasTimers) Object.assign(window, { setTimeout: () => 0 });
        return () => void Object.defineProperty(prototype, 'putImageData', working);
      }, way === 'by itself');
      await stage.press('s');
      await expect(page.getByRole('alert')).toContainText(
        /cannot be drawn.*intact.*no WebGL.*Out of memory/s,
      );
      await mend.evaluate((run) => run());
      if (way === 'at a press') await stage.button('Try again').click();
      await stage.expectColors([[12, 5], COLORS.cyan]);
      await expect(page.getByRole('alert')).toBeHidden();
    });
  }
});
