import { html, type TemplateResult } from 'lit-html';
import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  type IconNode,
} from 'lucide';
import type { Heading } from '../../../systems/index.ts';
import { HEADING_NAMES } from '../../text/names.ts';
import { button } from './controls.ts';

/** By heading. */
export const HEADING_ICONS: readonly IconNode[] = [
  ArrowUpLeft,
  ArrowUp,
  ArrowUpRight,
  ArrowRight,
  ArrowDownRight,
  ArrowDown,
  ArrowDownLeft,
  ArrowLeft,
];

/** Eight buttons laid out as a compass. Each is named `verb` and a direction. */
export function headingPad(
  verb: string,
  chosen: number | null,
  choose: (heading: Heading) => void,
  center: unknown,
): TemplateResult {
  const arrow = (heading: Heading): TemplateResult =>
    button({
      label: `${verb} ${HEADING_NAMES[heading]}`,
      icon: HEADING_ICONS[heading],
      look: 'icon-only',
      pressed: heading === chosen,
      run: () => choose(heading),
    });
  return html`${[arrow(0), arrow(1), arrow(2), arrow(7), center, arrow(3), arrow(6), arrow(5), arrow(4)]}`;
}
