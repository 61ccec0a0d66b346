import { expect, test } from 'vitest';
import { blockFile } from '../puzzles/support.ts';
import { fever } from './support.ts';

test('a puzzle that claims a par with no solution says so, and still runs', () => {
  const [honest, boastful] = [{}, { par: 1 }].map((terms) => fever(['run', '--json'], blockFile(terms)));
  expect(honest).toMatchObject({ status: 0, stderr: '' });
  expect(boastful).toMatchObject({ status: 0, stdout: honest.stdout });
  expect(boastful.stderr).toContain('claims a par of 1');
});
