import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { findProgram } from '../../support/programs.ts';

/** Keeps the browser from calling anything but the page under test. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-sync',
  '--no-pings',
];

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium to test in: the CHROMIUM setting, a `preferred` or other one on PATH, or else one that this installs. */
export function chromiumPath(...preferred: string[]): string {
  const setting = process.env.CHROMIUM;
  if (!setting) return installedChromium(...preferred) ?? installChromium();
  const path = findProgram(setting);
  if (!path) throw new Error(`CHROMIUM is set to ${setting}, which is not a program.`);
  return path;
}

function installedChromium(...preferred: string[]): string | undefined {
  return [...preferred, ...NAMES, chromium.executablePath()].map(findProgram).find(Boolean);
}

function installChromium(): string {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version') && !isUbuntu()) {
    console.warn("No Chromium found: installing Debian's chromium package.");
    run('apt-get', ['update']);
    run('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium']);
  } else {
    console.warn("No Chromium found: downloading Playwright's.");
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  }
  const path = installedChromium();
  if (!path) throw new Error('Chromium could not be installed. Set CHROMIUM to the path of one.');
  return path;
}

/** Ubuntu has /etc/debian_version too, but its chromium package is only a pointer to a snap. */
function isUbuntu(): boolean {
  return /^ID=ubuntu$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function run(program: string, parameters: string[]): void {
  execFileSync(program, parameters, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
