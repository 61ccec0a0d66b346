/** The one player: of an embed, of Share's preview and of the package. It has no storage, and hears only its own keys. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { ExternalLink, Pause, Play, X } from 'lucide';
import type { RunDocument } from '../../../formats/document.ts';
import type { Presentation } from '../../../formats/embed.ts';
import { frameOf, type Frame } from '../../../session/frame.ts';
import { computed, signal, steady, together, watch, type ReadonlySignal } from '../../../signals.ts';
import { deathText } from '../../../text/events.ts';
import { numeral } from '../../../text/names.ts';
import { verdictOf } from '../../../text/verdict.ts';
import type { SessionHost } from '../../../workers/session-host.ts';
import { BROWSER_CLOCK } from '../../clock.ts';
import type { ConnectSession } from '../../session-client.ts';
import { columnKey } from '../../stage/legend.ts';
import { StageView } from '../../stage/stage-view.ts';
import { tapTool } from '../../stage/tools/tap.ts';
import { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { slider } from '../../widgets/inputs.ts';
import { showIn } from '../../widgets/live-view.ts';
import { bindOwnKeys } from '../../widgets/shortcuts.ts';
import { plotKey, PopulationPlot } from '../timeline/population-plot.ts';
import { dialsOf } from './dials.ts';
import { Playback } from './playback.ts';
import { Tuner } from './tuner.ts';
import './player.css';

export interface PlayerOptions {
  readonly connect: ConnectSession<SessionHost>;
  readonly shown: ReadonlySignal<Presentation>;
  /** The address at which the game opens a run. Without it there is no link to the game. */
  readonly addressOf?: (run: RunDocument) => string;
  /** Whether it is all that its page holds, and so has the page's heading. */
  readonly isPage?: boolean;
}

/** A young run can be scrubbed this far forward. */
const SHORTEST_SPAN = 100;
const HEIGHTS = { plot: 160, slider: 50 };

/** The pixels that a figure's plot and sliders add to the height of a player. */
export function roomFor({ plot, sliders = [] }: Presentation): number {
  return (plot ? HEIGHTS.plot : 0) + sliders.length * HEIGHTS.slider;
}

export class Player {
  /** It fills its parent, or takes the height that it needs if the parent has none. */
  readonly element = element('div', 'player-room');
  readonly store: Store;
  readonly playback: Playback;
  private readonly body = element('div', 'player', { role: 'group', tabIndex: -1 });
  private readonly ending = new AbortController();
  private readonly stage: StageView;
  private readonly tuner: Tuner;
  private readonly plot = new PopulationPlot(this.body, false);
  /** The camera may follow an organism that the visitor has not asked about. */
  private readonly isInspecting = signal(false);
  /** The generation at the end of the scrubber and of the plot. */
  private readonly span = computed(
    () => this.options.shown.value.loop?.[1] ?? Math.max(this.store.frame?.end ?? 0, SHORTEST_SPAN),
  );

  constructor(
    { recording, view }: RunDocument,
    private readonly options: PlayerOptions,
  ) {
    const { body, isInspecting } = this;
    const store = (this.store = new Store(options.connect, BROWSER_CLOCK, recording, view));
    // A selection would stand in the caption's place, so it stays only for a camera that follows it.
    if (!view?.follow) store.send({ type: 'select', point: null });
    this.playback = new Playback(store, options.shown);
    this.tuner = new Tuner(store, this.playback);
    const tool = { ...tapTool(() => (isInspecting.value = true)), snaps: true };
    this.stage = new StageView(store, { tool: () => tool, isGuest: true, ended: this.ending.signal });
    this.listenToKeys();
    this.element.appendChild(element('div', 'player-box')).append(body);

    const stop = together(
      this.playback.start(body),
      this.tuner.start(),
      showIn(body, () => this.template()),
      this.keepPlot(),
    );
    this.ending.signal.onabort = stop;
  }

  /** Takes it off the page, and ends its worker and its renderers. */
  dispose(): void {
    this.ending.abort();
    this.store.end();
    this.plot.dispose();
    this.element.remove();
  }

  private listenToKeys(): void {
    const { body, isInspecting } = this;
    this.stage.surface.addEventListener(
      'keydown',
      ({ key }) => (isInspecting.value ||= /^Arrow|^n$/i.test(key)),
    );
    bindOwnKeys(body, {
      P: ({ repeat }) => repeat || this.playback.toggle(),
      Esc: () => isInspecting.value && this.deselect(),
    });
    // A host such as a deck of slides cannot see into a shadow root, and would act on a control's keys too.
    body.addEventListener('keydown', (event) => {
      const ownKeys = event.target instanceof HTMLInputElement ? /^(Arrow|Home|End|Page| )/ : /^(Enter| )/;
      if ((event.target as Element).matches('input, button, a') && ownKeys.test(event.key))
        event.stopPropagation();
    });
  }

  private deselect(): void {
    this.isInspecting.value = false;
    this.store.send({ type: 'select', point: null });
  }

  private keepPlot(): () => void {
    const { store, playback, options } = this;
    const frame = computed(() => store.frame);
    const edits = steady(() => store.log.edits.map(({ generation }) => generation).filter(Boolean));
    // Once in view it is in a document, and so has its colors.
    return watch(() => {
      if (options.shown.value.plot && playback.isInView.value && frame.value)
        this.plot.show(frame.value, this.span.value, edits.value, true);
    });
  }

  private template(): unknown {
    const { store, playback, tuner } = this;
    const { frame, asked } = store;
    const { plot, sliders = [], seeds } = this.options.shown.value;
    const all = sliders.length > 0 ? dialsOf(asked.log, asked) : [];
    const dials = [...new Set(sliders)].flatMap((name) => all.filter((dial) => dial.name === name));
    const room = roomFor({ plot, sliders: dials.map(({ name }) => name) });
    this.element.style.setProperty('--room', `${room}px`);
    this.body.classList.toggle('tuned', room > 0 || Boolean(seeds));
    this.body.ariaLabel = asked.log.origin.name || 'Shared Fever';
    if (store.health.value === 'stopped')
      return playerFault('The simulation cannot run here. This page may be blocking it.', this.gameLink());
    if (!frame) return nothing;
    return html`<div class="player-stage">
        ${this.stage.view} ${store.view.simplified ? nothing : columnKey(frame)}
      </div>
      <div class="player-words line" aria-live=${playback.wanted.value ? 'off' : 'polite'}>
        ${this.words(frame)}
      </div>
      <div class="player-bar line">${this.bar(frame)}</div>
      <div class="player-extras" ?hidden=${room === 0}>
        ${plot ? html`<div class="player-plot">${this.plot.element}${plotKey(frame, false)}</div>` : nothing}
        ${dials.map((dial) => tuner.control(dial))}
      </div>
      <div class="player-foot">${seeds ? tuner.seedsButton() : nothing}${this.gameLink()}</div>`;
  }

  private bar(frame: Frame): TemplateResult {
    const { playback } = this;
    const [{ generation }, { first }] = [this.store.asked, playback];
    const [label, shape] = playback.wanted.value ? ['Pause', Pause] : ['Play', Play];
    const run = (): void => playback.toggle();
    return html`${button({ label, icon: shape, look: 'primary play-button icon-only', repeats: true, run })}
      ${slider({
        label: 'Generation',
        value: generation - first,
        max: this.span.value - first,
        valueText: numeral(generation),
        write: (value) => playback.seek(first + value),
      })} <span title="Generation" data-testid="generation">${numeral(frame.generation)}</span>`;
  }

  private words(frame: Frame): TemplateResult {
    const { name, description } = this.store.asked.log.origin;
    const { isPage } = this.options;
    const { inspection, death } = frameOf(frame, this.store.inspected.value);
    if (frame.seeking) return html`<p>Going to generation ${numeral(frame.seeking.to)}…</p>`;
    if (frame.fault) return html`<p class="player-verdict" role="alert">${frame.fault.message}</p>`;
    const verdict =
      this.isInspecting.value && (death ? deathText(death) : inspection && verdictOf(inspection));
    const title = name || 'Shared Fever';
    if (!verdict)
      return html`<div title=${description ?? nothing}>
        ${isPage ? html`<h1 class="player-title">${title}</h1>` : html`<b class="player-title">${title}</b>`}
        <p>${description}</p>
      </div>`;
    return html`<p class="player-verdict">${verdict}</p>
      ${button({ label: 'Deselect', icon: X, look: 'quiet icon-only', run: () => this.deselect() })}`;
  }

  /** The address is written when the link is reached for, since writing it at every generation would be dear. */
  private gameLink(): unknown {
    const { store } = this;
    const { addressOf } = this.options;
    if (!addressOf) return nothing;
    const address = (): string => addressOf({ recording: store.recording(), view: store.storedView() });
    const aim = ({ currentTarget }: Event): void =>
      void ((currentTarget as HTMLAnchorElement).href = address());
    const label = 'Open in Shared Fever';
    return html`<a
      class="button quiet player-link"
      href=${guard([], address)}
      target="_blank"
      title=${label}
      @pointerdown=${aim}
      @focus=${aim}
      @click=${aim}
      >${icon(ExternalLink)}<span>${label}</span></a
    >`;
  }
}

export function playerFault(message: string, link: unknown = nothing): TemplateResult {
  return html`<div class="player-fault fault stack" role="alert">
    <h1>Shared Fever</h1>
    <p>${message}</p>
    ${link}
  </div>`;
}
