import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { chromiumPath } from './chromium.ts';
import { test as base } from './test.ts';

/** A name that the game does not take for this computer's. The browser is told that it is, and to trust it as HTTPS. */
const NAME = 'www.games.test';
const FLAGS = [
  `--host-resolver-rules=MAP ${NAME} 127.0.0.1`,
  '--unsafely-treat-insecure-origin-as-secure=*.games.test',
  '--no-proxy-server',
];

export interface Site {
  readonly origin: string;
  /** What each folder of the site serves, by its path, which has a slash at both ends. */
  readonly folders: Record<string, string>;
  state: 'up' | 'down' | 'silent' | 'failing';
}

/** `test` with a static host of its own, which lets the browser's own cache keep nothing. */
export const test = base.extend<{ site: Site }>({
  launchOptions: [
    // The headless shell ignores the flag that gives the trust.
    ({ launchOptions }, use) =>
      use({ ...launchOptions, executablePath: chromiumPath(), args: [...launchOptions.args!, ...FLAGS] }),
    { scope: 'worker' },
  ],
  async site({ context }, use) {
    const server = createServer((request, response) => {
      if (site.state === 'down') return request.socket.destroy();
      if (site.state === 'silent') return;
      if (site.state === 'failing') return response.writeHead(503).end();
      const path = Object.keys(site.folders).findLast((start) => request.url!.startsWith(start));
      if (!path) return response.writeHead(404).end();
      request.url = request.url!.slice(path.length - 1);
      sirv(site.folders[path], { dev: true })(request, response);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const site: Site = {
      origin: `http://${NAME}:${(server.address() as AddressInfo).port}`,
      folders: {},
      state: 'up',
    };
    await use(site);
    for (const page of context.pages()) await page.close();
    server.close().closeAllConnections();
  },
});
