import type { Point } from '../../../../systems/index.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { FoundEvents } from '../../../history/event-search.ts';
import type { EventKind, StepEvent } from '../../../history/events.ts';
import type { Log } from '../../../history/log-mirror.ts';
import { signal, together, untracked, watch, type Stop } from '../../../signals.ts';
import { capitalized, numeral } from '../../../text/names.ts';
import { EVENT_NAMES, eventsText } from '../../../text/story.ts';
import type { Asker } from '../../question-client.ts';
import type { Highlight } from '../../stage/highlights.ts';
import type { Store } from '../../store.ts';
import { goToMoment, lookAt, ringed, sitesOfAll, staysAt } from '../point-out.ts';
import { PlayUntil } from './play-until.ts';

/** Next looks this far past the end of the timeline. */
const STEPS_AHEAD = 2000;

/** What a search came to. It holds for as long as the run stays at that generation. */
interface Result {
  readonly log: Log;
  readonly generation: number;
  readonly text: string;
  readonly highlights: readonly Highlight[];
}

/** Takes the run to events of one kind, by a jump or by play. */
export class EventFinder {
  readonly kind = signal<EventKind>('contact');
  readonly isForSelection = signal(false);
  readonly result = signal<Result | null>(null);
  readonly playing = signal<PlayUntil | null>(null);
  /** The last generation that the open jump may replay. */
  reach = 0;
  /** The pick that a jump made, which the next jump may replace. The player's own selection is left alone. */
  private ownPick: number | 'pending' | undefined;
  /** The direction of a jump that waits for the frame to show who is selected. */
  private readonly held = signal<1 | -1 | null>(null);

  constructor(
    private readonly store: Store,
    readonly asker: Asker,
  ) {}

  start(): Stop {
    return together(
      this.asker.start(),
      watch(() => this.playing.value?.keepUp()),
      watch(() => this.keepUp()),
    );
  }

  /** Ends any search, and any play that waits on one. */
  cancel(): void {
    if (this.playing.value) this.store.pausePlay();
    this.asker.cancel();
    this.held.value = this.playing.value = this.result.value = null;
  }

  jump(direction: 1 | -1): void {
    const { store } = this;
    const { generation, end, log } = store.asked;
    const kind = this.kind.value;
    const picked = this.isForSelection.value ? store.frame?.picked : undefined;
    const organism = picked?.whereabouts ?? undefined;
    const mustWait = this.isForSelection.value && !this.showsSelection;
    this.held.value = mustWait ? direction : null;
    if (mustWait || (this.isForSelection.value && !organism)) return;
    const highlights = this.result.value?.highlights ?? [];
    // An event here counts as the next, unless it has just been pointed out.
    const from = direction < 0 || highlights.length > 0 ? generation + direction : generation;
    const to = direction < 0 ? 0 : Math.min(end + STEPS_AHEAD, LIMITS.steps) - 1;
    this.playing.value = null;
    goToMoment(store, generation);
    this.reach = Math.max(from, to);
    const tell = (found: FoundEvents | 'none' | 'gone'): void => {
      if (typeof found === 'object') return this.pointOut(found);
      const missing = `No ${direction < 0 ? 'earlier' : 'later'} ${EVENT_NAMES[kind].one}${organism ? ' for this organism' : ''}`;
      const reach = direction > 0 && found === 'none' ? ` up to Step ${numeral(to + 1)}` : '';
      this.result.value = { log, generation, text: `${missing}${reach}.`, highlights };
    };
    const isWanted = (): boolean =>
      staysAt(store, { log, generation }) && (!picked || picked.pick === store.frame?.picked?.pick);
    this.asker.ask(log, 'findEvents', [{ kind, from, to, direction, organism }], tell, isWanted);
  }

  playUntil(): void {
    const { store } = this;
    const kind = this.kind.value;
    const passed = this.result.value?.highlights.length ? store.asked.generation : null;
    const wanted = { kind, isForSelection: this.isForSelection.value, passed };
    this.cancel();
    this.playing.value = new PlayUntil(store, this.asker, wanted, (found) => {
      this.playing.value = null;
      if (found === 'gone') {
        const text = `No later ${EVENT_NAMES[kind].one} for this organism.`;
        this.result.value = { log: store.log, generation: store.asked.generation, text, highlights: [] };
      } else if (found) this.pointOut(found);
    });
  }

  /** Drops whatever the player has left behind, and makes a jump that has waited. */
  private keepUp(): void {
    const { store, result } = this;
    const { frame } = store;
    if (result.value && !staysAt(store, result.value)) result.value = null;
    if (!frame || frame.seeking) return;
    if (!frame.picked) this.isForSelection.value = false;
    if (this.ownPick === 'pending' && store.upToDate) this.ownPick = frame.picked?.pick;
    const direction = this.held.value;
    if (direction && this.showsSelection) untracked(() => this.jump(direction));
  }

  private get showsSelection(): boolean {
    return this.store.upToDate && !this.store.frame?.seeking;
  }

  private get hasPlayersPick(): boolean {
    const { asked, frame } = this.store;
    if (!asked.selection || this.ownPick === 'pending') return false;
    // A long replay does not show who is selected.
    return frame?.picked ? frame.picked.pick !== this.ownPick : Boolean(frame?.seeking);
  }

  private pointOut({ generation, events, point }: FoundEvents): void {
    const { store } = this;
    const largest = events.reduce((best, event) => (event.sites.length > best.sites.length ? event : best));
    const text = eventsText(generation, events.length, largest);
    this.result.value = { log: store.asked.log, generation, text, highlights: highlightsOf(events, largest) };
    const picks = !point && !this.hasPlayersPick;
    this.ownPick = picks ? 'pending' : undefined;
    store.inspected.value = 'this';
    goToMoment(store, generation, picks ? witnessOf(largest) : point);
    lookAt(store, largest.sites);
  }
}

function highlightsOf(events: readonly StepEvent[], { kind, sites: [[x, y]] }: StepEvent): Highlight[] {
  const all = sitesOfAll(events);
  const crowded = kind === 'outbreak' ? events.flatMap(({ sources }) => sources) : [];
  return [
    ...(kind === 'deathOnBreak' ? ringed(all, 'bad') : [{ sites: all }]),
    ...ringed(crowded, 'bad'),
    // A site higher, so as not to cover what is in the body's way.
    { rectangle: [x, Math.max(0, y - 1), 0, 0], label: capitalized(EVENT_NAMES[kind].one) },
  ];
}

/** Someone for the inspector to explain: where a fever spreads, one who catches it. */
function witnessOf({ sites, sources }: StepEvent): Point {
  const isSource = new Set(sources.map(String));
  return sites.find((site) => !isSource.has(String(site))) ?? sites[0];
}
