import { expect, vi } from 'vitest';
import type { Browser, Position } from './browser.ts';

/** All that these tests know of the layout: accessible names, and two selectors. */
export const NAMES = {
  play: 'Play',
  pause: 'Pause',
  step: 'Step',
  share: 'Share',
  copyLink: 'Copy link',
  more: 'More',
  pictureTab: 'Picture',
  savePng: 'Save PNG',
  saveFile: 'Save file',
  makeGif: 'Make GIF',
  close: 'Close',
  putStampAway: 'Put the stamp away',
  systems: 'Systems',
  nextSystem: 'Next system',
  closeSystems: 'Close Systems',
  events: 'Events',
  nextEvent: 'Next',
  workshop: 'Workshop: write a mod',
  goToFault: 'Go to line 1',
  myRuns: 'My runs',
  exportEverything: 'Export everything',
};
const STATUS = '[data-testid=status]';
const FIELD = '[role=application]';

/** Plays the game in one browser. The functions handed to `run` are run in the page. */
export class Player {
  constructor(readonly browser: Browser) {}

  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.browser.evaluate(`(${String(script)})(...${JSON.stringify(args)})`) as Promise<
      Awaited<Result>
    >;
  }

  /** As a new page, even if only the fragment differs. */
  async open(address: string) {
    await this.browser.visit('about:blank');
    await this.browser.visit(address);
    await expect.poll(() => this.run(() => document.querySelector('[data-renderer]') !== null)).toBe(true);
    // A greeting that left in its own time could move a button between the aim and the press.
    await this.run(() => document.querySelector<HTMLElement>('.notice.plain button:last-of-type')?.click());
  }

  status() {
    return this.run(
      (selector) => document.querySelector(selector)?.textContent?.replace(/\s+/g, ' ') ?? '',
      STATUS,
    );
  }

  async expectStatus(pattern: RegExp) {
    await expect.poll(() => this.status()).toMatch(pattern);
  }

  async expectText(text: string) {
    await expect.poll(() => this.run(() => document.body.innerText)).toContain(text);
  }

  async press(name: string) {
    await this.browser.drag(await this.findButton(name));
  }

  /** The middle of the button of that name, once there is one that nothing covers. */
  findButton(name: string) {
    const find = (wanted: string): Position => {
      for (const button of document.querySelectorAll('button, summary')) {
        if ((button.ariaLabel ?? button.textContent).trim() !== wanted) continue;
        button.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = button.getBoundingClientRect();
        const middle = [Math.round(x + width / 2), Math.round(y + height / 2)] as const;
        if (button.contains(document.elementFromPoint(...middle))) return middle;
      }
      throw new Error(`No button "${wanted}" can be pressed.`);
    };
    return vi.waitFor(() => this.run(find, name), { timeout: 30_000 });
  }

  /** Each point is in CSS pixels from the middle of the field. */
  async drag(...points: Position[]) {
    const [left, top] = await this.run((selector) => {
      const { x, y, width, height } = document.querySelector(selector)!.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    }, FIELD);
    await this.browser.drag(...points.map(([x, y]): Position => [left + x, top + y]));
  }

  /** What Ctrl+V brings. The game is kept from seeing it. */
  async clipboard() {
    await this.run(() => {
      Object.assign(window, { pasted: null });
      const read = (event: ClipboardEvent) => {
        event.stopImmediatePropagation();
        Object.assign(window, { pasted: event.clipboardData!.getData('text/plain') });
      };
      addEventListener('paste', read, { capture: true, once: true });
    });
    await this.browser.chord('Control', 'v');
    await expect.poll(() => this.browser.evaluate('window.pasted')).not.toBeNull();
    return (await this.browser.evaluate('window.pasted')) as string;
  }

  /** The file that a button hands over, caught on its way to the browser, where it could open a dialog. */
  async downloadBy(name: string) {
    await this.run(() => {
      Object.assign(window, { saved: null });
      HTMLAnchorElement.prototype.click = function () {
        const reader = new FileReader();
        reader.onload = () => Object.assign(window, { saved: reader.result });
        void fetch(this.href).then(async (response) => reader.readAsDataURL(await response.blob()));
      };
    });
    await this.press(name);
    await expect.poll(() => this.browser.evaluate('window.saved !== null')).toBe(true);
    return Buffer.from(((await this.browser.evaluate('window.saved')) as string).split(',')[1], 'base64');
  }
}
