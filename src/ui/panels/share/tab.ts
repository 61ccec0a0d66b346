/** What the tabs of Share are given, and the controls that they have in common. */
import { html, type TemplateResult } from 'lit-html';
import { LIMITS } from '../../../formats/limits.ts';
import { element } from '../../widgets/controls.ts';
import type { App } from '../app.ts';

export interface TabContext {
  readonly app: App;
  /** The link's fragment; `null` if the run is too large for one. */
  readonly link: string | null;
  readonly generation: number;
  /** Ends a tab's work when the dialog closes. */
  readonly closed: AbortSignal;
}

/** Fills `panel`, once, when its tab is first chosen. */
export type FillTab = (panel: HTMLElement, context: TabContext) => unknown;

const USUAL_STEPS = 60;

export function optionSwitch(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  const change = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label class="option"
    ><input type="checkbox" role="switch" class="switch" .checked=${on} @change=${change} />${label}</label
  >`;
}

/** Text to copy by hand. */
export function copyBox(ariaLabel: string, rows: number): HTMLTextAreaElement {
  const box = Object.assign(element('textarea', 'field code'), { ariaLabel, rows, readOnly: true });
  box.addEventListener('focus', () => box.select());
  return box;
}

/** The first and last of a range of generations, at first those just watched. */
export function rangeFields(generation: number): HTMLInputElement[] {
  const start = Math.max(0, generation - USUAL_STEPS);
  return [start, start + USUAL_STEPS].map((value) =>
    Object.assign(element('input', 'field generation'), {
      type: 'number',
      required: true,
      min: '0',
      max: `${LIMITS.steps}`,
      value: `${value}`,
    }),
  );
}
