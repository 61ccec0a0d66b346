import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

const PROJECT = ['src', 'systems', 'assets', 'index.html', 'package.json', 'tsconfig.json', 'vite.config.ts'];

/** A copy of the project, with every file and diff in docs/tutorial.md put in. The caller removes it. */
export function followTutorial(): string {
  const folder = mkdtempSync(join(tmpdir(), 'shared-fever-tutorial-'));
  for (const part of PROJECT) cpSync(part, join(folder, part), { recursive: true });
  // Each library is linked by itself, so that the copy's caches are its own.
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync('node_modules').filter(
    (entry) => entry === '.bin' || !entry.startsWith('.'),
  ))
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name), 'junction');
  for (const [, language, name, block] of readFileSync('docs/tutorial.md', 'utf8').matchAll(
    /^```(ts|diff) (\S+)\n(.*?)^```/gms,
  )) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, language === 'ts' ? block : patched(readFileSync(path, 'utf8'), block));
  }
  return folder;
}

function patched(text: string, diff: string): string {
  const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((dropped) =>
    diff.replace(dropped, '').replace(/^./gm, ''),
  );
  if (text.split(before).length !== 2) throw new Error(`The tutorial's diff no longer fits:\n${diff}`);
  return text.replace(before, () => after);
}
