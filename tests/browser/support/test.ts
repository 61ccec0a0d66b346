import { expect, test as base } from '@playwright/test';
import { delayMessages } from './late-messages.ts';

export { expect };
export { expectAccessible } from './axe.ts';
export { DESKTOP, PHONE, WIDE_DESKTOP } from './screens.ts';

export interface PageErrors {
  /** Declares an error that this test provokes. The test fails unless it appears. */
  expect(pattern: RegExp): void;
  /** Declares an error that the browser may or may not report. */
  allow(pattern: RegExp): void;
}

/** Playwright's `test`, which also fails on any console error or uncaught error in any of its pages. */
export const test = base.extend<{ errors: PageErrors }>({
  errors: [
    async ({ context }, use) => {
      if (process.env.LATE) await delayMessages(context, Number(process.env.LATE));
      const seen: string[] = [];
      const expected: RegExp[] = [];
      const allowed: RegExp[] = [];
      context.on('weberror', (event) => seen.push(event.error().stack ?? event.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error') seen.push(`${message.text()} (${message.location().url})`);
      });

      await use({ expect: (pattern) => expected.push(pattern), allow: (pattern) => allowed.push(pattern) });

      const declared = [...expected, ...allowed];
      const surprises = seen.filter((text) => !declared.some((pattern) => pattern.test(text)));
      const missing = expected.filter((pattern) => !seen.some((text) => pattern.test(text)));
      expect(surprises, 'errors on the page').toEqual([]);
      expect(missing, 'expected errors that never came').toEqual([]);
    },
    { auto: true },
  ],
});
