import { html, type TemplateResult } from 'lit-html';
import { InputError } from '../../../formats/input-error.ts';
import { percentText } from '../../../formats/percent.ts';
import { axisAround } from '../../../lab/sweep/atlas.ts';
import { axisNames, valuesText, valueText, type Axis, type AxisValue } from '../../../lab/sweep/axes.ts';
import { axisLabel } from '../../../lab/sweep/labels.ts';
import { ATLAS_LIMITS, planRequest } from '../../../lab/sweep/request.ts';
import { rulesOf, type Sweep } from '../../../lab/sweep/sweep.ts';
import type { Signal } from '../../../signals.ts';
import { listBox, readWholeNumber, textBox } from '../../widgets/inputs.ts';

interface TypedAxis {
  readonly name: string;
  readonly values: string;
}

/** What the form holds, as it was typed. It is checked only when the form is sent. */
export interface Design {
  readonly base: Sweep['base'];
  readonly across: TypedAxis;
  /** Runs down a map, or gives a curve its lines. */
  readonly second: TypedAxis;
  readonly seeds: string;
  readonly steps: string;
  readonly refusal?: string;
}

const NO_AXIS: TypedAxis = { name: '', values: '' };
/** Of the values offered for a line each, so many can be told apart. */
const OFFERED_LINES = 4;

export function designOf({ base, axes, seeds, steps }: Sweep): Design {
  const [across, second = NO_AXIS] = axes.map(typedAxis).toReversed();
  return { base, across, second, seeds: String(seeds), steps: String(steps) };
}

export function designForm(
  design: Signal<Design>,
  isCurve: boolean,
  send: (sweep: Sweep) => void,
): TemplateResult {
  const { base, across, second, refusal } = design.value;
  const change = (part: Partial<Design>): void => void (design.value = { ...design.value, ...part });
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      send(sweepOf(design.value));
      change({ refusal: '' });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      change({ refusal: error.message });
    }
  };
  const choose = (key: 'across' | 'second', name: string): void => {
    if (name === '') return change({ second: NO_AXIS });
    // One rule cannot vary both ways, so choosing the other axis swaps the two.
    if (name === (key === 'across' ? second : across).name) return change({ across: second, second: across });
    const { values } = axisAround(base, name);
    const stride = key === 'second' && isCurve ? Math.ceil(values.length / OFFERED_LINES) : 1;
    change({ [key]: typedAxis({ name, values: values.filter((_, at) => at % stride === 0) }) });
  };
  const rules = axisNames(rulesOf(base)).map((name) => [name, axisLabel(base, name)] as const);
  const others = rules.filter(([name]) => second !== NO_AXIS || name !== across.name);
  const axisInputs = (key: 'across' | 'second', label: string, valuesLabel: string): TemplateResult => {
    const axis = design.value[key];
    return html`${listBox<string>({
      label,
      look: '',
      options: key === 'across' ? rules : [['', 'No second rule'], ...others],
      value: axis.name,
      write: (name) => choose(key, name),
    })}
    ${
      axis === NO_AXIS
        ? html`<span></span>`
        : textBox({
            label: valuesLabel,
            look: '',
            placeholder: '2, 4, 8 or 10..40:5',
            value: axis.values,
            write: (values) => change({ [key]: { ...axis, values } }),
          })
    }`;
  };
  const count = (label: string, key: 'seeds' | 'steps'): TemplateResult =>
    textBox({
      label,
      look: '',
      inputMode: 'numeric',
      value: design.value[key],
      write: (text) => change({ [key]: text }),
    });
  return html`<form class="design" aria-label="What to vary" @submit=${submit}>
    ${axisInputs('across', 'Across', 'Values across')}
    ${isCurve ? axisInputs('second', 'Lines', 'Values of the lines') : axisInputs('second', 'Down', 'Values down')}
    ${count('Seeds', 'seeds')} ${count('Steps', 'steps')}
    <button type="submit" class="button primary">
      Draw this ${isCurve || second === NO_AXIS ? 'curve' : 'map'}
    </button>
    <output class="refused" role="alert">${refusal}</output>
  </form>`;
}

function sweepOf({ base, across, second, ...typed }: Design): Sweep {
  return planRequest({
    scenario: base,
    axes: [second, across].filter((axis) => axis !== NO_AXIS).map(({ name, values }) => [name, values]),
    seeds: readWholeNumber(typed.seeds.trim(), 'Seeds', { min: 1, max: ATLAS_LIMITS.seeds }),
    steps: readWholeNumber(typed.steps.trim(), 'Steps', { min: 1, max: ATLAS_LIMITS.steps }),
  }).sweep;
}

function typedAxis({ name, values }: Axis): TypedAxis {
  const textOf = name === 'density' ? (value: AxisValue) => percentText(Number(value)) : valueText;
  return { name, values: valuesText(values, textOf, ', ') };
}
