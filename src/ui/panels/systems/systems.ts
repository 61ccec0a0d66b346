/** The Systems view: one Step, system by system, in a panel and on the stage. */
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { ChevronLeft, ChevronRight, X } from 'lucide';
import { rulebookOf } from '../../../../systems/index.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Scene } from '../../../lab/walk/scene.ts';
import { Zoom } from '../../../render/zoom.ts';
import { nextCluster } from '../../../session/search-picture.ts';
import { numeral } from '../../../text/names.ts';
import { INSPECT } from '../../stage/tools/inspect.ts';
import { button, type ButtonOptions } from '../../widgets/controls.ts';
import { bindShortcuts } from '../../widgets/shortcuts.ts';
import { jobWorker } from '../../workers.ts';
import type { App } from '../app.ts';
import { switchBox } from '../../widgets/inputs.ts';
import { flipSystem } from '../rail/tune.ts';
import { selectedSite } from './components.ts';
import { findingList, readsAndWrites, ruleOf, systemList } from './details.ts';
import { hasRoomForShapes, READABLE_FROM } from './marks.ts';
import { SceneOnStage, titleOf } from './on-stage.ts';
import './systems.css';
import './sheet.css';
import { Walk, type Shown } from './walk.ts';

/** How many sites the camera shows when it closes in on the numbers. */
const CLOSE_SPAN = 24;

export class SystemsView {
  private readonly worker = jobWorker('systems');
  private walk: Walk | null = null;
  private opener: Element | null = null;
  private readonly onStage: SceneOnStage;

  constructor(
    private readonly app: App,
    private readonly panel: HTMLElement,
  ) {
    this.onStage = new SceneOnStage(app.stage);
    // The key to the marks depends on how large the sites are drawn.
    new ResizeObserver(() => this.draw()).observe(app.stage.element);
    app.store.inspected.listen(() => this.draw());
    bindShortcuts(app.stage.element, {
      ',': () => this.walk !== null && this.walk.goTo(this.walk.at - 1),
      '.': () => this.walk !== null && this.walk.goTo(this.walk.at + 1),
      Esc: () => this.walk !== null && this.close(),
    });
  }

  open(): void {
    if (this.walk) return;
    const { app, worker, panel } = this;
    const { store, stage } = app;
    this.opener = document.activeElement;
    this.walk = new Walk(
      store,
      {
        walk: (start) => worker.call((walker) => walker.walk(start)),
        time: () => worker.call((walker) => walker.time()),
      },
      () => this.draw(),
    );
    panel.hidden = false;
    stage.state.take(INSPECT);
    store.inspected.set('this');
    store.pausePlay();
    if (!store.asked.selection) stage.selectSomeone();
    this.walk.goTo(0);
    panel.parentElement?.scrollTo(0, 0);
    panel.querySelector<HTMLElement>('.primary')?.focus();
  }

  private close(): void {
    this.walk?.close();
    this.walk = null;
    this.worker.end();
    this.onStage.show(null);
    this.panel.hidden = true;
    render(nothing, this.panel);
    if (this.opener instanceof HTMLElement) this.opener.focus();
  }

  private draw(): void {
    const { walk } = this;
    if (!walk) return;
    const { shown, scenes } = walk;
    this.onStage.show(shown);
    const at = shown?.at ?? walk.at;
    const from = shown?.step.from ?? this.app.store.asked.generation;
    const about = scenes.at(at)?.about;
    const go = (by: number): Pick<ButtonOptions, 'run' | 'repeats'> => ({
      repeats: true,
      run: () => walk.goTo(walk.at + by),
    });
    const { store } = this.app;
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
    render(
      html`<div class="systems-head">
          <h2 class="eyebrow">Systems <span class="muted">of Step ${numeral(from + 1)}</span></h2>
          ${button({ label: 'Previous system', hint: 'Previous system (,)', icon: ChevronLeft, look: 'icon-only', disabled: from === 0 && at === 0, ...go(-1) })}
          ${button({ label: 'Next system', hint: 'Next system (.)', icon: ChevronRight, look: 'primary icon-only', ...go(1) })}
          ${button({ label: 'Close Systems', icon: X, look: 'quiet icon-only', run: () => this.close() })}
        </div>
        <p class="visually-hidden" role="status">${shown ? `${titleOf(shown)}. ${spoken}` : ''}</p>
        ${systemList(scenes, at, shown?.step.timing, (place) => walk.goTo(place), switchOf)}
        ${
          about
            ? html`<div class="rule">
                <p>${ruleOf(about)}</p>
                ${switchOf(about)}
              </div>`
            : nothing
        }
        ${walk.failure !== null || !shown ? this.waiting(walk) : this.key(shown.scene)}
        ${shown ? editsToFollow(shown) : nothing}
        ${about ? readsAndWrites(about, rulebookOf(scenes[at])) : nothing}
        ${shown ? this.selection(shown) : nothing}`,
      this.panel,
    );
    this.panel.ariaBusy = String(shown !== null && !walk.isReady);
  }

  private waiting(walk: Walk): TemplateResult {
    const { frame } = this.app.store;
    const offer = (text: string, label: string): TemplateResult =>
      html`<p class="help">${text}</p>
        ${button({ label, run: () => walk.goTo(walk.at) })}`;
    if (walk.failure !== null) return offer(walk.failure, 'Try again');
    if (frame?.playing) return offer('The run is playing.', 'Pause and walk');
    if (frame?.editsLeft && !frame.seeking) return offer('Edits are due before this Step.', 'Make them');
    if (frame?.generation === LIMITS.steps)
      return html`<p class="help">A run has no more Steps than this.</p>`;
    return html`<progress aria-label="Running the systems"></progress>`;
  }

  private key(scene: Scene): TemplateResult {
    const zoom = Zoom.of(this.app.stage.viewport.placement.value.scale, devicePixelRatio);
    const isToRead = scene.numbers !== undefined || scene.findings.some(({ shape }) => shape === 'arrow');
    const isTooSmall = isToRead ? zoom.cssScale < READABLE_FROM : !hasRoomForShapes(zoom);
    const closeIn = (): void => {
      const { store, stage } = this.app;
      const [x, y] = store.asked.selection ?? nextCluster(scene.picture, null) ?? stage.viewport.center;
      store.setView({ camera: { x: x + 0.5, y: y + 0.5, span: Math.min(CLOSE_SPAN, scene.picture.size) } });
    };
    if (scene.about.isOff) return html``;
    return html`${findingList(scene, hasRoomForShapes(zoom))}
      <p class="numbers help" ?hidden=${!scene.numbers && !isTooSmall}>
        ${scene.numbers ? html`<span>Numbers: ${scene.numbers.label}</span>` : nothing}
        ${isTooSmall ? button({ label: isToRead ? 'Zoom in to read' : 'Zoom in for detail', run: closeIn }) : nothing}
      </p>`;
  }

  private selection({ scene, frame: { inspection, comparison } }: Shown): TemplateResult {
    const hint = `Select an organism ${comparison ? 'of this future ' : ''}to see its components.`;
    const isOfThisRun = inspection !== null && this.app.store.inspected.get() === 'this';
    return html`<div class="selected">
      ${isOfThisRun ? selectedSite(scene, inspection) : html`<p class="help">${hint}</p>`}
    </div>`;
  }
}

/** After a rewind the run has made these already, but they are no part of the Step, so the stage is without them. */
function editsToFollow({ step, scene: { generation } }: Shown): TemplateResult | typeof nothing {
  if (generation === step.from || !step.log.edits.some((edit) => edit.generation === generation))
    return nothing;
  return html`<p class="help">The edits of generation ${numeral(generation)} come after this Step.</p>`;
}
