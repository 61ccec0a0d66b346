/** The kit for asking for a value. Each input is a template of the value as it stands and a way to write it. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { InputError } from '../../formats/input-error.ts';
import type { Signal } from '../../signals.ts';
import { numeral } from '../../text/names.ts';
import { button } from './controls.ts';
import { entersText, type Entry } from './entry.ts';
import { slides, type Sliding } from './sliding.ts';

export interface Input<Value> {
  readonly label: string;
  readonly value: Value;
  readonly write: (value: Value) => void;
  /** The class of the label: `labeled` is beside the input, `titled` above it. A `bare` input shows no label. */
  readonly look?: string;
}

interface Range {
  readonly min: number;
  readonly max: number;
}

type TypedBox = Input<string> & Entry & { readonly inputMode?: string; readonly placeholder?: string };

interface NumberBox extends Omit<TypedBox, 'value' | 'write'>, Range {
  /** Left out, the box is empty. */
  readonly value?: number;
  readonly write: (value: number) => void;
  /** The value that an empty box stands for. */
  readonly blank?: number;
  /** What a refusal calls the value, where the label alone would not do. */
  readonly called?: string;
}

interface TextBox extends Input<string> {
  readonly longest?: number;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly required?: boolean;
  readonly inputMode?: string;
}

type Options<Value> = readonly (readonly [value: Value, text: string])[];

/** For an input whose value is simply a signal's. */
export function boundTo<Value>(state: Signal<Value>): Pick<Input<Value>, 'value' | 'write'> {
  return { value: state.value, write: (value) => (state.value = value) };
}

function withLabel(
  { label, look = 'labeled' }: Pick<Input<unknown>, 'label' | 'look'>,
  input: TemplateResult,
): TemplateResult {
  return look === 'bare' ? input : html`<label class=${look}>${label} ${input}</label>`;
}

/** Writes on Enter, or when the focus leaves. `write` may refuse with an InputError, which puts the value back. */
export function typedBox(box: TypedBox): TemplateResult {
  return withLabel(
    box,
    html`<input
      class="input"
      aria-label=${box.label}
      inputmode=${box.inputMode ?? 'text'}
      placeholder=${box.placeholder ?? nothing}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      ${entersText(box)}
    />`,
  );
}

/** A typed box for a whole number. */
export function numberBox(box: NumberBox): TemplateResult {
  const { value, blank, called = box.label } = box;
  return typedBox({
    inputMode: box.min < 0 ? 'text' : 'numeric',
    ...box,
    value: value === undefined || value === blank ? '' : String(value),
    write: (text) =>
      box.write(text === '' && blank !== undefined ? blank : readWholeNumber(text, called, box)),
  });
}

/** Writes at every key. */
export function textBox(box: TextBox): TemplateResult {
  const { label, value, longest, placeholder, rows, inputMode } = box;
  const write = ({ target }: Event): void => box.write((target as HTMLInputElement).value.slice(0, longest));
  return withLabel(
    { look: 'titled stack', ...box },
    rows
      ? html`<textarea
          class="input"
          aria-label=${label}
          rows=${rows}
          maxlength=${longest ?? nothing}
          placeholder=${placeholder ?? nothing}
          .value=${live(value)}
          @input=${write}
        ></textarea>`
      : html`<input
          class="input"
          aria-label=${label}
          inputmode=${inputMode ?? nothing}
          ?required=${box.required}
          autocomplete="off"
          maxlength=${longest ?? nothing}
          placeholder=${placeholder ?? nothing}
          .value=${live(value)}
          @input=${write}
        />`,
  );
}

export function listBox<Value>(box: Input<Value> & { readonly options: Options<Value> }): TemplateResult {
  const { label, options } = box;
  const choose = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    const [chosen] = options[select.selectedIndex];
    // A choice that is refused changes no signal, so nothing would redraw the list.
    select.selectedIndex = options.findIndex(([value]) => value === box.value);
    box.write(chosen);
  };
  return withLabel(
    box,
    html`<select class="input" aria-label=${label} @change=${choose}>
      ${options.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === box.value)}>${text}</option>`,
      )}
    </select>`,
  );
}

export function switchBox(box: Input<boolean> & { readonly role?: 'switch' }): TemplateResult {
  const name = box.look === 'bare' ? box.label : nothing;
  return withLabel(
    box,
    html`<input
      type="checkbox"
      class="switch"
      role=${box.role ?? nothing}
      aria-label=${name}
      title=${name}
      .checked=${live(box.value)}
      @change=${({ target }: Event) => box.write((target as HTMLInputElement).checked)}
    />`,
  );
}

/** A row of buttons, one of them pressed. `look` is the row's class. */
export function choice<Value>(row: Input<Value> & { readonly options: Options<Value> }): TemplateResult {
  return html`<div class=${row.look ?? 'row'} role="group" aria-label=${row.label}>
    ${row.options.map(([value, label]) => button({ label, pressed: value === row.value, run: () => row.write(value) }))}
  </div>`;
}

/** Over the whole numbers from 0 to `max`. It shows no label, and `look` is its own class. */
export function slider(
  track: Sliding & { readonly label: string; readonly look?: string; readonly valueText?: string },
): TemplateResult {
  return html`<input
    type="range"
    class=${track.look ?? 'range'}
    aria-label=${track.label}
    aria-valuetext=${track.valueText ?? nothing}
    ${slides(track)}
  />`;
}

/** Digits, with or without commas between the thousands. */
export function readWholeNumber(text: string, what: string, { min, max }: Range): number {
  const value = /^(-[1-9]\d*|\d+|\d{1,3}(,\d{3})+)$/.test(text) ? Number(text.replaceAll(',', '')) : NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(`${what} takes a whole number from ${min} to ${numeral(max)}.`);
}

/** For text that is there to be copied. */
export function selectAll({ target }: Event): void {
  (target as HTMLInputElement).select();
}

export function copyBox(label: string, text: string): TemplateResult {
  return html`<input class="input" aria-label=${label} readonly .value=${text} @focus=${selectAll} />`;
}
