import { html, type TemplateResult } from 'lit-html';
import { MIN_SIZE, RULE_NAMES, type Organism } from '../../../../systems/index.ts';
import type { Scenario } from '../../../formats/scenario.ts';
import type { Log } from '../../../history/log-mirror.ts';
import { fieldOf, resizedField } from '../../../puzzles/draft-field.ts';
import { PUZZLE_LIMITS } from '../../../puzzles/schema.ts';
import { onChange, signal, until } from '../../../signals.ts';
import type { App } from '../../panels/app.ts';
import { offerOwnStamps } from '../../panels/own-stamps.ts';
import { feverControls } from '../../panels/rail/fever.ts';
import { lifeControls } from '../../panels/rail/life.ts';
import { modControls } from '../../panels/rail/mods.ts';
import { createPane, type Control } from '../../panels/rail/pane.ts';
import { StageView, type StageOptions } from '../../stage/stage-view.ts';
import type { Store } from '../../store.ts';
import { notifyOfError } from '../../widgets/notices.ts';
import { numberBox, switchBox } from '../../widgets/inputs.ts';
import { createStore } from '../create-store.ts';
import type { OpenDraft } from './open-draft.ts';

/** The sandbox's tools and rule controls, on a run of their own that stays at generation 0 and mirrors the draft's field. */
export class FieldEditor {
  readonly store: Store;
  readonly stage: StageView;
  readonly form: TemplateResult;
  readonly organisms = signal<readonly Organism[]>([]);
  /** The JSON of the draft's field that the run stands for. */
  private mirrored: string;
  /** A field that nobody has edited is left as it was written, with its seeds and script. */
  private loaded: Log;
  /** The log that `organisms` and the draft are up to date with. */
  private readonly taken = signal<Log | null>(null);

  constructor(
    app: App,
    readonly open: OpenDraft,
    tool: StageOptions['tool'],
  ) {
    const { field } = open.draft;
    const store = (this.store = createStore('puzzle', { scenario: field }));
    const stage = (this.stage = new StageView(store, { tool }));
    this.mirrored = JSON.stringify(field);
    this.loaded = store.asked.log;
    offerOwnStamps(stage);
    const own = { ...app, store, stage };
    const fold = (title: string, controls: Control[]): TemplateResult =>
      html`<details class="fold">
        <summary>${title}</summary>
        ${createPane(controls)}
      </details>`;
    this.form = html`${stage.toolbar.tools} ${createPane(this.shapeControls())}
      <div>
        ${fold('Shared fever', feverControls(own).slice(0, RULE_NAMES.length))}
        ${fold('Game of Life', lifeControls(own))} ${fold('Mods', modControls(own))}
      </div>`;

    onChange(
      () => [store.frame, stage.state.pressing.value],
      () => this.read().catch(notifyOfError),
    );
    onChange(
      () => open.draft.field,
      (next) => this.load(next),
    );
  }

  /** A stroke reaches the draft by way of the worker, so whatever builds on it waits for that. */
  caughtUp(): Promise<unknown> {
    return until(() => this.store.asked.log === this.taken.value || this.store.health.value === 'stopped');
  }

  private shapeControls(): Control[] {
    const { store, open } = this;
    const resize = (size: number): void =>
      open.change(({ terms }) => ({
        field: resizedField(this.fieldWith(this.organisms.value), terms, size),
      }));
    return [
      () =>
        numberBox({
          label: 'Size',
          value: store.asked.opening.size,
          min: MIN_SIZE,
          max: PUZZLE_LIMITS.size,
          write: (size) =>
            void this.caughtUp()
              .then(() => resize(size))
              .catch((error) => notifyOfError(error, 'Size')),
        }),
      () =>
        switchBox({
          label: 'Walls at the edges',
          value: store.asked.edges === 'bounded',
          write: (walls) => store.edit({ edges: walls ? 'bounded' : 'torus' }, 'change of edges'),
        }),
    ];
  }

  private fieldWith(organisms: readonly Organism[]): Scenario {
    const { opening, edges, rules, mods, off } = this.store.asked;
    return fieldOf({ ...opening, edges, rules, mods, off }, organisms);
  }

  private load(field: Scenario): void {
    const [before, json] = [this.mirrored, JSON.stringify(field)];
    this.mirrored = json;
    if (json === before) return;
    this.store.open({ scenario: field }, { label: 'field' });
    this.loaded = this.store.asked.log;
  }

  /** A stroke is read when it ends, so that one Undo takes it back. */
  private async read(): Promise<void> {
    const { store, taken } = this;
    const { log, opening } = store.asked;
    if (!store.upToDate || store.frame?.seeking || this.stage.state.pressing.value || log === taken.peek())
      return;
    const organisms = await store.ask((host) => host.organismsIn([0, 0, opening.size, opening.size]));
    if (log !== store.asked.log || log === taken.peek()) return;
    const isTuning = JSON.stringify(organisms) === JSON.stringify(this.organisms.value);
    this.organisms.value = organisms;
    taken.value = log;
    if (log === this.loaded) return;
    this.open.change(() => ({ field: this.fieldWith(organisms) }), isTuning ? 'rules' : undefined);
    this.mirrored = JSON.stringify(this.open.draft.field);
  }
}
