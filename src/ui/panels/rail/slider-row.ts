import { html, type TemplateResult } from 'lit-html';
import type { Store } from '../../store.ts';
import { slider, typedBox } from '../../widgets/inputs.ts';
import { unitAfter } from '../../widgets/stops.ts';

interface SliderRow {
  readonly label: string;
  readonly unit: string;
  /** The useful values, rising. Typing reaches the rest. */
  readonly stops: readonly number[];
  readonly value: number;
  readonly write: (value: number, gesture?: number) => void;
  /** May refuse with an InputError. */
  readonly parse: (text: string) => number;
  /** The value in words, such as "off". */
  readonly text?: string;
  readonly inputMode?: string;
}

/** A slider, with a box in which to type the same value. */
export function sliderRow(store: Store, row: SliderRow): TemplateResult {
  const { label, unit, stops, value, write, parse, text = String(value), inputMode } = row;
  const name = unit ? `${label} (${unit})` : label;
  return html`<div class="slider">
    <span aria-hidden="true">${label}</span>
    ${slider({
      label: name,
      value: stops.slice(1).filter((stop) => stop <= value).length,
      max: stops.length - 1,
      valueText: text,
      beginGesture: () => store.beginGesture(),
      write: (at, gesture) => stops[at] === value || write(stops[at], gesture),
    })}
    ${typedBox({
      label: `${name}, typed`,
      look: 'bare',
      value: text,
      inputMode,
      write: (typed) => write(parse(typed)),
      next: (box) => box.parentElement?.querySelector('input'),
    })}
    <span class="unit" aria-hidden="true">${unitAfter(text, unit)}</span>
  </div>`;
}
