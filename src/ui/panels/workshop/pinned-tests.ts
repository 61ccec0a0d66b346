/** The results that are kept with a mod, and how they stand. */
import { dequal } from 'dequal';
import { html, nothing, type TemplateResult } from 'lit-html';
import { Check, CircleDashed, Download, Pin, Trash2, X } from 'lucide';
import type { SourceMod } from '../../../../systems/index.ts';
import { TRIAL_LIMITS, type PinnedTest, type Trial } from '../../../formats/pinned-test.ts';
import { signal } from '../../../signals.ts';
import type { ExportedFile } from '../../../workshop/export.ts';
import { button } from '../../widgets/controls.ts';
import { download } from '../../widgets/download.ts';
import { icon } from '../../widgets/icon.ts';
import { boundTo, textBox } from '../../widgets/inputs.ts';
import { notify } from '../../widgets/notices.ts';
import type { Bench } from './bench.ts';

/** For the label of the tab. */
export function testTally({ mod, verdicts }: Bench): string {
  const ran = mod.value.tests.value.filter((test) => verdicts.value.has(test));
  const failing = ran.filter((test) => verdicts.value.get(test)).length;
  if (ran.length === 0 || mod.value.fault.value) return '';
  return failing > 0 ? ` · ${failing} failing` : ` · ${ran.length} passing`;
}

/** The template takes the result on show, if there is one to pin. */
export function createPinnedTests(
  bench: Bench,
  setUp: (trial: Trial) => void,
): (mod: SourceMod, result: Omit<PinnedTest, 'name'> | null) => TemplateResult {
  const typedName = signal('');

  const exportAll = async (mod: SourceMod, tests: readonly PinnedTest[]): Promise<void> => {
    const { value, fault } = await bench.attempt<ExportedFile[]>((jobs) => jobs.exportFiles(mod, tests));
    if (fault) return notify(fault.message, { tone: 'error' });
    for (const { name, text } of value) download(name, text);
  };

  const row = (test: PinnedTest): TemplateResult => {
    const open = bench.mod.value;
    const { name, expected: _, ...trial } = test;
    const verdict = bench.verdicts.value.get(test);
    const [state, shape, word] =
      verdict === undefined
        ? ['waiting', CircleDashed, 'Running']
        : verdict
          ? ['fault', X, 'Fails']
          : ['applied', Check, 'Passes'];
    const show = (): void => {
      setUp(trial);
      typedName.value = name;
    };
    const remove = (): void => {
      open.changeTests((tests) => tests.filter((each) => each !== test));
      notify(`Deleted the test ${name}.`, {
        action: { label: 'Bring it back', run: () => open.changeTests((tests) => withTest(tests, test)) },
      });
    };
    return html`<li data-state=${state}>
      ${icon(shape)} ${button({ label: name, look: 'quiet', hint: 'Put it on the board', run: show })}
      <span>${word}</span>
      ${button({ label: `Delete ${name}`, icon: Trash2, look: 'quiet icon-only', run: remove })}
      ${verdict ? html`<p class="help">${verdict.message}</p>` : nothing}
    </li>`;
  };

  return (mod, result) => {
    const open = bench.mod.value;
    const tests = open.tests.value;
    const has = (name: string): boolean => tests.some((test) => test.name === name);
    let number = 1;
    while (has(`Test ${number}`)) number++;
    const name = typedName.value.trim() || `Test ${number}`;
    const isPinned = tests.some((test) =>
      dequal(test, { ...result, name: typedName.value.trim() || test.name }),
    );
    const isFull = tests.length >= TRIAL_LIMITS.tests && !has(name);
    const pin = (): void => {
      open.changeTests((all) => withTest(all, { ...result!, name }));
      typedName.value = '';
    };
    return html`<div class="pin row fill-row">
        ${textBox({ label: 'Name of the test', look: 'bare', placeholder: 'Name this result, to keep it as a test', longest: TRIAL_LIMITS.name, ...boundTo(typedName) })}
        ${button({ label: isPinned ? 'Pinned' : has(name) ? 'Pin anew' : 'Pin', icon: Pin, disabled: !result || isPinned || isFull, run: pin })}
      </div>
      ${isFull ? html`<p class="help">A mod keeps at most ${TRIAL_LIMITS.tests} tests.</p>` : nothing}
      ${
        tests.length > 0
          ? html`<ul class="pinned" aria-label="Pinned tests">
                ${tests.map(row)}
              </ul>
              ${button({ label: 'Export mod and tests', icon: Download, disabled: !open.sound.value, run: () => void exportAll(mod, tests) })}`
          : nothing
      }`;
  };
}

/** In place of any of its name. */
function withTest(tests: readonly PinnedTest[], test: PinnedTest): PinnedTest[] {
  const at = tests.findIndex(({ name }) => name === test.name);
  return at < 0 ? [...tests, test].slice(0, TRIAL_LIMITS.tests) : tests.with(at, test);
}
