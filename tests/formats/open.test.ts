import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { openBytes, openText } from '../../src/formats/open.ts';
import { writeRle } from '../../src/formats/patterns/write-rle.ts';
import { writeSave } from '../../src/formats/save.ts';
import { FILE_JOBS } from '../../src/workers/file-jobs.ts';
import reports from '../cases/reports.json';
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
  ['{"sise": 80}', 'sise: unknown key; use'],
  ['{"size": 80, "seed": 2}', 'seed: unknown key; use'],
  ['{\\rtf1 3o!}', 'rich text'],
  ['// mine\n{}', 'JSON allows no comments'],
  ['https://example.org/fever/#ru', 'cut short'],
  ['{"generation": 5, "script": [{"step": 4}]}', 'generation: 5 is past the end of the script, at 4'],
])('%j is refused with its cause', (text, words) => {
  expect(() => openText(text)).toThrow(words);
});

test.each([
  ['a package.json', '{"name": "app", "version": "1.0.0", "scripts": {}}'],
  ['a package.json with little in it', '{"name": "app", "private": true}'],
  ['settings that share a key with scenarios', '{"root": true, "env": {}, "rules": {}}'],
  ['settings with a version number', '{"version": 2, "builds": []}'],
  ['a list of numbers', '[1, 2]'],
  ['a list of pairs', '[\n  [1, 2],\n  [3, 4]\n]'],
  ['an empty list', '[]'],
  ['a list of scenarios', '[\n  {"size": 9}\n]'],
  ['a fenced list of scenarios', 'Two:\n```json\n[\n  {\n    "size": 9\n  }\n]\n```'],
  ['a PNG', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'],
  ['an SVG', '<svg>\n.O.\n</svg>'],
  ['a Word document', 'PK\x03\x04\x14\0[Content_Types].xml'],
])('%s is told that it is neither a save nor a pattern, with no advice', (_, text) => {
  expect(() => openBytes(Buffer.from(text, 'latin1'))).toThrow(
    /^This is neither a save nor a pattern[^.]*\.$/,
  );
});

test.each(reports)('the report of $name', ({ text, expect: { refusal, cells, life, notice = false } }) => {
  if (refusal) return expect(() => openText(text)).toThrow(refusal);
  const opened = openText(text);
  expect(opened.pattern).toMatchObject({ cells, life });
  expect(opened.notice !== undefined).toBe(notice);
});

test.each([
  '[[Blinker]] from the wiki\n3o!',
  '[1] A blinker\nx = 3, y = 1\n3o!',
  '{| class="wikitable"\n|-\nx = 3, y = 1\n3o!\n|}',
  '{{LV:Viewer|\n.OOO.\n}}',
  '{{LV:Viewer|3o!}}',
  '{{EmbedViewer\n|rle = 3o!\n|position = center\n}}',
  '{Blinker}\n3o!',
  '// A blinker\nx = 3, y = 1\n3o!',
  'https://catagolue.hatsya.com/object/xp2_7/b3s23',
])('%j is a pattern, however it starts', (text) => {
  expect(openText(text).pattern?.cells).toHaveLength(3);
});

test('a pattern for a grid that no field has is refused as a run, and taken as a stamp', () => {
  const text = '#CXRLE Pos=30,0\nx = 60, y = 1, rule = B36/S23:T72,48\n60o!';
  expect(() => openText(text)).toThrow('not square');
  const { pattern, notice } = openText(text, { asStamp: true });
  expect(pattern).toMatchObject({ width: 60, life: 'B36/S23' });
  expect(notice).toContain('"T72,48" is not square');
  expect(openText('x = 3, y = 1, rule = Life:P9\n3o!', { asStamp: true }).pattern?.size).toBe(9);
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

test('only the page refuses JSON that asks for nothing', () => {
  for (const bare of ['{}', '{"name": "my-app", "description": "todo"}', '{"cells": []}']) {
    expect(openText(bare).kind).toBe('scenario');
    expect(() => FILE_JOBS.openText(bare)).toThrow('nothing to run');
  }
  const emptySave = writeSave(openText('{}').recording);
  for (const text of ['{"size": 17}', '{"rules": {"break": 5}}', '{"soup": {}}', emptySave])
    expect(FILE_JOBS.openText(text)).toEqual(openText(text));
});

test.each([
  '{"name": "app", "version": 3, "lockfileVersion": 3, "requires": true, "packages": {}}',
  '{"version": 3, "sources": [], "mappings": ""}',
  '{"version": 8, "shell": {}}',
  '{"version": 4, "script": "build.sh", "stages": []}',
])("another program's JSON is not taken for a newer save: %s", (text) => {
  expect(() => openText(text)).toThrow(/^This is neither a save nor a pattern/);
});
