import { html, nothing, type TemplateResult } from 'lit-html';
import { Sparkles, X, Zap } from 'lucide';
import { isBlank, isDrawing } from '../../../history/drawing.ts';
import type { Frame } from '../../../session/frame.ts';
import { onChange, signal } from '../../../signals.ts';
import { jamText } from '../../../text/composition.ts';
import { numeral } from '../../../text/names.ts';
import type { App } from '../../panels/app.ts';
import { LIVELY, openPreset } from '../../panels/collection/presets.ts';
import { button, element, type ButtonOptions } from '../../widgets/controls.ts';
import { liveView } from '../../widgets/live-view.ts';
import { progressView } from '../../widgets/progress.ts';
import { actionsOf } from './actions.ts';
import { isDoodling } from './doodle.ts';
import { invitesOutbreak, OUTBREAK } from './outbreak.ts';
import { letItSail, rescueGeneration } from './rescue.ts';

interface News {
  readonly kind: string;
  readonly text: string;
  readonly action?: ButtonOptions;
}

/** Over the foot of the stage: the progress of a long replay, or news of the run and what to do about it. */
export function createBanner(app: App): TemplateResult {
  const { store } = app;
  /** The kinds of news that were waved away for this run; an edit does not bring them back. */
  const dismissed = signal<readonly string[]>([]);
  onChange(
    () => store.log.origin.setup,
    () => (dismissed.value = []),
  );
  const banner = ({ kind, text, action }: News): TemplateResult =>
    html`<div class="notice banner">
      <p>${text}</p>
      ${action ? button(action) : nothing}
      ${button({ label: 'Dismiss', icon: X, look: 'quiet icon-only', run: () => (dismissed.value = [...dismissed.value, kind]) })}
    </div>`;

  return liveView(element('div', 'banner-host'), () => {
    const { frame } = store;
    if (!frame) return nothing;
    // News would be true of only one of two futures.
    const latest = frame.seeking || frame.comparison ? null : newsOf(app, frame);
    const news = latest && !dismissed.value.includes(latest.kind) ? latest : null;
    return html`<p class="visually-hidden" role="status">${news?.text}</p>
      ${frame.seeking ? progress(app, frame.seeking) : nothing}
      ${frame.picture.feverAges === null ? feverProgress(app) : nothing} ${news ? banner(news) : nothing}`;
  });
}

function progress({ store }: App, { to, share }: NonNullable<Frame['seeking']>): TemplateResult {
  const stop = (): void => store.send({ type: 'stop' });
  const work = { text: `Going to generation ${numeral(to)}`, name: 'Replay', share, stop };
  return html`<div class="notice banner">${progressView(work)}</div>`;
}

/** Soon after an edit, a long run that was just opened must be replayed for its fevers' ages. */
function feverProgress({ store }: App): TemplateResult {
  const stop = (): void => store.setView({ colors: 'state' });
  const work = { text: 'Finding when each fever began', stop, stopLabel: 'Color by state' };
  return html`<div class="notice banner">${progressView(work)}</div>`;
}

function newsOf(app: App, frame: Frame): News | null {
  const { store } = app;
  const { status, generation } = frame;
  const { kind } = status;
  if (invitesOutbreak(store.asked)) {
    const run = (): void =>
      store.send({ type: 'edit', edit: OUTBREAK, label: 'the outbreak' }, { type: 'play' });
    const action = { label: 'Start an outbreak', icon: Zap, look: 'inviting', run };
    return { kind: 'invitation', text: 'All calm, so far.', action };
  }
  if (kind === 'jammed')
    return { kind, text: jamText(frame), action: { ...wayOutOfJam(app), look: 'inviting' } };
  // An empty or repeating doodle is only waiting for the next stroke.
  if (isDoodling(app)) return null;
  // A field that is empty at generation 0, or was never drawn on, is a blank page and not a death.
  if (kind === 'dead' && generation > 0 && (!isBlank(store.log) || isDrawing(store.log)))
    return {
      kind,
      text: 'Everything has died out.',
      action: { ...actionsOf(app, frame).reset, label: 'Start again' },
    };
  if (kind !== 'repeats') return null;
  return {
    kind,
    text: status.period === 1 ? 'The field has settled.' : `The field repeats every ${status.period} Steps.`,
  };
}

function wayOutOfJam(app: App): ButtonOptions {
  const generation = rescueGeneration(app.store.asked);
  if (generation === null)
    return { label: 'Lively rules', icon: Sparkles, run: () => openPreset(app, LIVELY) };
  const hint = `Go back to your drawing at generation ${numeral(generation)}, and play on under Doodle's rules`;
  return { label: 'Let my drawing sail', hint, run: () => letItSail(app, generation) };
}
