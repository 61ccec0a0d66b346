import { html, render, type TemplateResult } from 'lit-html';
import { Keyboard, ScanSearch } from 'lucide';
import { atom } from '../../../old-stores.ts';
import type { Frame } from '../../../session/frame.ts';
import type { App, Page } from '../../panels/app.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { offerOwnStamps } from '../../panels/own-stamps.ts';
import { createPane } from '../../panels/rail/pane.ts';
import { createRail, revealMods } from '../../panels/rail/rail.ts';
import { speedControl } from '../../panels/rail/speed.ts';
import { createStoryFold } from '../../panels/story/story-fold.ts';
import { createTimeline } from '../../panels/timeline/timeline.ts';
import { openGuide } from '../../stage/guide.ts';
import { legend } from '../../stage/legend.ts';
import { TOOLS } from '../../stage/tools.ts';
import { button, element, type ButtonOptions } from '../../widgets/controls.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { actionsOf } from './actions.ts';
import { createBanner } from './banner.ts';
import { compare, compareParts, railIsWanted } from './compare.ts';
import { createCaption } from './caption.ts';
import { fullScreen, fullScreenButton } from './full-screen.ts';
import { compactLayout, fullScreenLayout, wideLayout, type Parts, type Sheet } from './layouts.ts';
import { createModsBadge } from './mods-badge.ts';
import { statusLine } from './run-text.ts';
import './sandbox.css';
import './wide.css';
import './compact.css';
import './compare.css';

/** What other sections add to the sandbox. */
export interface SandboxExtras {
  /** An invitation to a newcomer. */
  readonly offer: HTMLElement;
  /** Questions about the whole field, shown under the inspector. */
  readonly questions: readonly ButtonOptions[];
  /** Takes the inspector's place while it is open. */
  readonly systems: HTMLElement;
  /** Opens a box to paste into, for a player with no Ctrl + V. */
  readonly paste: () => void;
}

const WIDE = matchMedia('(min-width: 1200px) and (min-height: 560px)');
const GUIDE = { label: 'Pointer and keys', icon: Keyboard, look: 'quiet icon-only', run: openGuide };

export function createSandboxPage(app: App, { offer, questions, systems, paste }: SandboxExtras): Page {
  const { store, stage } = app;
  const page = element('div', 'sandbox');
  // Beside the field, a tall sheet takes no room from it.
  const sheet = atom<Sheet | null>(innerWidth > innerHeight && innerHeight > 620 ? 'Tune' : null);
  const inspector = createInspector(store, { inSandbox: true, hint: (frame) => inspectorHint(app, frame) });
  const fixedParts = {
    offer,
    systems,
    stage: stage.element,
    caption: createCaption(store),
    banner: createBanner(app),
    timeline: createTimeline(app),
    speed: createPane([speedControl(store)]),
    tools: stage.toolbar?.tools,
    camera: stage.toolbar?.camera,
    rail: createRail(app),
    inspector: html`${inspector} ${createStoryFold(app)}
      <div class="row questions">${questions.map(button)}</div>
      ${systems}`,
  };
  const toggle = (name: Sheet): void => {
    sheet.set(sheet.get() === name ? null : name);
    // Another tool would drop a rectangle that the player has come to set.
    if (sheet.get() === 'Inspector' && !store.area.get()) stage.tool.set('inspect');
  };

  const draw = (): void => {
    const { frame } = store;
    if (!frame) return;
    const more = { fullScreen: fullScreenButton(), guide: GUIDE, paste: { label: 'Paste', run: paste } };
    const parts: Parts = {
      ...fixedParts,
      actions: { ...actionsOf(app, frame), ...more },
      ...compareParts(app, frame),
      status: statusLine(frame),
      legend: legend(store.view, frame),
    };
    const layout = fullScreen.get() ? 'full' : WIDE.matches ? 'wide' : 'compact';
    page.dataset.layout = layout;
    stage.toolbar?.dock(layout === 'compact' && sheet.get() === 'Tools');
    page.classList.toggle('zoomed', store.camera !== null);
    const sheets = { open: sheet.get(), toggle, toolIcon: TOOLS[stage.tool.get()].icon };
    render({ full: fullScreenLayout, wide: wideLayout, compact: compactLayout }[layout](parts, sheets), page);
  };
  store.subscribeThrottled(draw);
  store.onChange(draw);
  for (const state of [sheet, fullScreen, stage.tool, railIsWanted]) state.listen(draw);
  WIDE.addEventListener('change', draw);
  stage.tool.listen((tool) => tool === 'inspect' && sheet.set('Inspector'));
  stage.state.panel.listen((panel) => {
    if (!panel) return;
    fullScreen.set(false);
    sheet.set('Tools');
  });
  offerOwnStamps(stage);

  bindTransportKeys(page, (command) => store.send(command));
  bindShortcuts(page, {
    Home: () => store.send({ type: 'seek', generation: 0 }),
    V: ({ repeat }) => repeat || compare(app),
    W: ({ repeat }) => repeat || fullScreen.set(!fullScreen.get()),
    Esc: () => fullScreen.get() && fullScreen.set(false),
  });
  const hide = (): void => {
    fullScreen.set(false);
    // Nobody wants to come back to a run that went on without them.
    store.pausePlay();
  };
  const showMods = (): void => {
    fullScreen.set(false);
    sheet.set('Tune');
    if (store.frame?.comparison) railIsWanted.set(true);
    revealMods();
  };
  return { element: page, badge: createModsBadge(store, showMods), hide };
}

function inspectorHint({ stage }: App, { population }: Frame): TemplateResult {
  const inspect = (): void => {
    stage.tool.set('inspect');
    stage.selectSomeone();
  };
  if (population === 0)
    return html`<p class="help">Nobody is alive. Draw on the field, put down a stamp, or press Reset.</p>`;
  return html`<p class="help">Ask any organism why it moves, stays or dies.</p>
    ${button({ label: 'Inspect an organism', icon: ScanSearch, run: inspect })}`;
}
