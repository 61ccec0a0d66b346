import { expect, test } from 'vitest';
import type { PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { OpenBoard } from '../../src/storage/open-board.ts';
import { EditHistory } from '../../src/ui/pages/learn/edit-history.ts';
import { blockPuzzle } from '../puzzles/support.ts';
import { FakeBrowser } from '../support/fake-browser.ts';

const [A, B, C] = [4, 5, 6].map((x): PuzzleEdit => ({ tool: 'place', site: [x, 6] }));

/** Each call of the result is another view of the board, which hears of no change until it is asked to. */
function visitsTo(stored: PuzzleEdit[] = []) {
  const { documents } = new FakeBrowser().connect();
  new OpenBoard(documents, 'board').save(stored);
  return () => new EditHistory(blockPuzzle(), 'board', documents);
}

test('a stroke is undone as one, what Undo leaves is stored, and a new edit ends Redo', () => {
  const visit = visitsTo([C]);
  const history = visit();
  history.change([A], 1);
  history.change([A, B], 1);
  history.move(-1);
  expect(visit().present.edits).toEqual([C]);
  history.move(1);
  expect(history.present.edits).toEqual([A, B]);
  history.move(-1);
  history.change([B]);
  expect(history.move(1)).toBe(false);
});

test('edits from an earlier visit are undone one by one', () => {
  const history = visitsTo([A, B])();
  history.move(-1);
  expect(history.present.edits).toEqual([A]);
});

test('a given solution stays a gift when it is made again in another order, and any other is none', () => {
  const history = visitsTo()();
  history.load({ edits: [A, B], source: 'shown' });
  history.change([B]);
  expect(history.gift).toBeUndefined();
  history.change([B, A]);
  expect(history.gift).toBe('shown');
});

test('a solution that the player has on the board already is no gift', () => {
  const history = visitsTo([B, A])();
  history.load({ edits: [A, B], source: 'linked' });
  expect([history.gift, history.present.source]).toEqual([undefined, undefined]);
});

test.each(['shown', 'linked', 'best'] as const)(
  "a %s solution's variation is kept beside the player's edits",
  (source) => {
    const visit = visitsTo([C]);
    const history = visit();
    history.load({ edits: [A, B], source });
    history.change([A]);
    expect(visit()).toMatchObject({ own: [C], variation: [A] });
  },
);

test("on an empty board a changed solution becomes the player's own, and an unchanged one does not", () => {
  const visit = visitsTo();
  const history = visit();
  history.load({ edits: [A, B], source: 'linked' });
  expect(visit().own).toEqual([]);
  history.change([A]);
  expect(visit().own).toEqual([A]);
});

test("leaving a link's solution does not write over newer work from another tab", () => {
  const visit = visitsTo([C]);
  const history = visit();
  history.load({ edits: [A], source: 'linked' });
  visit().change([B]);
  history.load({ edits: history.own });
  expect(visit().own).toEqual([B]);
});

test('a change made elsewhere is taken over, and Undo brings back what was here', () => {
  const visit = visitsTo([C]);
  const history = visit();
  visit().change([A, B]);
  expect([history.catchUp(), history.present.edits]).toEqual([true, [A, B]]);
  history.move(-1);
  expect(history.present.edits).toEqual([C]);
});

test('a change made unaware of another is kept beside it', () => {
  const visit = visitsTo();
  const history = visit();
  visit().change([A, B]);
  history.change([C]);
  expect(visit()).toMatchObject({ own: [C], others: [{ value: { edits: [A, B] } }] });
});
