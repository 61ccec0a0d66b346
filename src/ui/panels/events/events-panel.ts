import { html, type TemplateResult } from 'lit-html';
import { ChevronLeft, ChevronRight, FastForward, ScanSearch } from 'lucide';
import { EVENT_KINDS, type EventKind } from '../../../history/events.ts';
import type { Frame } from '../../../session/frame.ts';
import { together, type Signal } from '../../../signals.ts';
import { capitalized } from '../../../text/names.ts';
import { EVENT_NAMES } from '../../../text/story.ts';
import type { OverlayLayer } from '../../stage/highlights.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import type { App } from '../app.ts';
import { createAsker, replayProgress } from '../questions.ts';
import './events.css';
import { EventFinder } from './finder.ts';
import { EventLanes } from './lanes.ts';

export interface EventsPanel {
  readonly finder: EventFinder;
  readonly view: unknown;
  readonly work: unknown;
  lanes(span: number): unknown;
}

/** It closes itself if the worker fails. */
export function createEventsPanel({ store, stage }: App, isOpen: Signal<boolean>): EventsPanel {
  const close = (): void => {
    finder.cancel();
    isOpen.value = false;
  };
  const finder = new EventFinder(store, createAsker(close));
  const lanes = new EventLanes(store, createAsker(close));
  const layer = (): OverlayLayer => {
    const result = finder.result.value;
    return result && result.generation === store.frame?.generation ? result.highlights : [];
  };
  const host = element('div', 'events', { role: 'group', ariaLabel: 'Events' });
  return {
    finder,
    view: liveView(host, () => store.frame && controls(finder, store.frame, lanes.reach.value)),
    work: whileShown(() => together(finder.start(), lanes.start(), stage.lay(layer))),
    lanes: (span) => lanes.view(span, finder.kind.value),
  };
}

/** `listed` is how many generations the lanes cover so far. */
function controls(finder: EventFinder, { picked, end, comparison }: Frame, listed: number): TemplateResult {
  const { kind, isForSelection } = finder;
  const playing = finder.playing.value;
  const { one, meaning } = EVENT_NAMES[kind.value];
  const cancel = (): void => finder.cancel();
  const choose =
    <Value>(option: Signal<Value>, value: Value) =>
    (): void => {
      cancel();
      option.value = value;
    };
  const chip = (each: EventKind): TemplateResult =>
    html`<button
      type="button"
      class="button quiet"
      data-kind=${each}
      title=${EVENT_NAMES[each].meaning}
      aria-pressed=${each === kind.value}
      @click=${choose(kind, each)}
    >
      ${capitalized(EVENT_NAMES[each].one.split(' ')[0])}
    </button>`;
  const progress = playing ? null : replayProgress(finder.asker, finder.reach, cancel);
  const listing = end - listed > 100 ? ` Marking: ${Math.floor((100 * listed) / end)}%` : '';
  const scope = isForSelection.value
    ? ' Only for the selected organism.'
    : comparison
      ? ' Only in this future.'
      : '';
  const text = playing
    ? `Playing until the next ${one}`
    : (finder.result.value?.text ?? `${meaning}.${scope}`);
  return html`<div class="kinds">${EVENT_KINDS.map(chip)}</div>
    <div class="row">
      ${button({ label: 'Last', icon: ChevronLeft, hint: `Go to the last ${one} (J)`, repeats: true, run: () => finder.jump(-1) })}
      ${button({ label: 'Next', icon: ChevronRight, hint: `Go to the next ${one} (K)`, repeats: true, run: () => finder.jump(1) })}
      ${button({ label: 'Play until', icon: FastForward, pressed: playing !== null, run: playing ? cancel : () => finder.playUntil() })}
      ${button({
        label: 'Only for the selected organism',
        icon: ScanSearch,
        look: 'icon-only',
        pressed: isForSelection.value,
        disabled: !picked,
        run: choose(isForSelection, !isForSelection.value),
      })}
    </div>
    <div class="outcome">
      ${progress}
      <p class="help" ?hidden=${progress !== null}>
        <span role="status">${text}</span>${playing?.outlook ?? listing}
      </p>
    </div>`;
}
