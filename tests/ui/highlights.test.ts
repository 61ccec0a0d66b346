import { expect, test } from 'vitest';
import { MOST_SHAPED } from '../../src/render/annotations.ts';
import { drawLifePath, lifePathOf } from '../../src/render/life-path.ts';
import { Zoom } from '../../src/render/zoom.ts';
import { predict } from '../../src/session/predict.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { LONG_FROM } from '../../src/formats/long-lists.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import { drawHighlight, highlightLabels } from '../../src/ui/stage/highlights.ts';
import { MOST_SITES, sampleOf } from '../../src/ui/stage/site-paths.ts';
import { board } from '../support/board.ts';

const WHOLE = [0, 0, 1024, 1024];
const CORNER = [0, 0, 16, 16];
const picture = { ...takePicture(board('.')), size: 1024, wraps: false };
const everyOther = (length: number) => Array.from({ length }, (_, at) => [(2 * at) % 1024, at >> 9]);

test.each(['zone', 'ring'])('a %s of half a large field is one sprite, painted once', (look) => {
  const sites = everyOther(2 ** 19);
  const [near, far] = [8, 1].map((scale) => drawHighlight(picture, Zoom.of(scale), WHOLE, { sites, look }));
  expect([near.length, far.length]).toEqual([1, 1]);
  expect(near[0].motif).toBe(far[0].motif);
});

test.each(['zone', 'ring'])('a smaller %s has sprites only for the sites in view', (look) => {
  const sites = everyOther(MOST_SHAPED);
  const spritesIn = (area, some = sites) => drawHighlight(picture, Zoom.of(20), area, { sites: some, look });
  const near = sites.filter(([x]) => x < 18 || x >= 1022);
  expect(spritesIn(CORNER)).toEqual(spritesIn(WHOLE, near));
  expect(spritesIn([500, 500, 16, 16])).toEqual([]);
});

test('a life path of 200,000 moves has lines for the part in view, or else is two tints that are kept', () => {
  const winding = Array.from({ length: 200_000 }, (_, at) => [at & 1024 ? ~at & 1023 : at & 1023, at >> 10]);
  const path = lifePathOf({ from: 0, path: winding, death: null }, 1024);
  const close = drawLifePath(path, Zoom.of(20), CORNER, 5000).length;
  expect(close).toBeGreaterThan(16 * 16);
  expect(close).toBeLessThan(5 * 18 * 18);
  const [first, again, later] = [5000, 5000, 6000].map((now) =>
    drawLifePath(path, Zoom.of(1), WHOLE, now).map(({ motif }) => motif),
  );
  // The ring at its birth is two more.
  expect(first).toHaveLength(4);
  expect(again.map((motif, at) => motif === first[at])).toEqual([true, true, true, true]);
  expect(later.map((motif, at) => motif === first[at])).toEqual([true, false, true, true]);
});

test('a pending stroke keeps its list of sites, and so its sprite, and a huge paste has none made', () => {
  const seen = { recording: { scenario: parseScenario({}) } };
  const strokesOf = (edit) => predict(seen, [{ type: 'edit', edit }]).strokes;
  const sites = everyOther(LONG_FROM);
  expect(strokesOf({ brush: { tool: 'paint', sites } })[0].sites).toBe(sites);
  expect(strokesOf({ place: [{ x: 1, y: 2 }] })).toEqual([{ tool: 'paint', sites: [[1, 2]] }]);
  expect(strokesOf({ place: sites.map(([x, y]) => ({ x, y })) })).toEqual([]);
});

test("a huge stamp's preview is a sample from all over it, and a small one's is whole", () => {
  const sample = sampleOf(everyOther(2 ** 19));
  expect([sample.length, sample[0][1], sample.at(-1)[1]]).toEqual([MOST_SITES, 0, 1023]);
  expect(sampleOf(everyOther(7))).toEqual(everyOther(7));
});

test('labels that would stand in one place are joined', () => {
  const layer = [
    { sites: [[2, 2]], label: '1' },
    { rectangle: [6, 6, 2, 2], label: 'Harbor' },
    { rectangle: [2, 2, 2, 2], label: '2' },
  ];
  expect(highlightLabels(layer, 10).map(({ values }) => values.at(-1))).toEqual(['1, 2', 'Harbor']);
});
