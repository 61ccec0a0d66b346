import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';

export const BIN = resolve('dist/node/shared-fever.js');

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built command to its end. `input` goes to standard input, as JSON unless it is text or bytes. */
export function fever(words: string[], input: unknown = '', cwd?: string): Outcome {
  const raw = typeof input === 'string' || input instanceof Uint8Array ? input : JSON.stringify(input);
  return spawnSync(process.execPath, [BIN, ...words], {
    input: raw,
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
}

/** Starts the command, for tests that act while it runs. `ended` gives its status and standard error. */
export function startFever(words: string[], cwd?: string) {
  const child = spawn(process.execPath, [BIN, ...words], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, stderr }));
  return { child, ended, stdout: () => text(child.stdout) };
}

/** What `run --json` prints for an input. */
export function runJson(input: unknown, ...flags: string[]) {
  return jsonOf(fever(['run', '-', '--json', ...flags], input));
}

export function jsonOf({ status, stdout, stderr }: Outcome) {
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Checks that the command refused with one line and nothing else, and returns that line. */
export function refusalOf({ status, stdout, stderr }: Outcome): string {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^shared-fever: (?!Unexpected)[^\n]+\n$/);
  return stderr.slice('shared-fever: '.length, -1);
}

/** A folder that holds these files, and is removed after the test. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'shared-fever-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
