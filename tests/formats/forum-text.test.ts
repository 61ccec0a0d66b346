import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listOrganisms } from '../../systems/index.ts';
import { openText } from '../../src/formats/open.ts';
import { readPattern } from '../../src/formats/patterns/read.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { fieldRle, forumText } from '../../src/history/field-rle.ts';
import { Run } from '../../src/history/run.ts';
import { BGOLLY } from '../support/golly.ts';

function played(recording) {
  const run = new Run(recording);
  run.settle();
  return run;
}

const SCENARIO = {
  name: 'Tug',
  description: 'A small soup, with one compass turned.',
  size: 24,
  rules: { threshold: 4, duration: 9, break: 3, interval: 5 },
  compassSeed: 7,
  soup: { worldSeed: 3, density: 0.3 },
  script: [{ step: 4 }, { place: [{ x: 2, y: 3, heading: 5, sense: -1, infection: 2 }] }, { step: 9 }],
};
const runOf = (changes = {}) =>
  played({ scenario: parseScenario({ ...SCENARIO, ...changes }), generation: 7 });
const RUN = runOf();
const TEXT = forumText(RUN, { speed: 12 });
const cellsOf = (run) => listOrganisms(run.world).map(({ x, y }) => [x, y]);

function expectWhole(text, run = RUN) {
  const { recording, notice } = openText(text, { asStamp: true });
  expect(notice).toBeUndefined();
  expect(recording.scenario).toEqual(run.record().scenario);
  expect(listOrganisms(played(recording).world)).toEqual(listOrganisms(run.world));
}

const quoted = (text) => text.replace(/^/gm, '> ');
const wrapped = (text, width) =>
  text.replace(new RegExp(`(.{1,${width}})(?: |$)|(.{${width}})`, 'gm'), '$1$2\n');

test.each([
  ['as it is', TEXT],
  ['with Windows line ends', TEXT.replaceAll('\n', '\r\n')],
  ['in code tags', `Look at this!\n[code]${TEXT.trim()}[/code]\nCheers`],
  ['in a quoted post', `[quote="a"][code=text]${TEXT.trim()}[/code][/quote]\nNice.`],
  ['in a fence', `See https://example.org/#run=2.cut\n\`\`\`\n${TEXT}\`\`\`\n`],
  ['quoted twice', `On Monday you wrote:\n${quoted(quoted(TEXT))}`],
  ['wrapped and quoted', quoted(wrapped(TEXT, 40))],
  ['double spaced and indented', TEXT.replaceAll('\n', '\n\n    ')],
  ['refilled', wrapped(TEXT.replaceAll('\n', ' '), 76)],
  ['on one line', TEXT.replaceAll('\n', ' ')],
  ['without its position', TEXT.replace(/.*\n/, '')],
  ['without its grid', TEXT.replace(':T24,24', '')],
  ['with a script added', `${TEXT}#C [[ AUTOSTART ]]\n`],
])('forum text gives the same run %s', (_, text) => expectWhole(text));

test('the pinned text still opens, with its view', () => {
  const text = readFileSync('tests/fixtures/forum-text.txt', 'utf8');
  expectWhole(text);
  expect(openText(text).view).toEqual({ speed: 12 });
});

test('an empty field has forum text too', () => {
  const run = runOf({ soup: { density: 0 }, script: [{ step: 7 }] });
  expectWhole(forumText(run), run);
});

test('no name or caption leaves its comment, or becomes a script or a tag', () => {
  const awkward = [
    '[[ PASTE 3o! ]]',
    '[/code]',
    '</pre>',
    '```',
    '\n',
    '\r',
    '\u2028',
    ' ',
    'x = 1, y = 1',
    '2o$o!',
  ];
  const pieces = fc.constantFrom(
    ...awkward,
    '#R 2/3',
    'SharedFever=2.a;',
    '{"a":1}',
    '#run=',
    '船',
    'w'.repeat(20),
  );
  const words = fc.array(pieces).map((parts) => parts.join(''));
  const property = fc.property(words, words, (name, caption) => {
    const run = runOf({ name, description: caption.repeat(5) });
    const text = forumText(run);
    const comments = text.slice(0, text.lastIndexOf('\nx = ')).split('\n');
    expect(
      comments.filter((line) => !/^#(CXRLE|[NC]) [^[\]`]{1,67}$/.test(line) || /<\S/.test(line)),
    ).toEqual([]);
    expect(readPattern(text).cells).toEqual(readPattern(fieldRle(run)).cells);
    expectWhole(text, run);
    expectWhole(wrapped(text, 40), run);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  [
    'cells',
    fieldRle(played({ scenario: parseScenario({ size: 24, cells: [[4, 5]] }) })),
    { cells: [[4, 5]] },
  ],
  ['Life rule', fieldRle(RUN).replace('B3/', 'B36/'), { cells: cellsOf(RUN), rules: { life: 'B36/S23' } }],
  ['edges', fieldRle(RUN).replace(':T', ':P'), { cells: cellsOf(RUN), edges: 'bounded' }],
])('changed %s win, under the fever rules and with a notice', (_, rle, expected) => {
  const comments = TEXT.match(/^#[NC] .*\n/gm)!.join('');
  const { recording, notice } = openText(rle.replace(/(?:^#[NC] .*\n)+/m, comments));
  expect(notice).toMatch(/changed in another program/);
  expect(recording.scenario).toMatchObject(expected);
  expect(recording.scenario).toMatchObject({ name: 'Tug', rules: SCENARIO.rules, script: [] });
});

test('a pattern that was only moved has changed', () => {
  const run = played({ scenario: parseScenario({ size: 24, cells: [[4, 5]] }) });
  const { recording, notice } = openText(forumText(run).replace('Pos=-8,', 'Pos=-6,'));
  expect([recording.scenario.cells, notice]).toEqual([[[6, 5]], expect.stringMatching(/changed/)]);
});

test.each([
  ['a line lost', TEXT.replace(/(SharedFever=.*\n).*\n/, '$1'), /damaged/],
  ['its end lost', TEXT.replace(/.*;\n/, ''), /damaged/],
  ['a newer version', TEXT.replace('Fever=3', 'Fever=4'), /newer version/],
])('a run with %s leaves the cells, with a notice', (_, text, message) => {
  const { recording, notice } = openText(text);
  expect(notice).toMatch(message);
  expect(recording.scenario.cells).toEqual(cellsOf(RUN));
});

test('two in one text are refused, and so is a run too large to post', () => {
  expect(() => openText(TEXT + TEXT)).toThrow(/second pattern/);
  expect(() => forumText(runOf({ size: 512 }))).toThrow(/too large for forum text.* Save it as a file/);
});

test.runIf(BGOLLY)(
  'Golly reads the cells, and its saving them again loses the run only if they changed',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'shared-fever-forum-'));
    const file = join(folder, 'tug.rle');
    const savedOver = (generations) => {
      writeFileSync(file, TEXT);
      execFileSync(BGOLLY!, ['-q', '-q', '-m', generations, '-o', file, file], { stdio: 'ignore' });
      return readFileSync(file, 'utf8');
    };
    try {
      expect(savedOver('0')).not.toBe(TEXT);
      expectWhole(savedOver('0'));
      expect(openText(savedOver('1')).notice).toMatch(/changed/);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
);

test('forum text holds both futures of a comparison', () => {
  const other = [{ step: 2 }, { erase: [3, 3] }] as const;
  expect(openText(forumText(RUN, undefined, other)).recording.other).toEqual(other);
});
