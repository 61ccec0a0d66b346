import type { Page } from '@playwright/test';

/** From the next load no long timer fires, so that a notice is there however late the test looks and gone only if it was withdrawn. */
export function keepNotices(page: Page) {
  return page.addInitScript(() => {
    const start = setTimeout;
    window.setTimeout = (run, wait, ...rest) => (wait >= 5000 ? 0 : start(run, wait, ...rest));
  });
}
