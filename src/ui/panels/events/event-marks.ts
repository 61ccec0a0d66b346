import { render, svg } from 'lit-html';
import { EVENT_KINDS, type EventKind } from '../../../history/events.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Asker } from '../../question-client.ts';

/** Marks are asked for in parts, so that other questions get their turn. Work is counted in sites stepped. */
const PART = { work: 6_400_000, steps: 2000 };
/** No lane has more marks than this. */
const MOST_MARKS = 64;

/** The marks on the timeline, in a lane for each kind. */
export class EventMarks {
  readonly element = document.createElementNS('http://www.w3.org/2000/svg', 'svg');
  /** By generation, as `listKinds` gives them. */
  private kinds: number[] = [];
  private log: Log | null = null;

  constructor(private readonly asker: Asker) {
    this.element.classList.add('event-marks');
    this.element.ariaHidden = 'true';
    this.element.setAttribute('preserveAspectRatio', 'none');
  }

  /** How many generations have been looked at. */
  get reach(): number {
    return this.kinds.length;
  }

  /** Forgets what a change of the log may have made untrue, and asks for what is missing up to `end`. */
  update(log: Log, end: number): void {
    if (log !== this.log) {
      this.asker.cancel();
      this.kinds.length = Math.min(this.reach, firstChange(this.log, log));
      this.log = log;
    }
    if (this.asker.pending || this.reach > end) return;
    const steps = Math.min(PART.steps, Math.ceil(PART.work / log.origin.setup.opening.size ** 2));
    const until = Math.min(end + 1, this.reach + steps);
    this.asker.ask(log, 'listKinds', [this.reach, until], (kinds) => this.kinds.push(...kinds));
  }

  /** `span` is the generation at the right edge. */
  draw(span: number, end: number, chosen: EventKind): void {
    const lanes = thinMarks(this.kinds, span, end).map((generations, lane) => {
      const kind = EVENT_KINDS[lane];
      const path = generations.map((generation) => `M${generation} ${lane + 0.15}v0.7`).join('');
      return svg`<g class=${kind === chosen ? 'chosen' : ''} data-kind=${kind}>
        <rect y=${lane} width=${span} height="1" /><path d=${path} />
      </g>`;
    });
    this.element.setAttribute('viewBox', `0 0 ${span} ${EVENT_KINDS.length}`);
    render(lanes, this.element);
  }
}

/**
 * For each kind, the first generation that has it in each stretch of the timeline. A stretch is a power of two long,
 * so that as the run grows, marks only ever drop out and never shift.
 */
export function thinMarks(kinds: readonly number[], span: number, end: number): number[][] {
  const stretch = 2 ** Math.max(0, Math.ceil(Math.log2((span + 1) / MOST_MARKS)));
  const lanes = EVENT_KINDS.map((): number[] => []);
  for (let generation = 0, marked = 0; generation < Math.min(kinds.length, end + 1); generation++) {
    if (generation % stretch === 0) marked = 0;
    const fresh = kinds[generation] & ~marked;
    if (fresh !== 0) lanes.forEach((lane, place) => (fresh >> place) & 1 && lane.push(generation));
    marked |= fresh;
  }
  return lanes;
}

function firstChange(before: Log | null, { origin, edits }: Log): number {
  if (before?.origin.setup !== origin.setup) return 0;
  const kept = edits.findLastIndex((logged, at) => logged === before.edits[at]) + 1;
  return Math.min(before.edits.at(kept)?.generation ?? Infinity, edits.at(kept)?.generation ?? Infinity);
}
