import { html, svg, type TemplateResult } from 'lit-html';
import { EVENT_KINDS, type EventKind } from '../../../history/events.ts';
import type { Log } from '../../../history/log-mirror.ts';
import { computed, signal, together, watch, type Stop } from '../../../signals.ts';
import type { Asker } from '../../question-client.ts';
import type { Store } from '../../store.ts';

/** The timeline is asked about in parts, so that other questions get their turn. Work is counted in sites stepped. */
const PART = { work: 6_400_000, steps: 2000 };
const MOST_NOTCHES_IN_A_LANE = 64;

/** Under the scrubber, a lane for each kind of event, with a notch where one happens. */
export class EventLanes {
  /** By generation, as `listKinds` gave them for that log. */
  private readonly listed = signal<{ log: Log | null; kinds: readonly number[] }>({ log: null, kinds: [] });
  /** For how many generations that list holds in the present log. */
  readonly reach = computed(() => {
    const { log, kinds } = this.listed.value;
    return Math.min(kinds.length, firstChange(log, this.store.log));
  });

  constructor(
    private readonly store: Store,
    private readonly asker: Asker,
  ) {}

  start(): Stop {
    return together(
      this.asker.start(),
      watch(() => this.asker.isWaiting.value || this.askForMore()),
    );
  }

  /** `span` is the generation at the right edge. */
  view(span: number, chosen: EventKind): TemplateResult {
    const end = Math.min(this.store.frame?.end ?? 0, this.reach.value - 1);
    const lanes = notchesOf(this.listed.value.kinds, span, end).map((generations, lane) => {
      const kind = EVENT_KINDS[lane];
      const path = generations.map((generation) => `M${generation} ${lane + 0.15}v0.7`).join('');
      return svg`<g class=${kind === chosen ? 'chosen' : ''} data-kind=${kind}>
        <rect y=${lane} width=${span} height="1" /><path d=${path} />
      </g>`;
    });
    const box = `0 0 ${span} ${lanes.length}`;
    return html`<svg class="event-marks" aria-hidden="true" preserveAspectRatio="none" viewBox=${box}>
      ${lanes}
    </svg>`;
  }

  private askForMore(): void {
    const [{ frame, log }, from] = [this.store, this.reach.value];
    if (!frame || from > frame.end) return;
    const steps = Math.min(PART.steps, Math.ceil(PART.work / log.origin.setup.opening.size ** 2));
    const add = (more: number[]): void => {
      this.listed.value = { log, kinds: this.listed.value.kinds.slice(0, from).concat(more) };
    };
    const until = Math.min(frame.end + 1, from + steps);
    this.asker.ask(log, 'listKinds', [from, until], add, () => this.store.log === log);
  }
}

/**
 * For each kind, the first generation that has it in each stretch of the timeline. A stretch is a power of two long,
 * so that as the run grows, notches only ever drop out and never shift.
 */
export function notchesOf(kinds: readonly number[], span: number, end: number): number[][] {
  const stretch = 2 ** Math.max(0, Math.ceil(Math.log2((span + 1) / MOST_NOTCHES_IN_A_LANE)));
  const lanes = EVENT_KINDS.map((): number[] => []);
  for (let generation = 0, seen = 0; generation < Math.min(kinds.length, end + 1); generation++) {
    if (generation % stretch === 0) seen = 0;
    const fresh = kinds[generation] & ~seen;
    if (fresh !== 0) lanes.forEach((lane, place) => (fresh >> place) & 1 && lane.push(generation));
    seen |= fresh;
  }
  return lanes;
}

function firstChange(before: Log | null, { origin, edits }: Log): number {
  if (before?.origin.setup !== origin.setup) return 0;
  const kept = edits.findLastIndex((logged, at) => logged === before.edits[at]) + 1;
  return Math.min(before.edits.at(kept)?.generation ?? Infinity, edits.at(kept)?.generation ?? Infinity);
}
