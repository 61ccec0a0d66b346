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
  RotateCcw,
  RotateCw,
  type IconNode,
} from 'lucide';
import type { Heading, Sense } from '../../../systems/index.ts';
import { HEADING_NAMES, senseName } from '../../text/names.ts';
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

export function senseIcon(sense: Sense): IconNode {
  return sense === 1 ? RotateCw : RotateCcw;
}

export function senseButtons(chosen: Sense | null, choose: (sense: Sense) => void): TemplateResult[] {
  return ([1, -1] as const).map((sense) =>
    button({
      label: `Turn ${senseName(sense)}`,
      icon: senseIcon(sense),
      look: 'icon-only',
      pressed: sense === chosen,
      run: () => choose(sense),
    }),
  );
}
