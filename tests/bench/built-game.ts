import { chromium, type Browser } from '@playwright/test';
import { preview } from 'vite';
import { chromiumPath, QUIET_FLAGS } from '../browser/support/chromium.ts';

/** Serves the last build, and lends a Chromium that draws with the Canvas renderer. */
export async function withBuiltGame<Result>(
  use: (browser: Browser, address: string) => Promise<Result>,
  { headers = {}, flags = [] }: { headers?: Record<string, string>; flags?: string[] } = {},
): Promise<Result> {
  const server = await preview({ logLevel: 'silent', preview: { host: '127.0.0.1', port: 0, headers } });
  const args = [...QUIET_FLAGS, '--disable-gpu', '--disable-3d-apis', ...flags];
  const browser = await chromium.launch({ executablePath: chromiumPath(), args });
  try {
    return await use(browser, server.resolvedUrls!.local[0]);
  } finally {
    await browser.close();
    await server.close();
  }
}
