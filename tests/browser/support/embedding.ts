import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { FrameLocator } from '@playwright/test';
import { openShare, press } from './sharing.ts';
import { test as base } from './test.ts';

/** `host(html)` shows that HTML as a page of another origin, and gives its frames. */
export const test = base.extend<{ host: (body: string) => Promise<FrameLocator[]> }>({
  host: async ({ page }, use) => {
    const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
    let html = '';
    const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(html));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(async (body) => {
      html = head + body;
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      return (await page.locator('iframe').all()).map((frame) => frame.contentFrame());
    });
    server.close();
  },
});

export const generationIn = (frame) => frame.getByTestId('generation');

/** The snippet that Share offers. */
export async function presentEmbed(page, { autoplay = false, loop = null as number[] | null } = {}) {
  const dialog = await openShare(page, 'Embed');
  await dialog.getByRole('switch', { name: 'Autoplay' }).setChecked(autoplay);
  if (loop) {
    await dialog.getByRole('switch', { name: 'Loop' }).check();
    await dialog.getByLabel('From generation').fill(`${loop[0]}`);
    await dialog.getByLabel('to', { exact: true }).fill(`${loop[1]}`);
  }
  const snippet = await dialog.getByLabel('Embed code', { exact: true }).inputValue();
  await press(dialog, 'Close');
  return snippet;
}
