/** Thrown to end a command that Ctrl+C stopped. Its message says how far it got and what it left. */
export class Interruption extends Error {
  override readonly name = 'Interruption';
}

/**
 * While `work` runs, Ctrl+C aborts its signal instead of ending the process; a second one ends it at once.
 * The signal can change only while `work` is waiting on the event loop.
 */
export async function interruptible<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  process.once('SIGINT', abort);
  try {
    return await work(controller.signal);
  } finally {
    process.off('SIGINT', abort);
  }
}
