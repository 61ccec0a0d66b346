import { startBranch } from '../history/branch.ts';
import { findEvents, listKinds } from '../history/event-search.ts';
import { findSources } from '../history/fever-sources.ts';
import type { LogUpdate } from '../history/log-mirror.ts';
import { ReplayCache, type Replaying } from '../history/replay-cache.ts';
import { followLife } from '../history/story.ts';

/** All that the page can ask about a run's past and future. */
const QUESTIONS = { followLife, findSources, findEvents, listKinds };

export type QuestionName = keyof typeof QUESTIONS;
type Answering<Name extends QuestionName> = (typeof QUESTIONS)[Name];
export type Arguments<Name extends QuestionName> =
  Parameters<Answering<Name>> extends [ReplayCache, ...infer Rest] ? Rest : never;
export type Answer<Name extends QuestionName> =
  ReturnType<Answering<Name>> extends Replaying<infer Result> ? Result : never;

/** Long enough that the messages cost little, and short enough that a cancel seems immediate. */
const SLICE_MILLISECONDS = 60;

/** Answers one question at a time, in slices. The page cancels by asking for no more, so the cache outlives that. */
export class QuestionHost {
  private cache!: ReplayCache;
  private work!: Replaying<unknown>;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** `update` is what has become of the log since the last question. The first must give all of it. */
  begin(update: LogUpdate | null, name: QuestionName, args: readonly unknown[]): void {
    if (update && 'origin' in update) {
      const [first, ...edits] = update.edits;
      this.cache = new ReplayCache(startBranch(update.origin, first.edit));
      this.cache.changeLog(1, edits);
    } else if (update) this.cache.changeLog(update.kept, update.edits);
    this.work = Reflect.apply(QUESTIONS[name], undefined, [this.cache, ...args]) as Replaying<unknown>;
  }

  /** Works for one slice. Until the answer is found, it gives the generation that it has got to. */
  resume(): { generation: number | null; answer?: unknown } {
    const deadline = this.now() + SLICE_MILLISECONDS;
    for (;;) {
      const next = this.work.next();
      if (next.done) return { generation: null, answer: next.value };
      if (this.now() >= deadline) return { generation: next.value };
    }
  }
}
