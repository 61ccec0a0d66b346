import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { board, decisionsOf, EAST, freeze, infect, NORTH_EAST, vote } from '../../src/library/engine.ts';
import { HEADING_LETTERS } from '../../src/text/names.ts';
import { isAmong } from '../support/board.ts';

test('each body goes the way of the sum of its compasses', () => {
  const world = board('N* E* . E*'); // Two bodies. A letter is a heading, and * is a fever.
  freeze(world);
  infect(world);
  vote(world);
  expect(decisionsOf(world).bodies).toMatchObject([{ direction: NORTH_EAST }, { direction: EAST }]);
});

test("the README's test is the one above", () => {
  const [shown] = /^test\(.*?^\}\);/ms.exec(readFileSync('README.md', 'utf8'))!;
  expect(readFileSync('tests/systems/vote.test.ts', 'utf8')).toContain(shown);
});

/** The ballot of the body that stands `x` sites along a row, in which everyone has the fever. */
function ballot(row: string, x = 0) {
  const world = board(row, { threshold: 0 });
  for (const system of [freeze, infect, vote]) system(world);
  const { votes, direction, outcome } = decisionsOf(world).bodies.find(({ sites }) => isAmong(sites, x, 0))!;
  return { votes, result: outcome === 'moves' ? HEADING_LETTERS[direction!] : outcome };
}

test.each(HEADING_LETTERS)('a body of one goes the way that it points: %s', (heading) => {
  expect(ballot(heading).result).toBe(heading);
});

test('a body goes the way of the sum, which no member need point', () => {
  expect(ballot('N E')).toEqual({ votes: [0, 1, 0, 1, 0, 0, 0, 0], result: 'NE' });
});

test('a diagonal weighs no more than a straight heading', () => {
  expect(ballot('N N N N NE NE NE').result).toBe('N');
});

test('a body rests when its compasses cancel', () => {
  expect(ballot('N S NE SW').result).toBe('zero');
});

test('a body rests when the sum lies exactly between two directions', () => {
  expect(ballot('N NE').result).toBe('tie');
  expect(ballot('NW N NE E').result).toBe('tie');
});

test('the least lead breaks a tie', () => {
  expect(ballot(`${'N NE '.repeat(300)}NE`).result).toBe('NE');
  expect(ballot(`${'N '.repeat(600)}S`).votes).toEqual([0, 600, 0, 0, 0, 1, 0, 0]);
});

test('each body counts its own members only, and the recovering have no vote', () => {
  expect(ballot('E E S~ W').votes).toEqual([0, 0, 0, 2, 0, 0, 0, 0]);
  expect(ballot('E E S~ W', 3).votes).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
});
