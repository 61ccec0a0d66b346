import { InputError } from '../formats/input-error.ts';
import { quote } from '../formats/quote.ts';

/** One of `count` parts of a job, numbered from 1. */
export interface Shard {
  readonly part: number;
  readonly count: number;
}

export const WHOLE: Shard = { part: 1, count: 1 };
const MOST_SHARDS = 10_000;

export function readShard(text: string): Shard {
  const [part, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (part >= 1 && part <= count && count <= MOST_SHARDS) return { part, count };
  throw new InputError(
    `expected I/N such as 2/8, with I from 1 to N and N at most ${MOST_SHARDS}, not ${quote(text)}`,
  );
}

/** Numbers are dealt out in turn, so that slow and quick stretches of a job are shared evenly. */
export function owns({ part, count }: Shard, number: number): boolean {
  return number % count === part - 1;
}

/** The numbers below `total` that a shard owns, in order. */
export function numbersOf({ part, count }: Shard, total: number): number[] {
  return Array.from({ length: Math.ceil((total - part + 1) / count) }, (_, at) => at * count + part - 1);
}
