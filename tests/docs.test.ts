import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
/** npm adds the README by itself. */
const PACKED = ['README.md', ...JSON.parse(readFileSync('package.json', 'utf8')).files];

const anchorsOf = (page: string) =>
  Array.from(readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere, in the package too', (page) => {
  const broken = [
    ...readFileSync(page, 'utf8').matchAll(/(?:\]\(|<img src=")(?!https?:)([^)#"]*)#?([^)"]*)/g),
  ].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    const isPacked = existsSync(target) && PACKED.includes(target.split(sep)[0]);
    return !isPacked || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
