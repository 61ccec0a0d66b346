/** The Workshop: a mod's code, its trials and its standing in the run, beside the field. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { Check, CircleDashed, Download, FolderOpen, TriangleAlert, X } from 'lucide';
import { declaredRules, nameOf, type ModEntry } from '../../../../systems/index.ts';
import { afterRedraw, signal, together, watch } from '../../../signals.ts';
import { MOD } from '../../../storage/kinds/mod.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import { documents, environment } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { chooseFile, download } from '../../widgets/download.ts';
import { icon } from '../../widgets/icon.ts';
import { boundTo, choice } from '../../widgets/inputs.ts';
import { liveView, whileShown } from '../../widgets/live-view.ts';
import { withdrawNotice } from '../../widgets/notices.ts';
import { shortcutOf } from '../../widgets/shortcuts.ts';
import type { App, WantedMod } from '../app.ts';
import { revealMods } from '../rail/rail.ts';
import { ruleControl } from '../rail/rule-control.ts';
import { colorChoice } from '../rail/view.ts';
import { Bench } from './bench.ts';
import { Editor } from './editor.ts';
import { help } from './help.ts';
import { nameIn, OpenMod } from './open-mod.ts';
import { testTally } from './pinned-tests.ts';
import { firstStart, putOnBench, startList, startOfEntry, startOfFile } from './starts.ts';
import { createTrialView } from './trial-view.ts';
import './workshop.css';

export interface Workshop {
  readonly view: unknown;
  /** `show` must bring the view onto the page. It is not called for a file that is refused. */
  readonly open: (wanted: WantedMod | undefined, show: () => void) => Promise<void>;
}

export function createWorkshop(app: App): Workshop {
  const { store } = app;
  const bench = new Bench(store, new OpenMod(documents, firstStart(store.asked.mods)));
  const editor = new Editor();
  const tab = signal<'Code' | 'Test' | 'Help'>('Code');
  const goToLine = (line: number): void => {
    tab.value = 'Code';
    afterRedraw(() => editor.goTo(line));
  };
  const trials = createTrialView(app, bench, goToLine);
  const apply = async (): Promise<void> => {
    await bench.apply();
    const line = bench.mod.value.fault.value?.line;
    if (line) goToLine(line);
  };
  const close = (): void => {
    app.workshop.close();
    revealMods();
  };
  const save = (): void => {
    const source = bench.mod.value.source.value;
    download(`${nameIn(source)}.ts`, source);
  };
  watch(() => {
    const id = bench.mod.value.stored.value?.id ?? '';
    environment.tab.set(PREFERENCES.workshop, app.workshop.shown.value && id);
  });
  const work = whileShown(() =>
    together(
      bench.start(),
      watch(() => {
        editor.show(bench.mod.value, bench.mod.value.source.value);
        editor.mark(bench.obstacle?.line ?? null);
      }),
    ),
  );

  const panel = element('section', 'workshop', { ariaLabel: 'Workshop' });
  panel.addEventListener('keydown', (event) => {
    if (!['Ctrl + Enter', 'Ctrl + S'].includes(shortcutOf(event) ?? '')) return;
    event.preventDefault();
    void apply();
  });
  const view = liveView(panel, () => {
    const look = 'quiet icon-only';
    const tabs = [
      ['Code', 'Code'],
      ['Test', `Test${testTally(bench)}`],
      ['Help', 'Help'],
    ] as const;
    return html`<div class="workshop-head">
        <h2 class="eyebrow">Workshop</h2>
        ${startList(bench)}
        ${button({ label: 'Open a mod file', icon: FolderOpen, look, run: () => chooseFile((file) => app.workshop.open({ file })) })}
        ${button({ label: 'Save the mod as a file', icon: Download, look, run: save })}
        ${button({ label: 'Close the Workshop', icon: X, look, run: close })}
      </div>
      <div class="workshop-bar">
        ${choice({ label: 'Part of the Workshop', look: 'workshop-tabs', options: tabs, ...boundTo(tab) })}
        <span class="keys" id="editor-keys"
          ><kbd>Esc</kbd> <kbd>Tab</kbd> leaves · <kbd>Ctrl + Enter</kbd> applies</span
        >
        ${button({ label: 'Apply', look: 'primary', hint: 'Put this code into the run (Ctrl + Enter)', run: () => void apply() })}
      </div>
      <div class="code" ?hidden=${tab.value !== 'Code'}>${editor.element}</div>
      ${tab.value === 'Test' ? trials : nothing}
      ${tab.value === 'Help' ? html`<section class="manual stack" tabindex="0" aria-label="Help">${help()}</section>` : nothing}
      ${standing(bench, goToLine)} ${tab.value === 'Code' ? tuning(bench) : nothing} ${work}`;
  });

  return {
    view,
    async open(wanted, show) {
      if (wanted && 'file' in wanted) {
        putOnBench(bench, await startOfFile(bench, wanted.file));
        if (!bench.mod.value.stored.value) bench.mod.value.keep();
        withdrawNotice('open');
      } else if (wanted) {
        const start = 'id' in wanted ? documents.get(MOD, wanted.id) : startOfEntry(wanted.entry);
        if (start) putOnBench(bench, start);
      }
      if (wanted) tab.value = 'Code';
      show();
      // Not the editor, where a phone would raise its keyboard over code that is only to be read.
      afterRedraw(() => panel.querySelector<HTMLElement>('.workshop-tabs > [aria-pressed=true]')?.focus());
    },
  };
}

/** The run's mod that goes by the name in the text, in whatever version. */
function namesakeOf({ store, mod }: Bench): ModEntry | undefined {
  const { sound, source } = mod.value;
  return store.asked.mods.find((entry) => nameOf(entry) === (sound.value?.name ?? nameIn(source.value)));
}

/** Whether the run has the text as typed, or what stands in the way. */
function standing(bench: Bench, goToLine: (line: number) => void): TemplateResult {
  const { obstacle, applied, store } = bench;
  const namesake = namesakeOf(bench);
  const [state, shape, text] = obstacle
    ? ['fault', TriangleAlert, `${applied.value ? '' : 'Not in the run. '}${obstacle.message}`]
    : applied.value
      ? [
          'applied',
          Check,
          `The run has this code. ${store.asked.playing ? 'Share sends it along.' : 'Press Play to see it.'}`,
        ]
      : [
          'waiting',
          CircleDashed,
          namesake
            ? `Not applied: the run has ${typeof namesake === 'string' ? 'the stock' : 'another version of'} ${nameOf(namesake)}.`
            : 'Not in the run yet. Press Apply.',
        ];
  const { line, rivals = [] } = obstacle ?? {};
  return html`<div class="standing" data-state=${state}>
    ${icon(shape)}
    <p role="status" tabindex=${obstacle ? 0 : nothing}>${text}</p>
    ${line ? button({ label: `Go to line ${line}`, run: () => goToLine(line) }) : nothing}
    ${rivals.length > 0 ? button({ label: rivals.length > 1 ? 'Replace them' : `Replace ${rivals[0]}`, run: () => void bench.apply(rivals) }) : nothing}
  </div>`;
}

/** The mod's sliders, and the colors that show its data, since the Workshop hides the rail that has both. */
function tuning(bench: Bench): TemplateResult | typeof nothing {
  const mod = namesakeOf(bench);
  if (typeof mod !== 'object') return nothing;
  const controls = declaredRules(mod.rules ?? {}, mod.name).map((rule) => ruleControl(bench.store, rule));
  if (mod.components) controls.push(colorChoice(bench.store));
  return controls.length > 0 ? html`<div class="tuning">${controls}</div>` : nothing;
}
