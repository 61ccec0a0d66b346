/** One system tried alone: the board, and the result, which follows every change of it or of the code. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { SquareDashed } from 'lucide';
import {
  availableMods,
  rulebookOf,
  type Organism,
  type Rulebook,
  type SourceMod,
} from '../../../../systems/index.ts';
import { QUIET_RULES } from '../../../formats/board-text.ts';
import { InputError } from '../../../formats/input-error.ts';
import { TRIAL_LIMITS, type Trial } from '../../../formats/pinned-test.ts';
import { computed, signal, watchInTurn } from '../../../signals.ts';
import type { Attempt } from '../../../workers/workshop-jobs.ts';
import { castOf, fitted } from '../../../workshop/cast.ts';
import type { TrialResult } from '../../../workshop/trial.ts';
import { SELECT } from '../../stage/tools/select.ts';
import { button, element } from '../../widgets/controls.ts';
import { listBox, numberBox, switchBox, typedBox } from '../../widgets/inputs.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { notify, notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import type { App } from '../app.ts';
import type { Bench } from './bench.ts';
import { createBoardEditor } from './board-editor.ts';
import { createPinnedTests } from './pinned-tests.ts';
import { resultView } from './trial-result.ts';

const FIRST_BOARD = '. . . . .\n. N N N .\n. N N N .\n. . E . .\n. . . . .';
const NOTICE = 'trial';

export function createTrialView(app: App, bench: Bench, goToLine: (line: number) => void): TemplateResult {
  const { store, stage } = app;
  /** As it was set up, perhaps for another version of the mod. */
  const wanted = signal<Trial>({ board: FIRST_BOARD, system: '' });
  const change = (part: Partial<Trial>): void => void (wanted.value = { ...wanted.value, ...part });
  const subject = computed(() => {
    const mod = bench.mod.value.lastSound.value;
    return mod && { mod, trial: fitted(mod, wanted.value) };
  });
  const outcome = signal<{ of: object; attempt: Attempt<TrialResult> } | null>(null);
  const work = whileShown(() =>
    watchInTurn(async () => {
      const of = subject.value;
      outcome.value = of && {
        of,
        attempt: await bench.attempt<TrialResult>((jobs) => jobs.runTrial(of.mod, of.trial)),
      };
    }),
  );
  const boardEditor = createBoardEditor(change);
  const pinnedTests = createPinnedTests(bench, (trial) => (wanted.value = trial));

  const takeRectangle = async (mod: SourceMod): Promise<void> => {
    const area = store.area.value;
    if (!area) {
      stage.state.take(SELECT);
      return notify('Drag a rectangle on the field, and press the button again.', { key: NOTICE });
    }
    if (Math.max(area[2], area[3]) > TRIAL_LIMITS.side)
      throw new InputError(
        `Mark at most ${TRIAL_LIMITS.side} × ${TRIAL_LIMITS.side} sites, not ${area[2]} × ${area[3]}.`,
      );
    const { rules } = store.asked;
    const organisms = await store.ask<readonly Organism[]>((host) => host.organismsIn(area));
    const { value, fault } = await bench.attempt<Partial<Trial>>((jobs) =>
      jobs.boardOf(mod, organisms, area),
    );
    if (fault) throw new InputError(fault.message);
    withdrawNotice(NOTICE);
    change({ ...value, rules });
  };

  const result = (): unknown => {
    const { value, fault } = outcome.value?.attempt ?? {};
    if (value) return resultView(value);
    if (!fault) return html`<progress aria-label="Running the system"></progress>`;
    const { message, line } = fault;
    return html`<div class="standing" data-state="fault">
      <p role="alert">${message}</p>
      ${line ? button({ label: `Go to line ${line}`, run: () => goToLine(line) }) : nothing}
    </div>`;
  };

  const contents = (): TemplateResult => {
    const open = bench.mod.value;
    if (open.fault.value) return html`<p class="help">Tests run again once the code is mended.</p>`;
    if (!subject.value) return html`<progress aria-label="Reading the mod"></progress>`;
    const { mod, trial } = subject.value;
    const rulebook = rulebookOf({ mods: castOf(mod, trial.system).mods });
    const after =
      outcome.value?.of === subject.value && open.sound.value && outcome.value.attempt.value?.after;
    const take = (): void => void takeRectangle(mod).catch((error) => notifyOfError(error, NOTICE));
    return html`<div class="row fill-row">
        ${listBox({ label: 'System', look: 'bare', value: trial.system, options: systemOptions(mod), write: (system) => change({ system }) })}
        ${button({ label: 'Take the marked rectangle', icon: SquareDashed, hint: "With the run's rules", run: take })}
      </div>
      ${boardEditor(trial, rulebook)} ${ruleBoxes(trial, rulebook, change)} ${result()}
      ${pinnedTests(mod, after ? { ...trial, expected: after } : null)}`;
  };
  return liveView(element('div', 'trial'), () => html`${contents()}${work}`);
}

function systemOptions(mod: SourceMod): [string, string][] {
  const options = new Map<string, string>();
  const offer = (name: string, whose: string): unknown =>
    options.has(name) || options.set(name, `${name} (${whose})`);
  for (const { name } of mod.systems ?? []) offer(name, 'this mod');
  for (const { name } of rulebookOf({}).systems) offer(name, 'the game');
  for (const stock of availableMods()) for (const { name } of stock.systems ?? []) offer(name, stock.name);
  return [...options];
}

function ruleBoxes(
  trial: Trial,
  { rules }: Rulebook,
  change: (part: Partial<Trial>) => void,
): TemplateResult {
  const values: Record<string, unknown> = { ...QUIET_RULES, ...trial.rules };
  const set = (name: string, value: number | string | null): void =>
    change({ rules: { ...trial.rules, [name]: value } });
  const boxes = rules.map(({ name, label, initial, min, max, canBeOff }) => {
    const off = max + 1;
    return numberBox({
      label,
      min,
      max,
      value: values[name] === null ? off : Number(values[name] ?? initial),
      ...(canBeOff && { blank: off, placeholder: 'off' }),
      write: (value) => set(name, value === off ? null : value),
    });
  });
  const isQuiet = values.life === QUIET_RULES.life && values.threshold === null;
  return html`<details>
    <summary>
      Rules of the board <span class="muted">${isQuiet ? 'No Life, no new fevers' : values.life}</span>
    </summary>
    <div class="boxes">
      ${typedBox({ label: 'Life', value: String(values.life), write: (life) => set('life', life) })} ${boxes}
      ${switchBox({ label: 'Walls', value: trial.edges !== 'torus', write: (isOn) => change({ edges: isOn ? 'bounded' : 'torus' }) })}
    </div>
  </details>`;
}
