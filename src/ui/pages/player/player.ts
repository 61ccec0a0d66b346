/** The bare player that other sites embed. All that it knows is in its address: it has no storage and edits nothing. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ExternalLink, Pause, Play, X } from 'lucide';
import type { RunDocument } from '../../../formats/document.ts';
import type { Embed } from '../../../formats/embed.ts';
import { InputError } from '../../../formats/input-error.ts';
import { readLink } from '../../../formats/link.ts';
import { frameOf, type Frame } from '../../../session/frame.ts';
import { signal } from '../../../signals.ts';
import { deathText } from '../../../text/events.ts';
import { numeral } from '../../../text/names.ts';
import { verdictOf } from '../../../text/verdict.ts';
import { BROWSER_CLOCK } from '../../clock.ts';
import { addressOf } from '../../panels/share/address.ts';
import { fieldKey } from '../../stage/legend.ts';
import { StageView } from '../../stage/stage-view.ts';
import { tapTool } from '../../stage/tools/tap.ts';
import { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { icon } from '../../widgets/icon.ts';
import { slider } from '../../widgets/inputs.ts';
import { showIn } from '../../widgets/live-view.ts';
import { reducedMotion } from '../../widgets/media.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import { sessionWorker } from '../../workers.ts';
import { Playback } from './playback.ts';
import './player.css';

/** A young run can be scrubbed this far forward. */
const SHORTEST_SPAN = 100;

export async function startPlayer(embed: Embed): Promise<void> {
  const page = element('main', 'player');
  document.body.replaceChildren(page);
  window.addEventListener('hashchange', () => location.reload());
  try {
    play(page, await openStore(readLink(embed.link), embed), embed);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showIn(page, () => fault(error.message));
  }
}

async function openStore({ recording, view }: RunDocument, { loop }: Embed): Promise<Store> {
  // A sandboxed frame has no origin, and so may not load a worker from a file.
  const inline = origin === 'null' ? await import('../../../workers/sandbox.worker.ts?worker&inline') : null;
  const store = new Store(sessionWorker('sandbox', inline?.default), BROWSER_CLOCK, recording, view);
  // A selection would stand in the caption's place, so it stays only for a camera that follows it.
  if (!view?.follow) store.send({ type: 'select', point: null });
  if (loop) store.send({ type: 'seek', generation: loop[0] });
  return store;
}

function play(page: HTMLElement, store: Store, { link, autoplay, loop }: Embed): void {
  const { name, description } = store.asked.log.origin;
  const playback = new Playback(store, loop, page);
  const toggle = (): void => void (playback.wanted.value = !playback.wanted.value);
  const first = loop?.[0] ?? 0;
  /** The camera may follow an organism that the visitor has not asked about. */
  const isInspecting = signal(false);
  const tool = { ...tapTool(() => (isInspecting.value = true)), snaps: true };
  const stage = new StageView(store, { tool: () => tool, movesCamera: false });
  stage.surface.addEventListener('keydown', ({ key }) => (isInspecting.value ||= /^Arrow|^n$/i.test(key)));
  const deselect = (): void => store.send({ type: 'select', point: null });
  bindShortcuts(page, { P: ({ repeat }) => repeat || toggle(), Esc: deselect });

  const words = (frame: Frame): TemplateResult => {
    const { inspection, death } = frameOf(frame, store.inspected.value);
    if (frame.seeking) return html`<p>Going to generation ${numeral(frame.seeking.to)}…</p>`;
    if (store.frame?.fault)
      return html`<p class="player-verdict" role="alert">${store.frame.fault.message}</p>`;
    const verdict = isInspecting.value && (death ? deathText(death) : inspection && verdictOf(inspection));
    if (!verdict)
      return html`<div title=${description ?? nothing}>
        <h1>${name || 'Shared Fever'}</h1>
        <p>${description}</p>
      </div>`;
    return html`<p class="player-verdict">${verdict}</p>
      ${button({ label: 'Deselect', icon: X, look: 'quiet icon-only', run: deselect })}`;
  };

  showIn(page, () => {
    const { frame } = store;
    if (store.health.value === 'stopped')
      return fault('The simulation cannot run here. This page may be blocking it.', link);
    if (!frame) return nothing;
    const playing = playback.wanted.value;
    const scrubber = slider({
      label: 'Generation',
      value: store.asked.generation - first,
      max: (loop?.[1] ?? Math.max(frame.end, SHORTEST_SPAN)) - first,
      valueText: numeral(store.asked.generation),
      write: (value) => playback.seek(first + value),
    });
    const [label, shape] = playing ? ['Pause', Pause] : ['Play', Play];
    return html`<div class="player-stage">
        ${stage.view} ${store.view.simplified ? nothing : fieldKey(frame)}
      </div>
      <div class="player-words line" aria-live=${playing ? 'off' : 'polite'}>${words(frame)}</div>
      <div class="player-bar line">
        ${button({ label, icon: shape, look: 'primary play-button icon-only', repeats: true, run: toggle })}
        ${scrubber}
        <span title="Generation" data-testid="generation">${numeral(frame.generation)}</span>
      </div>
      ${gameLink(link)}`;
  });
  document.title = name ? `${name} · Shared Fever` : document.title;
  playback.wanted.value = autoplay && !reducedMotion.value;
}

function gameLink(link: string): TemplateResult {
  const label = 'Open in Shared Fever';
  return html`<a class="button quiet player-link" href=${addressOf(link)} target="_blank" title=${label}
    >${icon(ExternalLink)}<span>${label}</span></a
  >`;
}

function fault(message: string, link?: string): TemplateResult {
  return html`<div class="player-fault fault stack" role="alert">
    <h1>Shared Fever</h1>
    <p>${message}</p>
    ${link ? gameLink(link) : nothing}
  </div>`;
}
