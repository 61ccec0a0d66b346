import { expect, test } from 'vitest';
import { csvRow } from '../../src/formats/csv.ts';

test('numbers stay numbers, even negative ones, and null is an empty cell', () => {
  expect(csvRow([1, -2, 0.5, null, true, 'B3/S23'])).toBe('1,-2,0.5,,true,B3/S23\n');
});

test.each([
  ['a,b', '"a,b"'],
  ['say "hi"', '"say ""hi"""'],
  ['two\nlines', '"two\nlines"'],
  ['a;=1+1', '"a;=1+1"'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1', "' =1"],
  ['\t=1', '"\'\t=1"'],
  ['=A("x")', '"\'=A(""x"")"'],
])('the text %j is written as %j', (text, cell) => {
  expect(csvRow([text])).toBe(`${cell}\n`);
});
