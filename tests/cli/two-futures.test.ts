import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fever, jsonOf, runJson } from './support.ts';

test('a pair is played as its main run, with a note that says so', () => {
  const { otherFuture, ...main } = JSON.parse(readFileSync('assets/presets/one-compass.json', 'utf8'));
  const outcome = fever(['run', '-', '--json', '--steps', '30'], { ...main, otherFuture });
  expect(jsonOf(outcome)).toEqual(runJson(main, '--steps', '30'));
  expect(outcome.stderr).toContain('two futures');
});
