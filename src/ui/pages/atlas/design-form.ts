import { html, type TemplateResult } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import { axisAround } from '../../../lab/sweep/atlas.ts';
import { axisNames, axisOf, type Axis } from '../../../lab/sweep/axes.ts';
import { countRuns, planSweep, rulesOf, type Sweep } from '../../../lab/sweep/sweep.ts';
import { numeral } from '../../../text/names.ts';
import { readWholeNumber } from '../../widgets/inputs.ts';
import { axisLabel, valueLabel } from './labels.ts';

/** Every run keeps a thumbnail, and every tile has to be large enough to press. */
const LIMITS = { values: 16, runs: 800, seeds: { min: 1, max: 12 }, steps: { min: 1, max: 10_000 } };
const AXIS_TITLES = ['Down', 'Across'];

/** The fields start as `sweep` has them, and are read only when the form is sent. */
export function designForm(sweep: Sweep, draw: (sweep: Sweep) => void, oneSeed = false): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const refusal = form.querySelector('output') as HTMLOutputElement;
    try {
      draw(readDesign(form, sweep));
      refusal.value = '';
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal.value = error.message;
    }
  };
  const axisFields = (at: number): TemplateResult => {
    const title = AXIS_TITLES[at];
    return html`<label>
        ${title}
        <select
          class="field"
          name="axis${at}"
          data-was=${sweep.axes[at].name}
          @change=${({ target }: Event) => changeAxis(target as HTMLSelectElement, at, sweep)}
        >
          ${axisNames(rulesOf(sweep.base)).map(
            (name) =>
              html`<option value=${name} ?selected=${name === sweep.axes[at].name}>
                ${axisLabel(name)}
              </option>`,
          )}
        </select>
      </label>
      ${textField(`Values ${title.toLowerCase()}`, `values${at}`, valuesText(sweep.axes[at]))}`;
  };
  return html`<form class="design" @submit=${submit}>
    ${axisFields(1)} ${axisFields(0)}
    ${oneSeed ? html`<input type="hidden" name="seeds" value="1" />` : textField('Seeds', 'seeds', sweep.seeds)}
    ${textField('Steps', 'steps', sweep.steps)}
    <p class="help">Values are a list such as 2, 4, 8 or a range such as 1..6.</p>
    <output class="refused" role="alert"></output>
    <button type="submit" class="button primary">Draw this map</button>
  </form>`;
}

/** Suggests values for a new axis. Nothing can run both ways, so choosing the other axis swaps the two. */
function changeAxis(select: HTMLSelectElement, at: number, { base }: Sweep): void {
  const { form, value, dataset } = select;
  if (!form) return;
  const other = fieldOf(form, `axis${1 - at}`);
  const [values, otherValues] = [at, 1 - at].map((axis) => fieldOf(form, `values${axis}`));
  if (value === other.value) {
    other.value = other.dataset.was = dataset.was ?? '';
    [values.value, otherValues.value] = [otherValues.value, values.value];
  } else values.value = valuesText(axisAround(base, value));
  dataset.was = value;
}

function textField(label: string, name: string, value: string | number): TemplateResult {
  const inputMode = typeof value === 'number' ? 'numeric' : 'text';
  return html`<label>
    ${label}
    <input
      class="field"
      name=${name}
      value=${value}
      inputmode=${inputMode}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  </label>`;
}

function readDesign(form: HTMLFormElement, { base }: Sweep): Sweep {
  const text = (name: string): string => fieldOf(form, name).value.trim();
  const axes = [0, 1].map((at) => axisOf(text(`axis${at}`), text(`values${at}`), rulesOf(base)));
  const seeds = readWholeNumber(text('seeds'), 'Seeds', LIMITS.seeds);
  const steps = readWholeNumber(text('steps'), 'Steps', LIMITS.steps);
  const sweep = planSweep({ scenario: base }, { axes, seeds, steps });
  if (axes.some(({ values }) => values.length > LIMITS.values))
    throw new InputError(`A map holds at most ${LIMITS.values} values each way.`);
  if (countRuns(sweep) > LIMITS.runs) {
    throw new InputError(
      `That is ${numeral(countRuns(sweep))} runs, and a map holds ${LIMITS.runs}. Use fewer values or seeds.`,
    );
  }
  return sweep;
}

function fieldOf(form: HTMLFormElement, name: string): HTMLInputElement {
  return form.elements.namedItem(name) as HTMLInputElement;
}

function valuesText({ name, values }: Axis): string {
  return values.map((value) => valueLabel(name, value)).join(', ');
}
