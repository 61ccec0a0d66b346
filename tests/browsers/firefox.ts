import puppeteer, { type KeyInput } from 'puppeteer-core';
import { requireProgram, type Launch } from './browser.ts';

/** Puppeteer's own preferences turn off updates, telemetry, safe browsing and the captive portal check. */
const QUIET = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/** Playwright drives only its own build of Firefox, so this is Puppeteer, over WebDriver BiDi. */
export const launchFirefox: Launch = async ({ hostname, port }) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: requireProgram('firefox-esr', 'firefox-esr', 'firefox'),
    defaultViewport: { width: 1280, height: 720 },
    timeout: 120_000,
    // Without this a release build ignores `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
    extraPrefsFirefox: {
      ...QUIET,
      'network.proxy.type': 1,
      'network.proxy.http': hostname,
      'network.proxy.http_port': Number(port),
      'network.proxy.ssl': hostname,
      'network.proxy.ssl_port': Number(port),
    },
  });
  const [page] = await browser.pages();
  return {
    visit: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async drag(first, ...rest) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const position of rest) await page.mouse.move(...position);
      await page.mouse.up();
    },
    async chord(...keys) {
      for (const key of keys) await page.keyboard.down(key as KeyInput);
      for (const key of keys.toReversed()) await page.keyboard.up(key as KeyInput);
    },
    close: () => browser.close(),
  };
};
