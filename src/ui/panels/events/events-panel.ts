import { html, nothing, render, type TemplateResult } from 'lit-html';
import { ChevronLeft, ChevronRight, FastForward, ScanSearch } from 'lucide';
import { LIMITS } from '../../../formats/limits.ts';
import type { Point } from '../../../../systems/index.ts';
import type { FoundEvents } from '../../../history/event-search.ts';
import { EVENT_KINDS, type EventKind, type StepEvent } from '../../../history/events.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Frame } from '../../../session/frame.ts';
import { capitalized, numeral } from '../../../text/names.ts';
import { EVENT_NAMES, eventsText } from '../../../text/story.ts';
import type { Highlight } from '../../stage/highlights.ts';
import { button, element } from '../../widgets/controls.ts';
import type { App } from '../app.ts';
import { createAsker, goToMoment, lookAt, questions, replayProgress, ringed } from '../questions.ts';
import { EventMarks } from './event-marks.ts';
import './events.css';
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

/** Marks events on the timeline, and goes or plays to them. */
export class EventsPanel {
  readonly element = element('div', 'events');
  private kind: EventKind = 'contact';
  private isForSelection = false;
  private result: Result | null = null;
  /** What an open jump was asked about, and the last generation that it may replay. */
  private jumping = { generation: 0, pick: undefined as number | undefined, reach: 0 };
  /** The pick that a jump made, which the next jump may replace. The player's own selection is left alone. */
  private ownPick: number | 'pending' | undefined;
  private playing: PlayUntil | null = null;
  private closers: (() => void)[] = [];
  private readonly search = createAsker(
    () => this.update(),
    () => this.close(),
  );
  private readonly marking = createAsker(
    () => this.update(),
    () => this.close(),
  );
  private readonly marks = new EventMarks(this.marking);

  /** The marks go under the `scrubber`, and share its axis. `close` must lead to `setOpen(false)`. */
  constructor(
    private readonly app: App,
    private readonly scrubber: HTMLInputElement,
    private readonly close: () => void,
  ) {
    this.element.role = 'group';
    this.element.ariaLabel = 'Events';
  }

  setOpen(isOpen: boolean): void {
    for (const close of this.closers.splice(0)) close();
    this.stop();
    this.marking.cancel();
    this.marks.element.remove();
    this.app.stage.setOverlay('events', []);
    if (isOpen) this.closers = [questions.hold()];
    this.update();
  }

  jump(direction: 1 | -1): void {
    const { store } = this.app;
    const { generation, end, log } = store.asked;
    const { kind, isForSelection } = this;
    const picked = isForSelection ? store.frame?.picked : undefined;
    const organism = picked?.whereabouts ?? undefined;
    // Until the frame has caught up, its selection may not be the player's.
    if (isForSelection && (!organism || !store.upToDate)) return;
    // An event here counts as the next, unless it has just been pointed out.
    const from = direction < 0 || this.isAtEvent ? generation + direction : generation;
    const to = direction < 0 ? 0 : Math.min(end + STEPS_AHEAD, LIMITS.steps) - 1;
    const shown = this.result?.highlights ?? [];
    this.playing = null;
    goToMoment(store, generation);
    this.jumping = { generation, pick: picked?.pick, reach: Math.max(from, to) };
    this.search.ask(log, 'findEvents', [{ kind, from, to, direction, organism }], (found) => {
      if (!this.isStillAsked(log)) return;
      if (typeof found === 'object') return this.pointOut(found);
      const missing = `No ${direction < 0 ? 'earlier' : 'later'} ${EVENT_NAMES[kind].one}${organism ? ' for this organism' : ''}`;
      const reach = direction > 0 && found === 'none' ? ` up to Step ${numeral(to + 1)}` : '';
      this.result = { log, generation, text: `${missing}${reach}.`, highlights: shown };
    });
    this.update();
  }

  /** Call it whenever the timeline is drawn. */
  update(): void {
    const { store, stage } = this.app;
    const { frame, asked } = store;
    if (!frame || this.closers.length === 0) return;
    this.playing?.update();
    const { result, search, marks, scrubber } = this;
    if (
      result &&
      (result.log !== asked.log || result.generation !== store.asked.generation || store.asked.playing)
    )
      this.result = null;
    if (search.pending && !this.playing && !this.isStillAsked(search.pending.log)) search.cancel();
    if (!frame.picked && !frame.seeking) this.isForSelection = false;
    if (this.ownPick === 'pending' && store.upToDate && !frame.seeking) this.ownPick = frame.picked?.pick;

    const isThere = this.result?.generation === frame.generation;
    stage.setOverlay('events', isThere ? (this.result?.highlights ?? []) : []);
    marks.update(store.log, frame.end);
    marks.draw(Number(scrubber.max), frame.end, this.kind);
    if (marks.element.nextSibling !== scrubber) scrubber.before(marks.element);
    render(this.view(frame), this.element);
  }

  private get isAtEvent(): boolean {
    return Boolean(this.result?.highlights.length);
  }

  private get hasPlayersPick(): boolean {
    const { asked, frame } = this.app.store;
    if (!asked.selection || this.ownPick === 'pending') return false;
    // A long replay does not show who is selected.
    return frame?.picked ? frame.picked.pick !== this.ownPick : Boolean(frame?.seeking);
  }

  private isStillAsked(log: Log): boolean {
    const { asked, frame } = this.app.store;
    const { generation, pick } = this.jumping;
    const isSamePick = pick === undefined || pick === frame?.picked?.pick;
    return asked.log === log && asked.generation === generation && !asked.playing && isSamePick;
  }

  /** Ends any search, and any play that waits on one. */
  private stop(): void {
    if (this.playing) this.app.store.pausePlay();
    this.search.cancel();
    this.playing = this.result = null;
  }

  private playUntil(): void {
    const { store } = this.app;
    const { kind, isForSelection } = this;
    const passed = this.isAtEvent ? store.asked.generation : null;
    this.stop();
    this.playing = new PlayUntil(store, this.search, { kind, isForSelection, passed }, (found) => {
      this.playing = null;
      if (found === 'gone') {
        const text = `No later ${EVENT_NAMES[kind].one} for this organism.`;
        this.result = { log: store.log, generation: store.asked.generation, text, highlights: [] };
      } else if (found) this.pointOut(found);
    });
  }

  private pointOut({ generation, events, point }: FoundEvents): void {
    const { store } = this.app;
    const largest = events.reduce((best, event) => (event.sites.length > best.sites.length ? event : best));
    const all = events.flatMap(({ sites }) => sites);
    const { kind, sites } = largest;
    const [x, y] = sites[0];
    const highlights: Highlight[] = [
      ...(kind === 'deathOnBreak' ? ringed(all, 'bad') : [{ sites: all }]),
      ...(kind === 'outbreak'
        ? ringed(
            events.flatMap(({ sources }) => sources),
            'bad',
          )
        : []),
      // A site higher, so as not to cover what is in the body's way.
      { rectangle: [x, Math.max(0, y - 1), 0, 0], label: capitalized(EVENT_NAMES[kind].one) },
    ];
    this.result = {
      log: store.asked.log,
      generation,
      text: eventsText(generation, events.length, largest),
      highlights,
    };
    const picks = !point && !this.hasPlayersPick;
    this.ownPick = picks ? 'pending' : undefined;
    store.inspected.set('this');
    goToMoment(store, generation, picks ? witnessOf(largest) : point);
    lookAt(store, sites);
  }

  private view({ picked, end, comparison }: Frame): TemplateResult {
    const { kind, playing, marks } = this;
    const { one, meaning } = EVENT_NAMES[kind];
    const change = (act: () => unknown) => (): void => {
      this.stop();
      act();
      this.update();
    };
    const chip = (chosen: EventKind): TemplateResult =>
      html`<button
        type="button"
        class="button quiet"
        data-kind=${chosen}
        title=${EVENT_NAMES[chosen].meaning}
        aria-pressed=${chosen === kind}
        @click=${change(() => (this.kind = chosen))}
      >
        ${capitalized(EVENT_NAMES[chosen].one.split(' ')[0])}
      </button>`;
    const cancel = change(() => undefined);
    const progress = playing ? nothing : replayProgress(this.search, this.jumping.reach, cancel);
    const marking = end - marks.reach > 100 ? ` Marking: ${Math.floor((100 * marks.reach) / end)}%` : '';
    const scope = this.isForSelection
      ? ' Only for the selected organism.'
      : comparison
        ? ' Only in this future.'
        : '';
    const text = playing ? `Playing until the next ${one}` : (this.result?.text ?? `${meaning}.${scope}`);
    return html`<div class="kinds">${EVENT_KINDS.map(chip)}</div>
      <div class="row">
        ${button({ label: 'Last', icon: ChevronLeft, hint: `Go to the last ${one} (J)`, repeats: true, run: () => this.jump(-1) })}
        ${button({ label: 'Next', icon: ChevronRight, hint: `Go to the next ${one} (K)`, repeats: true, run: () => this.jump(1) })}
        ${button({ label: 'Play until', icon: FastForward, pressed: playing !== null, run: playing ? cancel : () => this.playUntil() })}
        ${button({
          label: 'Only for the selected organism',
          icon: ScanSearch,
          look: 'icon-only',
          pressed: this.isForSelection,
          disabled: !picked,
          run: change(() => (this.isForSelection = !this.isForSelection)),
        })}
      </div>
      <div class="outcome">
        ${progress}
        <p class="help" ?hidden=${progress !== nothing}>
          <span role="status">${text}</span>${playing?.outlook ?? marking}
        </p>
      </div>`;
  }
}

/** Someone for the inspector to explain: where a fever spreads, one who catches it. */
function witnessOf({ sites, sources }: StepEvent): Point {
  const isSource = new Set(sources.map(String));
  return sites.find((site) => !isSource.has(String(site))) ?? sites[0];
}
