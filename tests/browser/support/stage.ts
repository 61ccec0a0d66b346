import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { writeLink } from '../../../src/formats/link.ts';
import { parseScenario } from '../../../src/formats/scenario.ts';
import type { StoredView } from '../../../src/formats/view.ts';
import { expect } from './test.ts';

/** In sites. A whole number is the middle of that site. */
export type Site = readonly [x: number, y: number];

/** The stage that is showing, as a player meets it: by where its sites are and what color they have. */
export class StageDriver {
  constructor(
    readonly page: Page,
    readonly size: number,
  ) {}

  /** Opens a scenario in the sandbox by a link, and waits until it is drawn. */
  static async open(page: Page, data: object, view?: StoredView) {
    const scenario = parseScenario(data);
    await page.goto(`./${writeLink({ scenario }, view)}`);
    await expect(page.getByTestId('status')).toContainText(`Paused · ${scenario.size} × ${scenario.size}`);
    await expect(page.locator('[data-renderer]')).toBeVisible();
    // The worker's first frame may come before it has heard of the selection.
    if (view?.selection) await expect(page.locator('.inspector .verdict')).toBeAttached();
    const stage = new StageDriver(page, scenario.size);
    await stage.drawn();
    return stage;
  }

  /** Lets what has been asked for so far reach the screen. */
  async drawn() {
    await this.page.evaluate(async () => {
      for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
    });
  }

  async box() {
    await this.drawn();
    return (await this.page.locator('.stage-field:visible').boundingBox())!;
  }

  /** On the page, in CSS pixels. */
  async positionsOf(...sites: Site[]) {
    return this.positionsIn(await this.box(), sites);
  }

  private positionsIn({ x: left, y: top, width }, sites: Site[]) {
    const scale = width / this.size;
    return sites.map(([x, y]) => ({ x: left + (x + 0.5) * scale, y: top + (y + 0.5) * scale }));
  }

  /** With the mouse, in one jump from each site to the next. One site makes a click. */
  async drag(...sites: Site[]) {
    const [first, ...rest] = await this.positionsOf(...sites);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** Each step lists every finger that is down, 50 ms after the last. Positions are taken once, before the camera can move. */
  async touch(...steps: Site[][]) {
    const session = await this.page.context().newCDPSession(this.page);
    const positions = await Promise.all(steps.map((fingers) => this.positionsOf(...fingers)));
    const start = Date.now() / 1000;
    for (const [at, fingers] of [...positions, []].entries()) {
      const landing = fingers.length > (positions[at - 1]?.length ?? 0);
      await session.send('Input.dispatchTouchEvent', {
        type: fingers.length === 0 ? 'touchEnd' : landing ? 'touchStart' : 'touchMove',
        touchPoints: fingers.map((position, id) => ({ ...position, id })),
        // Set here, so that a slow machine does not turn a quick gesture into a slow one.
        timestamp: start + at * 0.05,
      });
      await this.drawn();
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  button(name: string) {
    return this.page
      .locator(':is(.stage, .stage-tools, .stage-camera):visible')
      .getByRole('button', { name, exact: true });
  }

  async expectAlive(count: number) {
    await expect(this.page.getByTestId('status')).toContainText(new RegExp(`(?<![\\d,])${count} alive`));
  }

  /** As `#rrggbb`, from a screenshot: for each site, the colors within `reach` sites of it, commonest first. */
  async colorsAround(reach: number, ...sites: Site[]) {
    const box = await this.box();
    const positions = this.positionsIn(box, sites);
    const radius = (reach * box.width) / this.size;
    const clip = boxAround(positions, radius);
    const { data, width, channels } = decode(await this.page.screenshot({ clip }));
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const pixels = Math.floor(radius * ratio);
    const offsets = Array.from({ length: 2 * pixels + 1 }, (_, at) => at - pixels);
    return positions.map(({ x, y }) => {
      const counts = new Map<string, number>();
      for (const [dx, dy] of offsets.flatMap((across) => offsets.map((down) => [across, down]))) {
        const at =
          channels *
          ((Math.floor((y - clip.y) * ratio) + dy) * width + Math.floor((x - clip.x) * ratio) + dx);
        const color = `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
        counts.set(color, (counts.get(color) ?? 0) + 1);
      }
      return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
    });
  }

  /** The color of each site's fill, whatever compass is drawn on it. */
  async colorsAt(...sites: Site[]) {
    return (await this.colorsAround(0.36, ...sites)).map(([commonest]) => commonest);
  }

  /** Whether a color shows anywhere in a site, or across the edge between two. */
  async shows(site: Site, color: string) {
    return (await this.colorsAround(0.3, site))[0].includes(color);
  }

  async expectMarks(...expected: [site: Site, color: string][]) {
    for (const [site, color] of expected)
      await expect.poll(() => this.shows(site, color), `${color} at ${site.join()}`).toBe(true);
  }

  async expectColors(...expected: [site: Site, color: string][]) {
    const sites = expected.map(([site]) => site);
    await expect.poll(() => this.colorsAt(...sites)).toEqual(expected.map(([, color]) => color));
  }
}

/** The whole pixels within `radius` of any of the positions. A screenshot costs by its area. */
function boxAround(positions: { x: number; y: number }[], radius: number) {
  const [[x, width], [y, height]] = (['x', 'y'] as const).map((axis) => {
    const values = positions.map((position) => position[axis]);
    const start = Math.max(0, Math.floor(Math.min(...values) - radius));
    return [start, Math.ceil(Math.max(...values) + radius) + 1 - start];
  });
  return { x, y, width, height };
}
