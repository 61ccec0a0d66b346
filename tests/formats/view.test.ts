import { expect, test } from 'vitest';
import { writeLink } from '../../src/formats/link.ts';
import { openText } from '../../src/formats/open.ts';
import { writeSave } from '../../src/formats/save.ts';
import { BUSY, played } from './runs.ts';

const BAD_VALUES: [object, string][] = [
  [{ speed: 9_999_999 }, 'view.speed'],
  [{ speed: 0 }, 'view.speed'],
  [{ speed: NaN }, 'view.speed'],
  [{ camera: { x: 1, y: Infinity, span: 4 } }, 'view.camera.y'],
  [{ selection: [BUSY.size, 0] }, 'view.selection: (33, 0) is off the field'],
  [{ zoom: 2 }, 'view.zoom: unknown key'],
];

test.each(BAD_VALUES)('a save whose view holds %j opens whole, and says what was left out', (bad, words) => {
  const save = JSON.parse(writeSave(played({ scenario: BUSY }, 9).record()));
  const { recording, view, notice } = openText(JSON.stringify({ ...save, view: { colors: 'body', ...bad } }));
  expect([recording.scenario, recording.snapshot.generation, view]).toEqual([BUSY, 9, { colors: 'body' }]);
  expect(notice).toContain(words);
});

test.each(BAD_VALUES)('%j is never written', (bad) => {
  for (const write of [writeSave, writeLink]) {
    const { view, notice } = openText(write({ scenario: BUSY }, { colors: 'body', ...bad }));
    expect([view, notice]).toEqual([{ colors: 'body' }, undefined]);
  }
});

test('a view that is no object is left out', () => {
  expect(openText('{"size": 9, "view": 7}')).toMatchObject({ view: {}, notice: /view: expected an object/ });
});
