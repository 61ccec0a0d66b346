import { expect } from './test.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const field = (page) => page.locator('.stage-field:visible');
export const surface = (page) => page.locator('.stage-surface:visible');

export async function unfoldEverything(page) {
  const folded = page.locator('details:not([open]) > summary:visible');
  while ((await folded.count()) > 0) await folded.first().click();
}

/** Wholly in the window, with nothing over its middle or its corners. */
export async function expectInSight(part) {
  await expect(part).toBeInViewport({ ratio: 0.99 });
  const covers = () =>
    part.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const own = element.closest('.stage') ?? element;
      return [0.1, 0.5, 0.9]
        .map((share) => document.elementFromPoint(left + width * share, top + height * share))
        .filter((hit) => !own.contains(hit))
        .map((hit) => hit.outerHTML.slice(0, 80));
    });
  await expect.poll(covers).toEqual([]);
}

/** The controls in sight, and the field, that something lies over, or that the notices reach. */
export const covered = (page) =>
  page.evaluate(() => {
    const inSight = (element) => {
      let { left, top, right, bottom } = element.getBoundingClientRect();
      for (let outer = element; !outer.matches('dialog, body');) {
        outer = outer.parentElement;
        if (getComputedStyle(outer).overflowY === 'visible') continue;
        const clip = outer.getBoundingClientRect();
        [left, top] = [Math.max(left, clip.left), Math.max(top, clip.top)];
        [right, bottom] = [Math.min(right, clip.right), Math.min(bottom, clip.bottom)];
      }
      return { left, top, right, bottom };
    };
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const tray = document.querySelector('.notices');
    const news = [...tray.children].map(inSight);
    const parts = (document.querySelector('dialog') ?? document).querySelectorAll(
      'button, a, input, select, textarea, summary, .stage-field',
    );
    return [...parts]
      .filter((part) => {
        const box = inSight(part);
        if (!part.checkVisibility({ visibilityProperty: true }) || !meet(box, box)) return false;
        if (!tray.contains(part) && news.some((notice) => meet(notice, box))) return true;
        const hit = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
        // The maker's form scrolls under its last bar.
        return !(part.closest('.stage') ?? part).contains(hit) && !hit?.closest('.finish');
      })
      .map((part) => part.outerHTML.slice(0, 160));
  });

export const boxesOf = (parts) =>
  parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

export const overflow = (page) =>
  page.evaluate(() => {
    const [root, main] = [document.documentElement, document.querySelector('main')];
    return [
      root.scrollWidth - root.clientWidth,
      root.scrollHeight - root.clientHeight,
      main.scrollWidth - main.clientWidth,
    ];
  });
