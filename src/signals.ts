/** Stores, and the one way to keep up with them: whatever reads a signal is run again when that changes. */
import { computed, effect, untracked, type ReadonlySignal } from '@preact/signals-core';
import { dequal } from 'dequal';

export { batch, computed, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals-core';

export type Stop = () => void;

const due = new Set<() => void>();

function runDue(): void {
  for (const job of due) {
    due.delete(job);
    job();
  }
}

function afterThisAction(job: () => void): void {
  if (due.size === 0) queueMicrotask(runDue);
  due.add(job);
}

/** Runs `run` now, and again after a signal that it read has changed: once, and never in the middle of an action. */
export function watch(run: () => unknown, schedule: (job: () => void) => unknown = afterThisAction): Stop {
  let isStopped = false;
  let stopEffect: Stop | undefined;
  const runAndTrack = (): void => {
    if (isStopped) return;
    let hasRun = false;
    stopEffect?.();
    stopEffect = effect(() => {
      if (hasRun) return void schedule(runAndTrack);
      hasRun = true;
      try {
        run();
      } catch (error) {
        // The error is reported apart: thrown from here it would end the effect, and no later change could mend the
        // view.
        void Promise.reject(error);
      }
    });
  };
  runAndTrack();
  return () => {
    isStopped = true;
    stopEffect?.();
  };
}

/** `watch` for slow work: the next run waits for this one to end. Only what is read before an `await` is watched. */
export function watchInTurn(run: () => Promise<unknown>): Stop {
  let ended: Promise<unknown>;
  return watch(
    () => (ended = run().catch((error: unknown) => void Promise.reject(error))),
    (job) => ended.then(job),
  );
}

/** For state that is kept outside a signal: whatever calls this is run again when `counter` changes. */
export function dependOn(counter: ReadonlySignal<number>): number {
  return counter.value;
}

/** Calls `react` after what `read` gives has changed. What `react` itself reads is not watched. */
export function onChange<Value>(read: () => Value, react: (now: Value, before: Value) => unknown): Stop {
  let last: { value: Value } | undefined;
  return watch(() => {
    const [before, value] = [last, read()];
    last = { value };
    if (before && !Object.is(value, before.value)) untracked(() => react(value, before.value));
  });
}

/** A `computed` for a small plain object, which tells its readers of a change only if the content differs. */
export function steady<Value>(compute: () => Value): ReadonlySignal<Value> {
  let last: Value | undefined;
  return computed(() => {
    const next = compute();
    return dequal(next, last) ? (last as Value) : (last = next);
  });
}

/** Resolves to what `read` gives, as soon as that is truthy. */
export async function until<Value>(read: () => Value | false | null | undefined): Promise<Value> {
  let stop!: Stop;
  const value = await new Promise<Value>((resolve) => {
    stop = watch(() => {
      const now = read();
      if (now) resolve(now);
    });
  });
  stop();
  return value;
}

/** For moving the focus to, or scrolling to, what this action is about to bring onto the page. */
export function afterRedraw(run: () => unknown): void {
  queueMicrotask(() => {
    runDue();
    run();
  });
}

/** One way to stop them all. */
export function together(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}
