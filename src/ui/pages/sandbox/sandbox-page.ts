import { html, nothing, type TemplateResult } from 'lit-html';
import { Keyboard, ScanSearch } from 'lucide';
import type { Frame } from '../../../session/frame.ts';
import { computed, onChange, signal, watch } from '../../../signals.ts';
import type { App, Page, StagePanel } from '../../panels/app.ts';
import { offerEvents } from '../../panels/events/offer.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { offerOwnStamps } from '../../panels/own-stamps.ts';
import { createPane } from '../../panels/rail/pane.ts';
import { createRail, revealMods } from '../../panels/rail/rail.ts';
import { speedControl } from '../../panels/rail/speed.ts';
import { offerStory } from '../../panels/story/story-fold.ts';
import { createTimeline } from '../../panels/timeline/timeline.ts';
import { legend } from '../../stage/legend.ts';
import { INSPECT } from '../../stage/tools/inspect.ts';
import { button, element, type ButtonOptions } from '../../widgets/controls.ts';
import { lazyDialog } from '../../widgets/lazy.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { mediaMatches } from '../../widgets/media.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { actionsOf } from './actions.ts';
import { createBanner } from './banner.ts';
import { compare, compareParts, railIsWanted } from './compare.ts';
import { createCaption, isIntroducing } from './caption.ts';
import { matchToolToRun, sendTransport, startDoodle } from './doodle.ts';
import { fullScreen, fullScreenButton } from './full-screen.ts';
import { compactLayout, fullScreenLayout, wideLayout, type Parts, type Sheet } from './layouts.ts';
import { createModsBadge } from './mods-badge.ts';
import { statusLine } from './run-text.ts';
import './sandbox.css';
import './wide.css';
import './compact.css';
import './upright.css';
import './compare.css';
import './workshop-room.css';

/** What other sections add to the sandbox. */
export interface SandboxExtras {
  /** An invitation to a newcomer. */
  readonly offer: unknown;
  /** Questions about the whole field, shown under the inspector. */
  readonly questions: readonly ButtonOptions[];
  /** Takes the inspector's place while it is open. */
  readonly systems: StagePanel;
  /** Opens a box to paste into, for a player with no Ctrl + V. */
  readonly paste: () => void;
}

const isWide = mediaMatches('(min-width: 1200px) and (min-height: 560px)');
const isUpright = mediaMatches('(orientation: portrait)');
const layout = computed(() => (fullScreen.value ? 'full' : isWide.value ? 'wide' : 'compact'));
const LAYOUTS = { full: fullScreenLayout, wide: wideLayout, compact: compactLayout };
const showGuide = lazyDialog(
  () => import('../../stage/guide.ts'),
  ({ openGuide }) => openGuide(),
);
const GUIDE = { label: 'Pointer and keys', icon: Keyboard, look: 'quiet icon-only', run: showGuide };

export function createSandboxPage(app: App, { offer, questions, systems, paste }: SandboxExtras): Page {
  const { store, stage } = app;
  const { state, toolbar } = stage;
  const page = element('div', 'sandbox');
  // Beside the field, a tall sheet takes no room from it.
  const sheet = signal<Sheet | null>(innerWidth > innerHeight && innerHeight > 620 ? 'Tune' : null);
  const timelineIsOpen = signal(false);
  const introduces = isIntroducing(app);
  const inspector = createInspector(store, { inSandbox: true, hint: (frame) => inspectorHint(app, frame) });
  const [story, events] = [offerStory(app), offerEvents(app)];
  const fixedParts = {
    offer,
    stage: stage.view,
    caption: createCaption(store),
    banner: createBanner(app),
    timeline: createTimeline(app, events, {
      touched: () => (timelineIsOpen.value = true),
      enlarged: () => (sheet.value = null),
    }),
    speed: createPane([speedControl(store)]),
    tools: toolbar.tools,
    camera: toolbar.camera,
    rail: createRail(app),
  };
  /** Whether the Inspector tab put Inspect in the player's hand. Then Tools, or lowering the sheets, gives the pen back. */
  let isLent = false;
  const toggle = (name: Sheet): void => {
    sheet.value = sheet.value === name ? null : name;
    // Another tool would drop a rectangle that the player has come to set.
    if (sheet.value === 'Inspector' && !store.area.value) {
      isLent ||= state.picked.value !== INSPECT;
      state.take(INSPECT);
    }
    if (sheet.value !== null && sheet.value !== 'Tools') return;
    if (isLent && state.picked.value === INSPECT) state.take(state.pen);
    isLent = false;
  };
  const raise = (name: Sheet): void => {
    fullScreen.value = false;
    sheet.value = name;
  };
  state.picked.subscribe((tool) => tool === INSPECT && (sheet.value = 'Inspector'));
  state.panel.subscribe((panel) => panel && raise('Tools'));
  app.workshop.shown.subscribe((shown) => shown && raise('Tune'));
  watch(() => (toolbar.isDocked.value = layout.value === 'compact' && sheet.value === 'Tools'));
  onChange(
    () => store.asked.playing,
    (playing) => playing && (timelineIsOpen.value = false),
  );
  offerOwnStamps(stage);
  matchToolToRun(app);

  bindTransportKeys(page, (command) => sendTransport(app, command));
  bindShortcuts(page, {
    Home: () => store.send({ type: 'seek', generation: 0 }),
    O: ({ repeat }) => repeat || startDoodle(app),
    V: ({ repeat }) => repeat || compare(app),
    W: ({ repeat }) => repeat || void (fullScreen.value = !fullScreen.value),
    Esc: () => fullScreen.value && void (fullScreen.value = false),
  });
  const visit = whileShown(() => () => {
    fullScreen.value = false;
    // Nobody wants to come back to a run that went on without them.
    store.pausePlay();
  });

  const view = liveView(page, () => {
    const { frame } = store;
    if (!frame) return nothing;
    const more = { fullScreen: fullScreenButton(), guide: GUIDE, paste: { label: 'Open…', run: paste } };
    const workshop = app.workshop.shown.value;
    const parts: Parts = {
      ...fixedParts,
      systems: systems.view(),
      inspector: html`${inspector} ${story.view()}
        <div class="row questions">${questions.map(button)}</div>
        ${systems.view()}`,
      actions: { ...actionsOf(app, frame), ...more },
      ...compareParts(app, frame),
      ...(workshop && { rail: workshop.view, railToggle: nothing }),
      status: statusLine(frame),
      legend: legend(store.view, frame),
    };
    page.dataset.layout = layout.value;
    page.classList.toggle('zoomed', !store.isFitted.value || state.repeats.value);
    page.classList.toggle('raised', sheet.value !== null);
    page.classList.toggle('inspecting', state.picked.value === INSPECT);
    page.classList.toggle('unfolded', sheet.value !== null || timelineIsOpen.value);
    page.classList.toggle('introducing', introduces.value);
    const sheets = {
      open: sheet.value,
      toggle,
      toolIcon: state.picked.value.icon,
      isUpright: isUpright.value,
    };
    return html`${LAYOUTS[layout.value](parts, sheets)}${visit}${story.work()}${events.work()}${systems.work()}`;
  });
  const showMods = (): void => {
    app.workshop.close();
    raise('Tune');
    if (store.frame?.comparison) railIsWanted.value = true;
    revealMods();
  };
  return { view, badge: createModsBadge(store, showMods) };
}

function inspectorHint({ stage }: App, { population }: Frame): TemplateResult {
  const inspect = (): void => {
    stage.state.take(INSPECT);
    stage.selectSomeone();
    // The button is about to go, and from the field the arrows move the selection.
    stage.focus();
  };
  if (population === 0)
    return html`<p class="help">Nobody is alive. Draw on the field, or put down a stamp.</p>`;
  return html`<p class="help">Ask any organism why it moves, stays or dies.</p>
    ${button({ label: 'Inspect an organism', icon: ScanSearch, run: inspect })}`;
}
