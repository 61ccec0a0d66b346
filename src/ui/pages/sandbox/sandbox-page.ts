import { html, nothing, render, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { LocateFixed, Search, X } from 'lucide';
import type { Frame } from '../../../session/frame.ts';
import type { App, Page } from '../../panels/app.ts';
import { button, element, type ButtonOptions } from '../../widgets/controls.ts';
import { createInspector } from '../../panels/inspector/inspector.ts';
import { createRail } from '../../panels/rail/rail.ts';
import { createTimeline } from '../../panels/timeline/timeline.ts';
import { bindTransportKeys } from '../../widgets/transport-keys.ts';
import { actionsOf } from '../../panels/actions.ts';
import { createBanner } from './banner.ts';
import { composition } from './composition.ts';
import { createGuides } from './guides.ts';
import './sandbox.css';
import { statusLine } from './status-line.ts';

/** What other sections add to the sandbox. */
export interface SandboxExtras {
  /** Shown above the inspector. */
  readonly offer?: HTMLElement;
  /** Questions about the whole field, shown under the composition. */
  readonly questions?: readonly ButtonOptions[];
}

export function createSandboxPage(app: App, { offer, questions = [] }: SandboxExtras): Page {
  const { store, stage } = app;
  const page = element('div', 'sandbox');
  const [banner, guides, timeline, rail] = [
    createBanner(app),
    createGuides(app),
    createTimeline(store),
    createRail(app),
  ];
  const inspector = createInspector(store, {
    editable: true,
    hint: (frame) => inspectorHint(app, frame),
    actions: createInspectorActions(app),
  });

  store.subscribeThrottled((frame) => {
    const { undo, redo, lively, randomize, reset, stepBack, step, play } = actionsOf(app, frame);
    const bar = [randomize, reset].map((action): ButtonOptions => ({ ...action, icon: undefined }));
    render(
      html`${rail}
        <div class="center">
          <div class="status-row">${statusLine(frame)} ${[undo, redo, lively].map(button)}</div>
          <div class="stage-box">${stage.element} ${banner}</div>
          ${guides}
          <div class="phone-bar">${[...bar, play, stepBack, { ...step, look: 'icon-only' }].map(button)}</div>
          ${timeline}
        </div>
        <div class="side stack">
          ${offer ?? nothing} ${inspector}
          <section class="composition card stack">
            ${guard([JSON.stringify(frame.rules)], () => composition(frame.rules))}
            <div class="row">${questions.map(button)}</div>
          </section>
        </div>`,
      page,
    );
  });
  bindTransportKeys(page, (command) => store.send(command));
  // Nobody wants to come back to a run that went on without them.
  return { element: page, hide: () => store.send({ type: 'pause' }) };
}

function inspectorHint({ store, stage }: App, { population, playing }: Frame): TemplateResult {
  if (population === 0)
    return html`<p class="muted">Nobody is alive. Draw on the field, put down a stamp, or press Reset.</p>`;
  const inspect = (): void => {
    stage.tool.set('inspect');
    store.send({ type: 'selectSomeone' });
  };
  return html`<p class="muted">
      ${playing ? 'Watch' : 'Press Play and watch'} for cyan: those clusters have the fever. Then inspect any
      organism to learn why it moves, stays or dies.
    </p>
    <div class="row">${button({ label: 'Inspect an organism', icon: Search, run: inspect })}</div>`;
}

function createInspectorActions({ store, stage: { view } }: App): HTMLElement {
  const row = element('div', 'row');
  const look = 'quiet icon-only';
  view.subscribe(({ follow }) => {
    const buttons: ButtonOptions[] = [
      {
        label: 'Follow with the camera',
        icon: LocateFixed,
        look,
        pressed: follow,
        run: () => view.setKey('follow', !follow),
      },
      { label: 'Deselect', icon: X, look, run: () => store.send({ type: 'select', point: null }) },
    ];
    render(buttons.map(button), row);
  });
  return row;
}
