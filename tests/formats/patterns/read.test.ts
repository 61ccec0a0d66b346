import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/formats/input-error.ts';
import { readPattern } from '../../../src/formats/patterns/read.ts';
import cases from '../../cases/patterns.json';

const GLIDER = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];
const HEADER = 'x = 3, y = 3, rule = B36/S23';
const RUNS = 'bo$2bo$3o!';

/** A macrocell file in which each square is made of the one on the line above. */
function quadtree(leaf: string, topLevel: number, quarters: (number: number) => string) {
  const squares = Array.from({ length: topLevel - 3 }, (_, at) => `${at + 4} ${quarters(at + 1)}`);
  return ['[M2]', leaf, ...squares].join('\n');
}

describe('the pattern cases', () => {
  test.each(cases.filter((each) => !each.expect.refusal))('$name is read', ({ text, expect: expected }) => {
    const { cells, life, size, edges } = readPattern(text);
    expect({ cells, life, size, edges }).toEqual(expected);
  });

  test.each(cases.filter((each) => each.expect.refusal))('$name is refused', ({ text, expect: expected }) => {
    expect(() => readPattern(text)).toThrow(InputError);
    expect(() => readPattern(text)).toThrow(expected.refusal);
  });
});

describe('an untidy file reads as a clean one', () => {
  test.each([
    ['old Mac line ends', `#C note\r${HEADER}\r${RUNS}\r`],
    ['a Markdown fence', `\`\`\`rle\n${HEADER}\n${RUNS}\n\`\`\``],
    ['tags on the same line', `[code]${HEADER}\nbo$2bo$3o[/code]`],
    ['mail quoting', `Ann wrote:\n> ${HEADER}\n> bo$2b\n> o$3o!`],
    ['invisible characters', `x\u00a0=\u00a03, y = 3, rule = B36/S23\nbo$2\u200bbo$3o!`],
    ['capitals', 'X = 3, Y = 3, RULE = B36/S23\nBO$2BO$3O!'],
    ['a wrapped header', `x = 3, y = 3,\nrule = B36/S23\n${RUNS}`],
    ['a header in another order', `y=3 x=3 rule=23/36,\n${RUNS}`],
    ['a spaced rule with cells after it', `x = 3, y = 3, rule = B36 / S23 bo$2bo$ 3o!`],
    ['a title on the header line', `Code: Select all ${HEADER}\n${RUNS}`],
    ['a rule in a #r line', `#r 23/36\n#R -1 -1\nx = 3, y = 3\n${RUNS}`],
    ['other letters for living cells', `${HEADER}\nbx$2by$3o!`],
    ['a margin of dead cells', `${HEADER}\n5000$5001bo$5002bo$5000b3o9000b!`],
    ['marks of a Super rule', 'x = 3, y = 3, rule = B36/S23Super\nHG$2.I$3A!'],
    [
      'a macrocell in quoted mail',
      'See:\n> [M2] (golly 4.2)\n> #R 23/36\n> #G 8\n> .*$..*$***$\n> 4 0 0 0 1\nBye',
    ],
    [
      'a macrocell across four leaves',
      '[M2]\n#R B36/S23\n$$$$$$.......*$\n$$$$$$$*$\n......**$\n*$\n4 1 2 3 4',
    ],
    ['dblife with a rule', '!Rule: B36/S23\n2k14h@!\n12.O\n13.O\n11.3O'],
    ['Life 1.06 with a #P line', '#Life 1.06\n#R 23/36\n1 0\n2 1\n#P 9 9\n0 2\n# the rest\n1 2\n2 2'],
    ['plaintext with a rule', '!Rule: B36/S23\n.O\n..O\nOOO'],
    ['Life 1.05 with overlapping blocks', '#Life 1.05\n#R 23/36\n#P 0 0\n.*\n..*\n\n#P 0 1\n..*\n***'],
    ['Life 1.06 with repeats and commas', '#Life 1.06\n#R 23/36\n2,2\n1\t0\n2 1\n\n0 2\n1 2\n1 2 # again'],
  ])('%s', (_, text) => {
    expect(readPattern(text)).toMatchObject({ cells: GLIDER, width: 3, height: 3, life: 'B36/S23' });
  });

  test.each([
    ['RLE with a title and no header', `A glider\n${RUNS}`],
    ['RLE wrapped before its first $', 'b\no$2bo$3o!'],
    ['plaintext between sentences', 'My glider\n.O.\n..O\nOOO\n\nFound today.'],
    ['plaintext with spaces for dead cells', ' O\n  O\nOOO'],
    ['plaintext spaced out', '. X .\n. . X\nX X X'],
    ['plaintext whose first row lost its indent', '.o.\n    ..o\n    ooo'],
    ['plaintext with an ellipsis', '..O\n…O\n.OOO'],
    ['plaintext with doubled carriage returns', '.O\r\r\n..O\r\r\nOOO\r\r\n'],
    ['Life 1.05 without its first line', '#P 0 2\n***\n#P 1 0\n*\n.*'],
    ['Life 1.06 without its first line', '1 0\n2 1\n0 2\n1 2\n2 2'],
    ['Life 1.06 far from the origin', GLIDER.map(([x, y]) => `${x - 5e12} ${y + 1023}`).join('\n')],
  ])('%s', (_, text) => {
    expect(readPattern(text)).toMatchObject({ cells: GLIDER, life: null });
  });
});

test.each([
  ['xq4_153', 'B3/S23', '3o$2bo$bo!'],
  ['xp2_7w7x7y07ya1', 'B3/S23', 'o2bo3bo4bo14bo$o2bo3bo4bo$o2bo3bo4bo!'],
  ['xs3_gzz11', 'B3/S23', 'o6$2o!'],
  ['Look: <https://catagolue.hatsya.com/object/xs4_33/b36s23>.', 'B36/S23', '2o$2o!'],
  ['catagolue.appspot.com/object?apgcode=xs4_33&rule=b38s23', 'B38/S23', '2o$2o!'],
  ['xs4_33\nhttps://catagolue.hatsya.com/object/xs4_33/b36s23/C1', 'B36/S23', '2o$2o!'],
  ['! No moves\n3O\n.\n2.O', 'B3/S23', '3o2$2bo!'],
  ['xs4_33\n.O\nOO', null, 'bo$2o!'],
  ['A blinker\n.OOO.', null, '3o!'],
  ['A blinker\n3o!', null, '3o!'],
  ['# Block\n\n**\n**\n\n---', null, '2o$2o!'],
  ['Try this:\n!Name: Blinker\nOOO', null, '3o!'],
  ['***', null, '3o!'],
])('%j is read', (text, life, runs) => {
  expect(readPattern(text)).toMatchObject({ life, cells: readPattern(runs).cells });
});

test('a small pattern in the middle of a very deep macrocell is exact', () => {
  const text = `${quadtree('.*$..*$***$', 199, (n) => `${n} 0 0 0`)}\n200 0 0 0 197`;
  expect(readPattern(text).cells).toEqual(GLIDER);
});

test.each([
  ['Boundary cells', 'x = 3, y = 3, rule = LifeSuper\nFA$2.A$3A!'],
  ['viewer script', `#C [[ ZOOM 4\n#C PASTE 2o! 9 9 ]]\n${RUNS}`],
  ['viewer script', `${RUNS} [[ RLE block\n2o$2o!\nPASTE block 9 9 ]]`],
  [undefined, `${RUNS}\n#C [[ LABEL 0 0 4 "PASTE here" PASTEMODE OR ]] then PASTE it`],
])('what is left out is named: %s (%#)', (words, text) => {
  const { cells, notice } = readPattern(text);
  expect([cells, notice]).toEqual([GLIDER, words && expect.stringContaining(words)]);
});

test.each([
  '!Row\nOOO\n\n!Square\nOO\nOO',
  'Row\n.OOO\n\nSquare\nOO\nOO',
  '```\n.OOO\n```\n\n```\nOO\nOO\n```',
  '[code]OOO[/code]\n[code]OO\nOO[/code]',
  '#Life 1.06\n0 0\n1 0\n#Life 1.06\n5 5',
  '#Life 1.06\n0 0\nAnd another\n5 5',
  '#Life 1.05\n#P 0 0\n**\n#Life 1.05\n#P 5 5\n**',
  '1k@!\n3O\n5k@!\n2O',
  '[M2]\n*$\n[M2]\n**$\n4 1 2 0 0',
  'xs4_33\nxp2_7',
  '3o!\n!Name: Block\nOO\nOO',
  'a = pattern([[\n2o$2o!]])\nb = pattern([[\nbo$3o!]])',
])('two patterns never become one: %j', (text) => {
  expect(() => readPattern(text)).toThrow('second pattern');
});

test.each([
  '',
  'Bob!',
  'Dear Sam,\nxoxo\nxx\n',
  'Love,\nxxx...',
  'Dear Sam,\nxx\nxx',
  'To do:\n*\n*',
  'Best wishes,\nbob',
  'It was so good\nooo!',
  'Flat\n2b',
  'One\n\n* * *\n\nTwo\n\n***\n\nThree',
  '# Title\n\n***',
  '# x y\n1 2\n3 4',
  '1 2\n3 4\nTotal: ten',
  'Let\nx = 5',
])('%j is not taken for cells', (text) => {
  expect(() => readPattern(text)).toThrow('neither a save nor a pattern');
});

test('the name and comments are kept as text', () => {
  expect(readPattern(`#N <b>Glider</b>\n#O Ann\n#C =1+1\n${HEADER}\n${RUNS}\nThe end`)).toMatchObject({
    name: '<b>Glider</b>',
    comments: ['Ann', '=1+1', 'The end'],
  });
  expect(readPattern('!Name: Dot\n!Lonely\nO')).toMatchObject({ name: 'Dot', comments: ['Lonely'] });
});

test('a pattern within the closing comments is passed over with a notice', () => {
  expect(readPattern(`${HEADER}\n${RUNS}\n#C It ends as a block:\nx = 2, y = 2\n2o$2o!`)).toMatchObject({
    cells: GLIDER,
    notice: 'Only the first pattern was read. The file has another at line 4.',
  });
});

describe('the place on a grid follows Golly', () => {
  test.each([
    ['Pos counts from the middle', `#CXRLE Pos=-5,2 Gen=9\nx = 3, y = 3, rule = Life:T11\n${RUNS}`, [0, 7]],
    ['a macrocell counts from its middle', '[M2]\n#R Life:T20\n$$$$$$$*$\n4 0 1 0 0', [10, 10]],
    ['Life 1.06 ignores #P', '#Life 1.06\n#R Life:T20\n#P 5 5\n0 0', [10, 10]],
    ['a header that spans the grid', 'x = 10, y = 10, rule = Life:P10\n2$3bo!', [3, 2]],
    ['a smaller header is centered', `x = 3, y = 3, rule = Life:P10\n${RUNS}`, [4, 4]],
    ['an empty header starts in the corner', `x = 0, y = 0, rule = Life:P10\n${RUNS}`, [0, 0]],
    ['a wrong header gives no place', 'x = 1, y = 1, rule = Life:P10\n9o!', undefined],
    ['Pos without a grid gives no place', `#CXRLE Pos=4,4\n${HEADER}\n${RUNS}`, undefined],
  ])('%s', (_, text, position) => {
    expect(readPattern(text).position).toEqual(position);
  });
});

describe('what cannot be held or is ambiguous is refused', () => {
  test.each([
    ['wider than the largest field', '1025o!'],
    ['taller than the largest field', 'o1024$o!'],
    ['wider than the largest field', '#Life 1.06\n0 0\n-1024 0'],
    ['wider than the largest field', `${HEADER}\n${'9'.repeat(400)}o!`],
    ['more than 15 digits', '#Life 1.06\n90071992547409930 0\n90071992547409931 0'],
    ['outside its own 8 by 8 grid', 'x = 9, y = 1, rule = Life:T8\n9o!'],
    ['outside its own 8 by 8 grid', `#CXRLE Pos=2,0\nx = 3, y = 3, rule = Life:P8\n${RUNS}`],
    ['two states', `${HEADER}\n.A$2.B!`],
    ['two states', `${HEADER}\n.A$C!`],
    ['two states', `${HEADER}\n.A$pA!`],
    ['two states', 'x = 2, y = 1, rule = LifeHistory\nAG!'],
    ['two states', 'x = 2, y = 1, rule = LifeSuper\nApB!'],
    ['more than two states', '[M2]\n1 0 1 2 0\n2 1 0 0 0'],
    ['damaged', '[M2]\n*$\n5 1 0 0 0'],
    ['damaged', '[M2]\n*$\n4 1 2 0 0'],
    ['damaged', '[M2]\n*********$'],
    ['cut short', '[M2]\n*$\n4 1 0 0 0\n**$'],
    ['larger than the largest field', quadtree('********$'.repeat(8), 60, (n) => `${n} ${n} ${n} ${n}`)],
    ['wider than the largest field', quadtree('*$', 20, (n) => `${n} ${n} 0 0`)],
    ['has 5 cells where its code names 7', 'xs7_259'],
    ['Join the two', 'xq4_15\n3'],
    ['holds no cells', 'ov_s23'],
    ['cut short', '[M2]\n#R B3/S23'],
    ['not a whole apgcode', 'xq4_15y'],
    ['non-totalistic', 'https://catagolue.hatsya.com/object/xq4_153/b3s2-i34q'],
    ['cut short', `${HEADER}\nbo$2bo$`],
    ['cut short', 'bo$2bo$3'],
    ['second pattern', `${HEADER}\n${RUNS}\n${HEADER}\n${RUNS}`],
    ['second pattern', `${RUNS}\n${RUNS}`],
    ['where the rule ends', `${HEADER}2o$2o!`],
    ['where the rule ends', `${HEADER} 1 2o!`],
    ['Line 3', `${HEADER}\nbo$2bo$3o\nlook at this`],
    ['length 0', `${HEADER}\nb0o!`],
    ['"0"', '.O.\n..0\nOOO'],
    ['not lined up', '..O\n..O\n O'],
    ['between rows', '.O.\nand then\nOOO'],
    ['interrupts a block', '#Life 1.05\n#P 0 0\n**\n\n**'],
    ['two whole numbers', '#Life 1.06\n0 0\n1 2 3'],
    ['MCell', '#MCell 4.00\n#L 2A$2A'],
    ['zip archive', 'PK\u0003\u0004'],
    ['UTF-8', 'x\0 \0=\0'],
    ['no living cells', '...'],
    ['second pattern', `${HEADER}\n${RUNS}\n#N Next\n#C note\n${HEADER}\n${RUNS}`],
    ['limit of 2,100,000 lines', '\n'.repeat(2_100_001)],
  ])('%s (%#)', (cause, text) => {
    expect(() => readPattern(text)).toThrow(cause);
  });

  test('but the largest field is not', () => {
    expect(readPattern('1024o1023$o!')).toMatchObject({ width: 1024, height: 1024 });
  });
});

test.each([
  ['Fredkin', 'B1357/S02468'],
  ['AntiLife', 'B0123478/S01234678'],
  ['Persian Rug', 'B234/S'],
  ['Plow World', 'B378/S012345678'],
])('the rule %s is known by the name that Golly lists', (name, life) => {
  expect(readPattern(`x = 3, y = 1, rule = ${name}\n3o!`).life).toBe(life);
});

test('p to y are alive, as in Golly, and z, on which programs differ, is refused', () => {
  expect(readPattern('x = 12, y = 1\nopqrstuvwxyo!').cells).toHaveLength(12);
  expect(() => readPattern('x = 3, y = 1\nozo!')).toThrow('holds "z"');
});

test('a refusal stays short, however long the input that it quotes', () => {
  expect(() => readPattern(`xs${'9'.repeat(300_000)}_33`)).toThrow(/^.{0,200}so it is damaged\.$/);
  expect(new InputError(`${'x'.repeat(300_000)}: the cause`).message).toMatch(/^.{0,900}: the cause$/);
});
