import fc from 'fast-check';
import { visit } from 'jsonc-parser';
import { expect, test, vi } from 'vitest';
import { readJson } from '../../src/formats/json.ts';
import { writeSave } from '../../src/formats/save.ts';
import { parseScenario } from '../../src/formats/scenario.ts';

vi.mock('jsonc-parser', { spy: true });

test('sound JSON is read, and a save is written, without the slow pass that names faults', () => {
  vi.mocked(visit).mockClear();
  const awkward = fc.constantFrom('a\\', '":,{[', '\\"', '__proto__');
  const value = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue({ maxDepth: 4 })));
  fc.assert(
    fc.property(value, fc.nat(2), (data, indent) => {
      const text = JSON.stringify(data, null, indent);
      expect(JSON.stringify(readJson(text), null, indent)).toBe(text);
    }),
  );
  writeSave({ scenario: parseScenario({ cells: [[1, 1]] }) });
  expect(visit).not.toHaveBeenCalled();
  expect(() => readJson('{"a": 1, "a": 1}')).toThrow('given twice');
  expect(visit).toHaveBeenCalledOnce();
});

test.each([
  ['{\n  "size": 80,\n}', 'line 3, column 1: JSON allows no comma before }'],
  ['{\r\n"size": 80\r\n"edges": "torus"}', 'line 3, column 1: expected a comma'],
  ['{"cells": [[1, 2],]}', 'column 19: JSON allows no comma before ]'],
  ['{size: 80}', 'column 2: "size" is not a number, true, false or null; keys and text need double quotes'],
  ["{'size': 80}", 'column 2: text needs straight double quotes'],
  ['{“size”: 80}', 'column 2: text needs straight double quotes'],
  ['{"size":\u00a080}', 'column 9: there is an invisible character, U+00A0'],
  ['{"size": 80 // small\n}', 'column 13: JSON allows no comments'],
  ['{"name": "Rafts}', 'the closing quote is missing'],
  ['{"script": [{"step": 1}', 'the text ends too soon'],
  ['{} {}', 'column 4: there is more text after the end'],
  ['{"rules": {"break": 1, "\\u0062reak": 2}}', 'column 24: the key "break" is given twice'],
  ['['.repeat(1_000_000), 'column 33: it is past the limit of 32 levels'],
])('broken JSON %# is refused with its place and cause', (text, words) => {
  expect(() => readJson(text)).toThrow(words);
});

test.each([
  ['10,000,000 values', () => `[${'0,'.repeat(10_000_000)}0]`],
  ['1,500,000 objects', () => `[${'{},'.repeat(1_500_000)}{}]`],
  ['2,000,000 backslashes', () => JSON.stringify('\n'.repeat(2_000_001))],
  ['100 keys in one object', () => `{${Array.from({ length: 101 }, (_, key) => `"${key}": 0`).join()}}`],
])('JSON past the limit of %s is refused', (limit, text) => {
  expect(() => readJson(text())).toThrow(`past the limit of ${limit}`);
});

test('marks inside text count for nothing', () => {
  const data = { a: '\\"a": [{'.repeat(200), 'a\\': 1 };
  expect(readJson(JSON.stringify(data))).toEqual(data);
});

test('a missing quote is not mistaken for a repeated key', () => {
  expect(() => readJson('{"a": 1, "a\n: 2, "a": 3}')).toThrow(
    'line 1, column 10: the closing quote is missing',
  );
});

test('the same key may stand in different objects', () => {
  expect(readJson('\uFEFF{"a": {"a": 1}, "b": [{"a": 2}, {"a": 3}]}')).toEqual({
    a: { a: 1 },
    b: [{ a: 2 }, { a: 3 }],
  });
});
