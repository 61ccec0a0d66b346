import { expect, test } from './support/test.ts';

test('each project has the graphics that it is named for @both', async ({ page }, { project }) => {
  const hasWebGl = await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
  expect(hasWebGl).toBe(project.name === 'webgl');
});

test('errors on the page reach the test', async ({ page, errors }) => {
  errors.expect(/logged on purpose/);
  errors.expect(/thrown on purpose/);
  const thrown = page.waitForEvent('pageerror');
  await page.setContent(
    '<script>console.error("logged on purpose"); throw new Error("thrown on purpose");</script>',
  );
  await thrown;
});
