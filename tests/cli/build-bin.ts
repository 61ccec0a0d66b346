import { execFileSync } from 'node:child_process';

/** The tests in this folder drive the real bin, so it must not be older than the sources. */
export function setup() {
  execFileSync('npm', ['run', 'build:node']);
}
