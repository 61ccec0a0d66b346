import { spawn, type SpawnOptionsWithoutStdio } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';

export interface Served {
  readonly address: string;
  stop(): Promise<void>;
}

/** Starts a command that serves the game, and waits for the address that it prints. */
export async function serve(
  program: string,
  words: string[],
  options: SpawnOptionsWithoutStdio = {},
): Promise<Served> {
  // In a group of its own, so that stopping it also stops what npm started.
  const child = spawn(program, words, { ...options, detached: true });
  const closed = once(child, 'close');
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  const address = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const match = /http:\/\/[\w.]+:\d+\//.exec(stripVTControlCharacters(output));
      if (match) resolve(match[0]);
    });
    closed.then(() => reject(new Error(`It ended without an address: ${output}`)), reject);
  });
  return {
    address,
    async stop() {
      process.kill(-child.pid!, 'SIGINT');
      await closed;
    },
  };
}
