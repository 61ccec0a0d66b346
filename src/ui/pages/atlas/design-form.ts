import { html, nothing, type TemplateResult } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import { axisAround } from '../../../lab/sweep/atlas.ts';
import { axisNames, axisOf, type Axis } from '../../../lab/sweep/axes.ts';
import { countRuns, planSweep, rulesOf, type Sweep } from '../../../lab/sweep/sweep.ts';
import type { Signal } from '../../../signals.ts';
import { numeral } from '../../../text/names.ts';
import { listBox, readWholeNumber, textBox } from '../../widgets/inputs.ts';
import { axisLabel, valueLabel } from './labels.ts';

/** Every run keeps a thumbnail, and every tile has to be large enough to press. */
const LIMITS = { values: 16, runs: 800, seeds: { min: 1, max: 12 }, steps: { min: 1, max: 10_000 } };
const AXIS_TITLES = ['Down', 'Across'];

/** What the form holds, as it was typed. It is checked only when the form is sent. */
export interface Design {
  readonly base: Sweep['base'];
  readonly axes: readonly { readonly name: string; readonly values: string }[];
  readonly seeds: string;
  readonly steps: string;
  readonly refusal?: string;
}

export function designOf({ base, axes, seeds, steps }: Sweep): Design {
  return { base, axes: axes.map(typedAxis), seeds: String(seeds), steps: String(steps) };
}

export function designForm(
  design: Signal<Design>,
  send: (sweep: Sweep) => void,
  oneSeed = false,
): TemplateResult {
  const { base, axes, refusal } = design.value;
  const change = (part: Partial<Design>): void => void (design.value = { ...design.value, ...part });
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      send(sweepOf(oneSeed ? { ...design.value, seeds: '1' } : design.value));
      change({ refusal: '' });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      change({ refusal: error.message });
    }
  };
  const axisInputs = (at: number): TemplateResult =>
    html`${listBox<string>({
      label: AXIS_TITLES[at],
      look: '',
      options: axisNames(rulesOf(base)).map((name) => [name, axisLabel(name)]),
      value: axes[at].name,
      // One rule cannot vary both ways, so choosing the other axis swaps the two.
      write: (name) =>
        change({
          axes:
            name === axes[1 - at].name ? axes.toReversed() : axes.with(at, typedAxis(axisAround(base, name))),
        }),
    })}
    ${textBox({
      label: `Values ${AXIS_TITLES[at].toLowerCase()}`,
      look: '',
      value: axes[at].values,
      write: (values) => change({ axes: axes.with(at, { ...axes[at], values }) }),
    })}`;
  const count = (label: string, key: 'seeds' | 'steps'): TemplateResult =>
    textBox({
      label,
      look: '',
      inputMode: 'numeric',
      value: design.value[key],
      write: (text) => change({ [key]: text }),
    });
  return html`<form class="design" @submit=${submit}>
    ${axisInputs(1)} ${axisInputs(0)} ${oneSeed ? nothing : count('Seeds', 'seeds')}
    ${count('Steps', 'steps')}
    <p class="help">Values are a list such as 2, 4, 8 or a range such as 1..6.</p>
    <output class="refused" role="alert">${refusal}</output>
    <button type="submit" class="button primary">Draw this map</button>
  </form>`;
}

function sweepOf({ base, ...typed }: Design): Sweep {
  const axes = typed.axes.map(({ name, values }) => axisOf(name, values.trim(), rulesOf(base)));
  const seeds = readWholeNumber(typed.seeds.trim(), 'Seeds', LIMITS.seeds);
  const steps = readWholeNumber(typed.steps.trim(), 'Steps', LIMITS.steps);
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

function typedAxis({ name, values }: Axis): Design['axes'][number] {
  return { name, values: values.map((value) => valueLabel(name, value)).join(', ') };
}
