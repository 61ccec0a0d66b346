import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { openBytes, openText } from '../../src/formats/open.ts';
import { writeRle } from '../../src/formats/patterns/write-rle.ts';
import { writeSave } from '../../src/formats/save.ts';
import { BUSY } from './runs.ts';

const LINK = writeLink({ scenario: BUSY });

test.each([
  ['scenario', '\uFEFF \n{ "size": 80 }'],
  ['scenario', '```json\r\n{ "size": 80 }\r\n```\r\n'],
  ['link', `\`\`\`${LINK}\`\`\``],
  ['save', writeSave({ scenario: BUSY })],
  ['link', `https://example.org/fever/${LINK}\n`],
  ['pattern', 'x = 3, y = 1\n3o!'],
  ['pattern', `#C Seen at https://example.org/${LINK}\n3o!`],
  ['pattern', '.O\n..O\nOOO'],
])('a %s is known by its content, gzipped or not', (kind, text) => {
  expect(openBytes(Buffer.from(text)).kind).toBe(kind);
  expect(openBytes(gzipSync(text)).kind).toBe(kind);
});

test.each([
  ['', 'it is empty'],
  ['[1, 2]', 'expected an object'],
  ['[M2] (golly 4.2)', 'macrocell'],
  ['{\\rtf1 3o!}', 'rich text'],
  ['// mine\n{}', 'JSON allows no comments'],
  ['https://example.org/fever/#ru', 'cut short'],
  ['{"generation": 5, "script": [{"step": 4}]}', 'generation: 5 is past the end of the script, at 4'],
])('%j is refused with its cause', (text, words) => {
  expect(() => openText(text)).toThrow(words);
});

test('a pattern is centered, and takes the rule, name and comments of its file', () => {
  const { scenario } = openText('#N Bar\n#C Short.\nx = 3, y = 1, rule = 23/36\n3o!').recording;
  expect(scenario).toMatchObject({
    name: 'Bar',
    description: 'Short.',
    size: 120,
    rules: { life: 'B36/S23' },
  });
  expect(scenario.cells).toEqual([
    [59, 60],
    [60, 60],
    [61, 60],
  ]);
});

test.each([
  [90, 120],
  [91, 160],
  [121, 256],
  [300, 512],
  [385, 1024],
  [1024, 1024],
])('a pattern %i wide gets a field of %i', (width, size) => {
  const { scenario } = openText(`${width}o!`).recording;
  expect([scenario.size, scenario.cells.length]).toEqual([size, width]);
});

test('exported RLE opens on the same grid, in the same place', () => {
  const field = {
    size: 31,
    edges: 'bounded',
    cells: [
      [0, 2],
      [30, 2],
      [7, 30],
    ],
  };
  expect(openText(writeRle({ ...field, life: 'B3/S23' })).recording.scenario).toMatchObject(field);
});

test('a pattern with an endless name and comments makes a save that opens', () => {
  const { recording } = openText(`#N ${'😀'.repeat(300)}\n${`#C ${'x'.repeat(900)}\n`.repeat(40)}3o!`);
  expect(openText(writeSave(recording)).recording).toEqual(recording);
});
