import { LIMITS } from '../../../formats/limits.ts';
import type { FoundEvents } from '../../../history/event-search.ts';
import type { EventKind } from '../../../history/events.ts';
import type { Log } from '../../../history/log-mirror.ts';
import { signal } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import type { Asker } from '../../question-client.ts';
import type { Store } from '../../store.ts';

/** How far the search keeps ahead of play. */
const LEAD = 200;

interface Search {
  readonly log: Log;
  readonly pick: number | undefined;
  /** Play may go as far as this generation, since no Step up to it has the event. */
  readonly limit: number;
  readonly found?: FoundEvents | 'gone';
}

/**
 * Plays until an event is next. The search runs ahead in the other worker, and play is allowed only as far as it has
 * looked, so no speed can overshoot.
 */
export class PlayUntil {
  private readonly search = signal<Search | null>(null);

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
    const { found, limit = 0 } = this.search.value ?? {};
    if (typeof found === 'object') return `, in Step ${numeral(found.generation + 1)}.`;
    return limit > this.store.asked.generation + 1 ? `. None up to Step ${numeral(limit)}.` : '.';
  }

  /** To be run by a `watch`. */
  keepUp(): void {
    const { store, asker } = this;
    const { frame, log } = store;
    if (!frame || !store.upToDate || frame.seeking) return;
    if (!frame.playing || frame.limit === Infinity) return this.end(null);
    const { generation, picked } = frame;
    const { kind, isForSelection, passed } = this.wanted;
    const organism = isForSelection ? picked?.whereabouts : undefined;
    if (isForSelection && !organism) return this.end('gone');

    const pick = organism ? picked?.pick : undefined;
    let search = this.search.value;
    if (search?.log !== log || search.pick !== pick) {
      asker.cancel();
      search = this.search.value = { log, pick, limit: generation === passed ? generation + 1 : generation };
    }
    const { found, limit } = search;
    if (found === 'gone' || found?.generation === generation) return this.end(found);
    if (frame.limit !== limit) store.send({ type: 'play', limit });
    if (found || asker.isWaiting.value || limit > generation + LEAD || limit >= LIMITS.steps) return;
    const to = Math.min(limit + LEAD, LIMITS.steps - 1);
    const query = { kind, from: limit, to, direction: 1, organism: organism ?? undefined } as const;
    asker.ask(log, 'findEvents', [query], (answer) => {
      if (answer === 'none') this.search.value = { log, pick, limit: to + 1 };
      else
        this.search.value = {
          log,
          pick,
          found: answer,
          limit: answer === 'gone' ? limit : answer.generation,
        };
    });
  }

  private end(found: FoundEvents | 'gone' | null): void {
    this.asker.cancel();
    if (found) this.store.pausePlay();
    this.onEnd(found);
  }
}
