import { expect, test } from 'vitest';
import { parseDocument } from '../../src/formats/document.ts';
import { predict } from '../../src/session/predict.ts';
import { changesOf } from '../../src/text/futures.ts';

const PAST = [{ rules: { duration: 9 } }, { paint: [1, 1] }];

function words(script: object[], other: object[] = []) {
  const document = parseDocument({ script: [...PAST, ...script], otherFuture: { shared: 2, script: other } });
  return changesOf(predict(document, []).log);
}

test.each([
  [[{ set: { x: 1, y: 1, heading: 2 } }], 'Compass changed at generation 0'],
  [[{ step: 7 }, { rules: { duration: 4, threshold: 3 } }], 'Duration 9 → 4 at generation 7'],
  [
    [{ rules: { threshold: 5 } }, { rules: { threshold: null, life: 'B36/S23' } }],
    'Rule B3/S23 → B36/S23, threshold 3 → off at generation 0',
  ],
  [
    [{ set: { x: 1, y: 1, infection: 3 } }, { step: 1200 }, { edges: 'bounded' }],
    'Fever given, edges made bounded in generations 0 to 1,200',
  ],
  [
    [{ paint: [2, 2] }, { paint: [3, 2] }, { wipe: [0, 0, 2, 2] }, { edges: 'bounded' }],
    'Organisms added, organisms erased and 1 more change at generation 0',
  ],
])('what only one future has done is named: %j', (script, text) => {
  expect(words(script)).toEqual({ this: text, other: 'Left as it was' });
  expect(words([], script)).toEqual({ this: 'Left as it was', other: text });
});
