import { ModError } from '../../systems/index.ts';

/** A mod's failure as plain data, since an error loses all but its message on the way out of a worker. */
export interface Fault {
  /** Both are `null` if the source failed before any system ran. */
  readonly mod: string | null;
  readonly system: string | null;
  /** In the mod's source, from 1. */
  readonly line: number | null;
  /** The whole of it in a sentence or two. */
  readonly message: string;
}

export function faultOf({ mod = null, system = null, line = null, message }: Partial<Fault> & Error): Fault {
  return { mod, system, line, message };
}

/** For what takes Steps of its own beside a run, such as a forecast or the trial of a part. */
export function unlessModFails<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ModError) return undefined;
    throw error;
  }
}
