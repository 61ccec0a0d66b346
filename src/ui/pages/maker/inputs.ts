/** The labeled boxes that the maker's forms are made of. */
import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Rectangle } from '../../../../systems/index.ts';
import { siteName } from '../../../text/names.ts';
import { notifyOfError, withdrawNotice } from '../../widgets/notices.ts';
import { readWholeNumber } from '../../widgets/typed-field.ts';

interface TextOptions {
  readonly longest: number;
  readonly placeholder?: string;
  readonly rows?: number;
}

interface NumberOptions {
  readonly min: number;
  readonly max: number;
  /** The value that an empty box stands for, which shows as "any". */
  readonly blank?: number;
}

/** Writes at every key, so that nothing typed is lost to a reload. */
export function textInput(
  label: string,
  value: string | undefined,
  write: (text: string) => void,
  { longest, placeholder = '', rows = 1 }: TextOptions,
): TemplateResult {
  const type = ({ target }: Event): void => write((target as HTMLInputElement).value.slice(0, longest));
  const shown = live(value ?? '');
  const box =
    rows > 1
      ? html`<textarea
          class="field"
          rows=${rows}
          maxlength=${longest}
          placeholder=${placeholder}
          .value=${shown}
          @input=${type}
        ></textarea>`
      : html`<input
          class="field"
          autocomplete="off"
          maxlength=${longest}
          placeholder=${placeholder}
          .value=${shown}
          @input=${type}
        />`;
  return html`<label class="titled">${label} ${box}</label>`;
}

/** A value out of range is refused, and the true one put back. */
export function numberInput(
  label: string,
  value: number,
  write: (value: number) => void,
  { blank, ...range }: NumberOptions,
): TemplateResult {
  const textOf = (number: number): string => (number === blank ? '' : String(number));
  const enter = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const text = box.value.trim();
    box.value = textOf(value);
    withdrawNotice('number');
    try {
      write(text === '' && blank !== undefined ? blank : readWholeNumber(text, `“${label}”`, range));
    } catch (error) {
      notifyOfError(error, 'number');
    }
  };
  return html`<label class="labeled number">
    ${label}
    <input
      class="field"
      inputmode="numeric"
      autocomplete="off"
      placeholder=${blank === undefined ? nothing : 'any'}
      .value=${textOf(value)}
      @change=${enter}
    />
  </label>`;
}

/** A list with `item` added, or taken out if it was there, in the order of `all`. */
export function toggled<Item>(all: readonly Item[], chosen: readonly Item[], item: Item): Item[] {
  return all.filter((other) => chosen.includes(other) !== (other === item));
}

export function areaName([x, y, width, height]: Rectangle): string {
  return `${width} × ${height} at ${siteName([x, y])}`;
}
