/** The source's import graph, read with the bundler's own parser. */
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parseSync } from 'vite';

export interface Import {
  /** A package by name, or one of the project's files by its path from the root. */
  readonly target: string;
  /** What it takes at run time; `*` for everything. Empty if it takes only types. */
  readonly values: readonly string[];
}

export const SOURCES: readonly string[] = ['src', 'systems']
  .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((name) => `${top}/${name}`))
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'));

export const IMPORTS: ReadonlyMap<string, readonly Import[]> = new Map(
  SOURCES.map((path) => [path, importsOf(path)]),
);

function importsOf(path: string): Import[] {
  const text = readFileSync(path, 'utf8');
  const { staticImports, staticExports, dynamicImports } = parseSync(path, text).module;
  const valuesOf = (entries) =>
    entries.filter(({ isType }) => !isType).map(({ importName }) => importName.name ?? '*');
  const found = [
    ...staticImports.map(({ moduleRequest, entries }) => [
      moduleRequest.value,
      entries.length > 0 ? valuesOf(entries) : ['*'],
    ]),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap((entry) => (entry.moduleRequest ? [[entry.moduleRequest.value, valuesOf([entry])]] : [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => [text.slice(start + 1, end - 1), ['*']]),
  ] as [string, string[]][];
  return found.map(([name, values]) => ({
    target: name.startsWith('.') ? posix.join(posix.dirname(path), name) : name,
    values,
  }));
}

/** Every file that runs when `entries` do, each with the chain of imports that leads to it. A worker runs apart. */
export function reachedFrom(entries: readonly string[]): Map<string, string[]> {
  const chains = new Map(entries.map((path) => [path, [path]]));
  for (const [path, chain] of chains) {
    for (const { target, values } of IMPORTS.get(path) ?? [])
      if (values.length > 0 && IMPORTS.has(target) && !chains.has(target))
        chains.set(target, [...chain, target]);
  }
  return chains;
}
