import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { requireProgram, type Launch } from './browser.ts';

/** WebDriver's codes for the keys that type nothing. */
const KEYS = { Control: '\uE009', Tab: '\uE004' };

/** On a busy machine the driver may never answer for its new browser. No page is open by then, so a second start hides no fault of the game's. */
export const launchWebKit: Launch = (proxy) =>
  startWebKit(proxy).catch((error) => {
    if (error.cause?.name !== 'TimeoutError') throw error;
    return startWebKit(proxy);
  });

/** WebKitGTK's MiniBrowser on a virtual screen, over plain WebDriver. It has no services of its own to turn off. */
const startWebKit: Launch = async (proxy) => {
  const [xvfb, webDriver] = [
    requireProgram('xvfb', 'Xvfb'),
    requireProgram('webkit2gtk-driver', 'WebKitWebDriver'),
  ];
  const home = mkdtempSync(join(tmpdir(), 'shared-fever-webkit-'));
  const port = await freePort();
  // Without -noreset it restarts whenever it has no client, and turns away whoever comes just then.
  const screen = spawn(
    xvfb,
    ['-displayfd', '1', '-noreset', '-screen', '0', '1400x900x24', '-nolisten', 'tcp'],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [display] = await once(screen.stdout, 'data');
  const driver = spawn(webDriver, [`--port=${port}`], {
    // The C locale is the one that breaks libraries.
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(display).trim()}`,
      LC_ALL: 'C',
      NO_AT_BRIDGE: '1',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let complaints = '';
  driver.stderr.on('data', (chunk) => (complaints += chunk));
  const stop = async () => {
    for (const child of [driver, screen]) await end(child);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };

  const call = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session = '';
  const send = (command: string, body = {}) => call('POST', `${session}/${command}`, body);
  try {
    await vi.waitFor(() => call('GET', 'status'), { timeout: 60_000 });
    const alwaysMatch = {
      proxy: { proxyType: 'manual', httpProxy: proxy.host, sslProxy: proxy.host, noProxy: [proxy.hostname] },
    };
    session = `session/${(await call('POST', 'session', { capabilities: { alwaysMatch } })).sessionId}`;
    await send('window/rect', { width: 1280, height: 800 });
  } catch (error) {
    await stop();
    throw new Error(`WebKit did not start. ${complaints}`, { cause: error });
  }

  const act = (type: string, actions: object[]) =>
    send('actions', { actions: [{ id: type, type, actions }] });
  return {
    visit: (url) => send('url', { url }),
    reload: () => send('refresh'),
    evaluate: (expression) => send('execute/sync', { script: `return (${expression})`, args: [] }),
    drag(...path) {
      const [first, ...rest] = path.map(([x, y]) => ({ type: 'pointerMove', x, y }));
      return act('pointer', [
        first,
        { type: 'pointerDown', button: 0 },
        ...rest,
        { type: 'pointerUp', button: 0 },
      ]);
    },
    chord(...keys) {
      const strokes = (type: string) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
      return act('key', [...strokes('keyDown'), ...strokes('keyUp').reverse()]);
    },
    close: () => call('DELETE', session).finally(stop),
  };
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function end(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}
