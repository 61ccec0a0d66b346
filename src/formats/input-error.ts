import { InputError } from '../../systems/index.ts';

// The engine refuses a bad mod with the same error.
export { InputError };

/** How the refusal of a file that was brought by mistake begins. */
export const NOT_OURS = 'This is neither a save nor a pattern';

/** Puts the file, flag or key at fault in front of any refusal that `work` makes. */
export function blaming<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${place}: ${error.message}`, { cause: error })
      : error;
  }
}
