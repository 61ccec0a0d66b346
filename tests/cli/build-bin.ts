import { execFileSync } from 'node:child_process';

/** The tests in this folder drive the real bin and the game that it serves, so they must not be older than the sources. */
export function setup() {
  const npmTestHasJustBuilt = process.env.npm_lifecycle_event === 'test';
  if (npmTestHasJustBuilt) return;
  // Vitest's own setting would leave a build for development in dist.
  const env = { ...process.env, NODE_ENV: undefined };
  for (const script of ['build:node', 'build:web']) execFileSync('npm', ['run', script], { env });
}
