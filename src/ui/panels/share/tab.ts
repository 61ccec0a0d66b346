/** What the tabs of Share are given, and the controls that they have in common. */
import type { TemplateResult } from 'lit-html';
import { signal } from '../../../signals.ts';
import { boundTo, switchBox, textBox } from '../../widgets/inputs.ts';
import type { App } from '../app.ts';

export interface TabContext {
  readonly app: App;
  /** The link's fragment; `null` if the run is too large for one. */
  readonly link: string | null;
  readonly generation: number;
  /** Ends a tab's work when the dialog closes. */
  readonly closed: AbortSignal;
}

/** The template of a tab's panel. */
export type Tab = () => unknown;

/** Called once, when the tab is first chosen. */
export type CreateTab = (context: TabContext) => Tab;

export interface GenerationRange {
  /** The first and the last, with NaN for one that is not a number. */
  read(): readonly [number, number];
  view(): unknown;
}

const USUAL_STEPS = 60;

export function optionSwitch(label: string, value: boolean, write: (on: boolean) => void): TemplateResult {
  return switchBox({ label, look: 'option', role: 'switch', value, write });
}

/** Two boxes, which start with the generations that were just watched. */
export function createRange(generation: number): GenerationRange {
  const start = Math.max(0, generation - USUAL_STEPS);
  const texts = [start, start + USUAL_STEPS].map((end) => signal(String(end)));
  const numberIn = (at: number): number => Number(texts[at].value.trim() || NaN);
  const box = (label: string, at: number): TemplateResult =>
    textBox({
      label,
      look: 'generation',
      inputMode: 'numeric',
      ...boundTo(texts[at]),
    });
  return { read: () => [numberIn(0), numberIn(1)], view: () => ['From generation', 'to'].map(box) };
}
