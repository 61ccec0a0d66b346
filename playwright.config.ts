import { defineConfig } from '@playwright/test';
import { chromiumPath, QUIET_FLAGS } from './tests/browser/support/chromium.ts';
import { DESKTOP } from './tests/browser/support/screens.ts';

// Below the range from which the system hands out ports to outgoing connections.
const port = process.env.PORT ?? '17311';
const baseURL = `http://127.0.0.1:${port}/`;
// DEV=1 tests the sources as they are; otherwise the last build is tested.
const server = process.env.DEV ? 'vite --config tests/browser/support/dev-server.config.ts' : 'vite preview';
// The shell opens a page with no window round it, for little more than half the work.
const executablePath = chromiumPath('chromium-headless-shell');

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  // Each worker has a browser and so a clipboard of its own, and each test a profile.
  workers: 2,
  fullyParallel: true,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hangs: speed is judged in benchmarks.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { baseURL, ...DESKTOP, screenshot: 'only-on-failure' },
  webServer: {
    command: `npx ${server} --host 127.0.0.1 --port ${port} --strictPort`,
    port: Number(port),
    timeout: 120_000,
    // Killed outright, Vite leaves a lock behind, which can refuse the next run.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
  projects: [
    {
      name: 'canvas',
      grepInvert: /@webgl/,
      use: {
        launchOptions: { executablePath, args: [...QUIET_FLAGS, '--disable-gpu', '--disable-3d-apis'] },
      },
    },
    {
      name: 'webgl',
      grep: /@both|@webgl/,
      use: { launchOptions: { executablePath, args: [...QUIET_FLAGS, '--enable-unsafe-swiftshader'] } },
    },
  ],
});
