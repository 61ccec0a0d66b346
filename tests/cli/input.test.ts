import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/formats/limits.ts';
import { writeLink } from '../../src/formats/link.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { fever, jsonOf, refusalOf, runJson, scratch, startFever } from './support.ts';

const SOUP = { size: 16, soup: {}, script: [{ step: 5 }, { paint: [0, 0] }, { step: 5 }] };
const LINK = `https://example.org/game/${writeLink({ scenario: parseScenario(SOUP) })}`;

test('a file, a gzipped file, a link and standard input give the same run', () => {
  const text = JSON.stringify(SOUP);
  const folder = scratch({
    'a.json': text,
    'b.rle': gzipSync(text),
    'run=1': text,
    'link.txt': `${LINK}\r\n`,
  });
  const wanted = runJson(SOUP);
  for (const source of ['a.json', 'b.rle', 'run=1', 'link.txt', LINK]) {
    expect(jsonOf(fever(['run', source, '--json'], '', folder)), source).toEqual(wanted);
  }
});

test('with the fever off, a glider from a pattern file travels one site in four Steps', () => {
  const glider = 'x = 3, y = 3\nbo$2bo$3o!';
  const moved = runJson(glider).organisms.map(({ x, y }) => ({ x: x + 1, y: y + 1 }));
  expect(runJson(glider, '--threshold', 'off', '--steps', '4').organisms).toMatchObject(moved);
});

test('broken JSON, a short link and a plain address each name their cause', () => {
  expect(refusalOf(fever(['run'], '{\n"size": 12\n"edges": 1}'))).toMatch(/line 3/i);
  expect(refusalOf(fever(['run', LINK.slice(0, -20)]))).toMatch(/cut short/);
  expect(refusalOf(fever(['run', 'https://example.org/glider.rle']))).toMatch(/holds no run/);
});

test('a file past the limit is refused by its size', () => {
  const folder = scratch({ 'huge.rle': '' });
  truncateSync(join(folder, 'huge.rle'), LIMITS.fileBytes + 1);
  expect(refusalOf(fever(['run', 'huge.rle'], '', folder))).toMatch(/^huge.rle: .*limit of 64 MB/);
});

test('standard input that never ends is refused at the limit', async () => {
  const { child, ended } = startFever(['run', '-']);
  const spaces = Buffer.alloc(2 ** 20, ' ');
  new Readable({
    read() {
      this.push(spaces);
    },
  })
    .pipe(child.stdin)
    .on('error', () => {});
  expect(await ended).toEqual({
    status: 1,
    stderr: expect.stringMatching(/standard input: .*limit of 64 MB/),
  });
});
