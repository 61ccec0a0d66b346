/** The Systems view: one Step, system by system, in a panel and on the stage. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { ChevronLeft, ChevronRight, X } from 'lucide';
import { rulebookOf } from '../../../../systems/index.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Scene } from '../../../lab/walk/scene.ts';
import { nextCluster } from '../../../session/search-picture.ts';
import { afterRedraw, together } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import { INSPECT } from '../../stage/tools/inspect.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { jobWorker } from '../../workers.ts';
import type { App } from '../app.ts';
import { switchBox } from '../../widgets/inputs.ts';
import { flipSystem } from '../rail/tune.ts';
import { selectedSite } from './components.ts';
import { findingList, readsAndWrites, ruleOf, systemList } from './details.ts';
import { hasRoomForShapes, READABLE_FROM } from './draw-scene.ts';
import { putOnStage, titleOf } from './on-stage.ts';
import './systems.css';
import './sheet.css';
import { Walk, type Shown } from './walk.ts';

/** How many sites the camera shows when it closes in on the numbers. */
const CLOSE_SPAN = 24;

export interface SystemsPanel {
  readonly walk: Walk;
  readonly view: unknown;
  readonly work: unknown;
  readonly close: () => void;
}

/** `takeAway` must take the panel off the page. */
export function openSystems(app: App, takeAway: () => void): SystemsPanel {
  const { store, stage } = app;
  const worker = jobWorker('systems');
  const walk = new Walk(store, {
    walk: (start) => worker.call((walker) => walker.walk(start)),
    time: () => worker.call((walker) => walker.time()),
  });
  const opener = document.activeElement;
  const close = (): void => {
    takeAway();
    if (opener instanceof HTMLElement) afterRedraw(() => opener.focus());
  };
  const panel = element('section', 'systems', { ariaLabel: 'Systems' });
  const view = liveView(panel, () => {
    panel.ariaBusy = String(walk.shown.value !== null && !walk.isReady.value);
    return contents(app, walk, close);
  });
  const work = whileShown(() => together(walk.start(), putOnStage(stage, walk.shown), () => worker.end()));

  stage.state.take(INSPECT);
  store.inspected.value = 'this';
  store.pausePlay();
  if (!store.asked.selection) stage.selectSomeone();
  walk.goTo(0);
  afterRedraw(() => {
    panel.parentElement?.scrollTo(0, 0);
    panel.querySelector<HTMLElement>('.primary')?.focus();
  });
  return { walk, view, work, close };
}

function contents(app: App, walk: Walk, close: () => void): TemplateResult {
  const { store } = app;
  const [shown, scenes] = [walk.shown.value, walk.scenes.value];
  const at = shown?.at ?? walk.at.value;
  const from = shown?.step.from ?? store.asked.generation;
  const about = scenes.at(at)?.about;
  const switchOf = ({ name, canBeOff, isOff }: Scene['about']): TemplateResult | typeof nothing => {
    // Until the Step has been walked again, the scenes are of the run before the press.
    const isOn = !(shown ? isOff : store.asked.off.includes(name));
    return canBeOff
      ? switchBox({
          label: `Run ${name}`,
          look: 'bare',
          value: isOn,
          write: () => walk.retake(() => flipSystem(store, name)),
        })
      : nothing;
  };
  const spoken = shown?.scene.findings.map(({ label, count }) => `${label} ${count}`).join(', ');
  return html`<div class="systems-head line">
      <h2 class="eyebrow">Systems <span class="muted">of Step ${numeral(from + 1)}</span></h2>
      ${button({ label: 'Previous system', hint: 'Previous system (,)', icon: ChevronLeft, look: 'icon-only', disabled: from === 0 && at === 0, repeats: true, run: () => walk.goBy(-1) })}
      ${button({ label: 'Next system', hint: 'Next system (.)', icon: ChevronRight, look: 'primary icon-only', repeats: true, run: () => walk.goBy(1) })}
      ${button({ label: 'Close Systems', icon: X, look: 'quiet icon-only', run: close })}
    </div>
    <p class="visually-hidden" role="status">${shown ? `${titleOf(shown)}. ${spoken}` : ''}</p>
    ${systemList(scenes, at, shown?.step.timing.value, (place) => walk.goTo(place), switchOf)}
    ${
      about
        ? html`<div class="rule">
            <p>${ruleOf(about)}</p>
            ${switchOf(about)}
          </div>`
        : nothing
    }
    ${walk.failure.value !== null || !shown ? waiting(store, walk) : key(app, shown.scene)}
    ${shown ? editsToFollow(shown) : nothing}
    ${about ? readsAndWrites(about, rulebookOf(scenes[at])) : nothing}
    ${shown ? selection(store, shown) : nothing}`;
}

function waiting({ frame }: Store, walk: Walk): TemplateResult {
  const offer = (text: string, label: string): TemplateResult =>
    html`<p class="help">${text}</p>
      ${button({ label, run: () => walk.goBy(0) })}`;
  if (walk.failure.value !== null) return offer(walk.failure.value, 'Try again');
  if (frame?.playing) return offer('The run is playing.', 'Pause and walk');
  if (frame?.editsLeft && !frame.seeking) return offer('Edits are due before this Step.', 'Make them');
  if (frame?.generation === LIMITS.steps) return html`<p class="help">A run has no more Steps than this.</p>`;
  return html`<progress aria-label="Running the systems"></progress>`;
}

/** The key to the stage, which depends on how large the sites are drawn. */
function key({ store, stage }: App, scene: Scene): TemplateResult {
  const zoom = stage.viewport.zoom.value;
  const isToRead = scene.numbers !== undefined || scene.findings.some(({ shape }) => shape === 'arrow');
  const isTooSmall = isToRead ? zoom.cssScale < READABLE_FROM : !hasRoomForShapes(zoom);
  const closeIn = (): void => {
    const [x, y] = store.asked.selection ?? nextCluster(scene.picture, null) ?? stage.viewport.center;
    store.setView({ camera: { x: x + 0.5, y: y + 0.5, span: Math.min(CLOSE_SPAN, scene.picture.size) } });
  };
  if (scene.about.isOff) return html``;
  return html`${findingList(scene, hasRoomForShapes(zoom))}
    <p class="numbers line apart help" ?hidden=${!scene.numbers && !isTooSmall}>
      ${scene.numbers ? html`<span>Numbers: ${scene.numbers.label}</span>` : nothing}
      ${isTooSmall ? button({ label: isToRead ? 'Zoom in to read' : 'Zoom in for detail', run: closeIn }) : nothing}
    </p>`;
}

function selection(store: Store, { scene, frame: { inspection, comparison } }: Shown): TemplateResult {
  const hint = `Select an organism ${comparison ? 'of this future ' : ''}to see its components.`;
  const isOfThisRun = inspection !== null && store.inspected.value === 'this';
  return html`<div class="selected">
    ${isOfThisRun ? selectedSite(scene, inspection) : html`<p class="help">${hint}</p>`}
  </div>`;
}

/** After a rewind the run has made these already, but they are no part of the Step, so the stage is without them. */
function editsToFollow({ step, scene: { generation } }: Shown): TemplateResult | typeof nothing {
  if (generation === step.from || !step.log.edits.some((edit) => edit.generation === generation))
    return nothing;
  return html`<p class="help">The edits of generation ${numeral(generation)} come after this Step.</p>`;
}
