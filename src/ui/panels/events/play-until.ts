import { LIMITS } from '../../../formats/limits.ts';
import type { FoundEvents } from '../../../history/event-search.ts';
import type { EventKind } from '../../../history/events.ts';
import type { Log } from '../../../history/log-mirror.ts';
import { numeral } from '../../../text/names.ts';
import type { Asker } from '../../question-client.ts';
import type { Store } from '../../store.ts';

/** How far the search keeps ahead of play. */
const LEAD = 200;

interface Search {
  readonly log: Log;
  readonly pick: number | undefined;
  /** No Step before the one after this generation has the event. */
  limit: number;
  found?: FoundEvents | 'gone';
}

/**
 * Plays until an event is next. The search runs ahead in the other worker, and play is allowed only as far as it has
 * looked, so no speed can overshoot.
 */
export class PlayUntil {
  private search: Search | null = null;

  /** The Step after generation `passed` does not count. `onEnd` is given `null` if play was stopped some other way. */
  constructor(
    private readonly store: Store,
    private readonly asker: Asker,
    private readonly wanted: { kind: EventKind; isForSelection: boolean; passed: number | null },
    private readonly onEnd: (found: FoundEvents | 'gone' | null) => void,
  ) {
    store.send({ type: 'play', limit: 0 });
  }

  /** Finishes "Playing until the next …", so that nobody waits for what is not coming. */
  get outlook(): string {
    const { found, limit = 0 } = this.search ?? {};
    if (typeof found === 'object') return `, in Step ${numeral(found.generation + 1)}.`;
    return limit > this.store.asked.generation + 1 ? `. None up to Step ${numeral(limit)}.` : '.';
  }

  /** Call it with each frame and each answer. */
  update(): void {
    const { store, asker } = this;
    const { frame, log } = store;
    if (!frame || !store.upToDate || frame.seeking) return;
    if (!frame.playing || frame.limit === Infinity) return this.end(null);
    const { generation, picked } = frame;
    const { kind, isForSelection, passed } = this.wanted;
    const organism = isForSelection ? picked?.whereabouts : undefined;
    if (isForSelection && !organism) return this.end('gone');

    const pick = organism ? picked?.pick : undefined;
    if (this.search?.log !== log || this.search.pick !== pick) {
      asker.cancel();
      this.search = { log, pick, limit: generation === passed ? generation + 1 : generation };
    }
    const { search } = this;
    const { found, limit } = search;
    if (found === 'gone' || found?.generation === generation) return this.end(found);
    if (frame.limit !== limit) store.send({ type: 'play', limit });
    if (found || asker.pending || limit > generation + LEAD || limit >= LIMITS.steps) return;
    const to = Math.min(limit + LEAD, LIMITS.steps - 1);
    asker.ask(
      log,
      'findEvents',
      [{ kind, from: limit, to, direction: 1, organism: organism ?? undefined }],
      (answer) => {
        if (answer !== 'none') search.found = answer;
        if (answer !== 'gone') search.limit = answer === 'none' ? to + 1 : answer.generation;
      },
    );
  }

  private end(found: FoundEvents | 'gone' | null): void {
    this.asker.cancel();
    if (found) this.store.pausePlay();
    this.onEnd(found);
  }
}
