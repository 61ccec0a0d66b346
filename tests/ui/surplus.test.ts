import { expect, test } from 'vitest';
import { MOST_WATCHED, surplusRuns } from '../../src/ui/panels/runs/surplus.ts';

const many = (kind) =>
  Array.from({ length: MOST_WATCHED + 2 }, (_, at) => ({
    kind,
    id: `${kind} ${at}`,
    fingerprint: kind,
    end: at,
  }));

test('only the oldest runs that were merely watched make way, and none that a tab is showing', () => {
  const runs = ['named', 'newer', 'damaged', 'edited', 'watched'].flatMap(many);
  expect(surplusRuns(runs, new Set(['watched 21']))).toEqual(['watched 20']);
});

test('of two equal runs the later stays, and a named save is never taken for a copy', () => {
  const runs = ['named', 'edited', 'edited', 'named'].map((kind, at) => ({
    kind,
    id: `${at}`,
    fingerprint: 'same',
    end: 5,
  }));
  expect(surplusRuns(runs, new Set())).toEqual(['2']);
});
