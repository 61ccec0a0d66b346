import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Readable } from 'node:stream';
import type { Option } from 'commander';
import { Tinypool } from 'tinypool';
import { InputError } from '../formats/input-error.ts';
import { wholeNumber } from '../formats/schema.ts';
import { readShard, type Shard } from '../lab/shard.ts';
import { checkedFlag, flag } from './flags.ts';
import { interruptible } from './interruption.ts';
import type * as jobs from './lab.worker.ts';

type Jobs = typeof jobs;
type ResultOf<Name extends keyof Jobs> = Extract<
  Awaited<ReturnType<Jobs[Name]>>,
  { result: unknown }
>['result'];

export interface PoolOptions {
  readonly workers?: number;
  readonly shard?: Shard;
}

const MOST_WORKERS = 256;
/** How far workers may run ahead of the oldest task, so that one slow task does not leave them idle. */
const TASKS_AHEAD = 8;

export function poolFlags(): Option[] {
  return [
    checkedFlag('--workers <n>', 'threads to use (default: one a core)', wholeNumber(1, MOST_WORKERS)),
    flag('--shard <i/n>', 'do only part I of N, counting from 1', readShard),
  ];
}

/** Does tasks on several threads, and hands on their results in order. Returns false if Ctrl+C stopped it. */
export async function runPooled<Name extends keyof Jobs>(
  name: Name,
  tasks: readonly Parameters<Jobs[Name]>[0][],
  { workers = availableParallelism() }: PoolOptions,
  take: (result: ResultOf<Name>, at: number) => void,
): Promise<boolean> {
  if (tasks.length === 0) return true;
  const threads = Math.min(workers, tasks.length);
  const filename = new URL(/* @vite-ignore */ './lab.worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, name, minThreads: threads, maxThreads: threads });
  const results = Readable.from(tasks).map((task) => pool.run(task), { concurrency: threads * TASKS_AHEAD });
  let taken = 0;
  try {
    return await interruptible((signal) => {
      const finished = results.forEach((outcome: jobs.Outcome<ResultOf<Name>>) => {
        if ('failure' in outcome) throw new InputError(outcome.failure);
        if (!signal.aborted) take(outcome.result, taken++);
      });
      return Promise.race([finished.then(() => true), once(signal, 'abort').then(() => false)]);
    });
  } finally {
    results.destroy();
    await pool.destroy();
  }
}
