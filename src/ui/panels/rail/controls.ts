/** The kinds of control in the rail. Each is a native element, with its role, name and value. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Store } from '../../store.ts';
import { RangeInput } from '../../widgets/range-input.ts';
import { TypedField } from '../../widgets/typed-field.ts';

/** Gives its markup as things stand. */
export type Control = () => TemplateResult | typeof nothing;

interface Binding<Value> {
  readonly label: string;
  readonly read: () => Value;
  /** May refuse with an InputError. One drag of a slider is one `gesture`. */
  readonly write: (value: Value, gesture?: number) => void;
}

interface Typed<Value> extends Binding<Value> {
  readonly parse: (text: string) => Value;
  readonly format?: (value: Value) => string;
  readonly inputMode?: string;
}

interface Slider extends Typed<number> {
  readonly unit: string;
  /** The useful values, rising. Typing reaches the rest. */
  readonly stops: readonly number[];
}

export function textBox<Value>(binding: Typed<Value>): Control {
  const { label, read, write, parse, format = String, inputMode } = binding;
  const box = new TypedField(label, (text) => write(parse(text)), inputMode);
  return () => html`<label class="labeled">${label} ${box.show(format(read()))}</label>`;
}

export function slider(store: Store, binding: Slider): Control {
  const { label, unit, stops, read, write, parse, format = String, inputMode } = binding;
  let gesture: number | undefined;
  const slide = (stop: number): void => {
    if (stops[stop] !== read()) write(stops[stop], (gesture ??= store.beginGesture()));
  };
  const name = unit ? `${label} (${unit})` : label;
  const track = new RangeInput(name, slide, () => (gesture = undefined));
  const box = new TypedField(`${name}, typed`, (text) => write(parse(text)), inputMode, track.input);
  return () => {
    const value = read();
    track.show(stops.slice(1).filter((stop) => stop <= value).length, stops.length - 1);
    track.input.ariaValueText = format(value);
    return html`<div class="slider">
      <span aria-hidden="true">${label}</span> ${track.input} ${box.show(format(value))}
      <span class="unit" aria-hidden="true">${unitAfter(format(value), unit)}</span>
    </div>`;
  };
}

/** "1 Step" and "2 Steps", but "off" alone. */
function unitAfter(text: string, unit: string): string {
  return text === '1' ? unit.replace(/s\b/, '') : /^-?\d/.test(text) ? unit : '';
}

export function list(binding: Binding<string> & { readonly options: () => Record<string, string> }): Control {
  const { label, read, write, options } = binding;
  const choose = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    write(select.value);
    // A choice may be refused.
    select.value = read();
  };
  const option = ([value, text]: [string, string]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === read())}>${text}</option>`;
  return () =>
    html`<label class="labeled">
      ${label}
      <select class="field" aria-label=${label} @change=${choose}>
        ${Object.entries(options()).map(option)}
      </select>
    </label>`;
}

export function toggle({ label, read, write }: Binding<boolean>): Control {
  return () => html`<label class="labeled">${label} ${switchInput(read(), () => write(!read()))}</label>`;
}

/** `name` is for one that has no label round it. */
export function switchInput(isOn: boolean, flip: () => void, name?: string): TemplateResult {
  return html`<input
    type="checkbox"
    class="switch"
    aria-label=${name ?? nothing}
    title=${name ?? nothing}
    .checked=${live(isOn)}
    @change=${flip}
  />`;
}

export function shownIf(applies: () => unknown, control: Control): Control {
  return () => (applies() ? control() : nothing);
}

/** The whole numbers from `first` to `last`. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}
