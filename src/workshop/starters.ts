/** The sources that a new mod can start from. They are only text, so the page's own thread may load this. */
import template from '../../assets/mod-template.ts?raw';

const files = import.meta.glob<string>(['../../systems/mods/*.ts', '!**/index.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const TEMPLATE: string = template;

/** By name, each stock mod's own file, importing as a user's does. */
export const STOCK_SOURCES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(files).map(([path, source]) => [
    /([\w-]+)\.ts$/.exec(path)![1],
    source.replace("'../calls.ts'", "'shared-fever/engine'"),
  ]),
);
