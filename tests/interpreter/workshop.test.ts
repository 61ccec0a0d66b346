import { describe, expect, test } from 'vitest';
import type { PinnedTest, Trial } from '../../src/formats/pinned-test.ts';
import { readMod } from '../../src/formats/read-mod.ts';
import { createWorld, listOrganisms } from '../../src/library/world.ts';
import { MOD } from '../../src/storage/kinds/mod.ts';
import { WORKSHOP_JOBS as jobs } from '../../src/workers/workshop-jobs.ts';
import { STOCK_SOURCES, TEMPLATE } from '../../src/workshop/starters.ts';
import { availableMods, countSites, journalOf, rulebookOf, step } from '../../systems/index.ts';
import { BODY_LINE, modWith, sourceWith } from '../support/source-mods.ts';

const stress = readMod(TEMPLATE);
const CROWD: Trial = {
  board: 'o o o\no o .',
  system: 'stress',
  rules: { crowd: 4, patience: 2 },
  traits: [{ x: 1, y: 0, stress: 1 }],
};

function pinned(trial: Trial): PinnedTest {
  const tests = [{ ...trial, name: 'pinned', expected: jobs.runTrial(stress, trial).value!.after }];
  return MOD.parse(JSON.parse(JSON.stringify({ name: 'kept', source: 'broken (', tests }))).tests[0];
}

test('there is a source for each stock mod, which imports as a user does', () => {
  expect(Object.keys(STOCK_SOURCES).sort()).toEqual(
    availableMods()
      .map(({ name }) => name)
      .sort(),
  );
  for (const [name, source] of Object.entries(STOCK_SOURCES))
    expect(jobs.readMod(source).value?.name).toBe(name);
});

test('the template works as it is, beside every stock mod', () => {
  const world = createWorld({ size: 8, soup: { density: 0.9 }, off: ['life', 'vote'], mods: [stress] });
  for (let steps = 0; steps < 10; steps++) step(world);
  expect(journalOf(world)).toContainEqual(
    expect.objectContaining({ event: 'died', mod: 'my-mod', reason: 'stress' }),
  );
  expect(rulebookOf({ mods: [...Object.keys(STOCK_SOURCES), stress] }).mods).toHaveLength(7);
});

test('a broken source is an answer with its line', () => {
  expect(jobs.readMod(sourceWith('let;;('))).toEqual({
    value: null,
    fault: {
      mod: null,
      system: null,
      line: expect.any(Number),
      message: expect.stringMatching(/^Line \d+: Syntax/),
    },
  });
});

describe('a system alone', () => {
  test("of the mod's own is shown before and after, with its reasons", () => {
    const { systems, before, after, pictureBefore, scene } = structuredClone(
      jobs.runTrial(stress, CROWD).value!,
    );
    expect(systems).toEqual(['freeze', 'infect', 'vote', 'arbitrate', 'life', 'commit', 'tick', 'stress']);
    expect(before).toMatchObject({ board: 'N N N\nN N', components: { 'Stress.level': [0, 1, 0, 0, 0] } });
    expect(after).toMatchObject({ board: 'N . N\nN N', components: { 'Stress.level': [0, 0, 0, 0] } });
    expect([pictureBefore, scene.picture].map(({ alive }) => countSites(alive))).toEqual([5, 4]);
    expect(scene.findings.map(({ label }) => label)).toContainEqual(expect.stringMatching(/: stress$/));
  });

  test("of the game's runs without the mod's", () => {
    const { systems, before, after } = jobs.runTrial(stress, { board: 'N* E*', system: 'vote' }).value!;
    expect(systems).toEqual(['freeze', 'infect', 'vote']);
    expect(before.decisions!.bodies[0].direction).toBeUndefined();
    expect(after.decisions!.bodies).toMatchObject([{ direction: 2, outcome: 'moves' }]);
  });

  test("runs after those of the mod's that write what it reads", () => {
    const trial = { board: 'o* o', system: 'infect', traits: [{ x: 1, y: 0, fevers: 1 }] };
    const { systems, after } = jobs.runTrial(readMod(STOCK_SOURCES.immunity), trial).value!;
    expect(systems).toEqual(['freeze', 'immunize', 'infect']);
    expect(after.decisions).toMatchObject({ exempt: [[1, 0]], bodies: [{ sites: [[0, 0]] }] });
  });

  test("may be a stock mod's", () => {
    const trial = { board: 'o~', system: 'spare-hermits', rules: { life: 'B/S' } };
    const { before, after } = jobs.runTrial(stress, trial).value!;
    expect([before.decisions!.deaths, after.decisions!.deaths]).toEqual([[[0, 0]], []]);
  });

  test.each([
    [{ board: 'o x' }, /"x" is no site of a board/],
    [{ board: 'o '.repeat(33) }, /at most 32 sites/],
    [{ system: 'lunch' }, /no system named lunch; use freeze/],
    [{ rules: { patience: 0 } }, /patience: expected a whole number from 1 to 60/],
    [{ traits: [{ x: 0, y: 0, age: 1 }] }, /age is a trait of the mod old-age/],
  ])('refuses %j', (change, words) => {
    expect(jobs.runTrial(stress, { ...CROWD, ...change }).fault!.message).toMatch(words);
  });

  test('that fails gives its line', () => {
    const { fault } = jobs.runTrial(modWith('nowhere();'), { board: 'o', system: 'act' });
    expect(fault).toMatchObject({ mod: 'trial', system: 'act', line: BODY_LINE });
  });

  test('takes its board from a rectangle of the field', () => {
    const organisms = [
      { x: 5, y: 6, heading: 3, infection: 4, age: 9 },
      { x: 6, y: 7, sense: -1 as const, stress: 2 },
    ];
    const world = createWorld({ size: 12, organisms, mods: ['old-age', stress] });
    expect(jobs.boardOf(stress, listOrganisms(world), [4, 6, 4, 2]).value).toEqual({
      board: '. E*4 . .\n. . N .',
      traits: [{ x: 2, y: 1, sense: -1, stress: 2 }],
    });
  });
});

describe('a pinned test', () => {
  test.each([CROWD, { board: 'N* E*', system: 'vote' }])(
    'passes after it has been stored: $system',
    (trial) => {
      expect(jobs.runTest(stress, pinned(trial))).toBeNull();
    },
  );

  test('says what another version does otherwise, but allows it more fields', () => {
    const run = (from: string, to: string) =>
      jobs.runTest(readMod(TEMPLATE.replace(from, to)), pinned(CROWD));
    expect(run('>= world.rules.patience', '> world.rules.patience')!.message).toBe(
      'board: expected "N . N / N N", not "N N N / N N"',
    );
    expect(run("name: 'stress'", "name: 'strain'")!.message).toMatch(/no system named stress/);
    expect(run('{ Stress: {', '{ More: { n: { type: Int8Array } }, Stress: {')).toBeNull();
  });
});

test("a mod's file opens in any common encoding", async () => {
  const text = '// Größe 😀\nexport default {};\n';
  const crlf = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const bytes of [
    Buffer.from(crlf),
    Buffer.from(crlf, 'utf16le'),
    Buffer.from(crlf, 'utf16le').swap16(),
  ])
    expect((await jobs.textOfFile(new Blob([bytes]))).value).toBe(text);
  expect((await jobs.textOfFile(new Blob([Buffer.from(text, 'utf16le')]))).fault!.message).toMatch(
    /not the text of a mod/,
  );
});
