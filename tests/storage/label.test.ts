import { expect, test } from 'vitest';
import { dispensable, type Label } from '../../src/storage/label.ts';

test.each([
  ['edited', 'edited', true],
  ['edited', 'watched', true],
  ['watched', 'watched', true],
  ['watched', 'edited', false],
])('does a later %s run stand in for an equal %s one? %s', (later, earlier, standsIn) => {
  const runs = [later, earlier].map(
    (kind, id) => ({ id: String(id), kind, fingerprint: 'same', end: 9 }) as Label,
  );
  expect(dispensable(runs)).toEqual(standsIn ? [runs[1]] : []);
});
