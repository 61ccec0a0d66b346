/** The actions for the marked rectangle, or for the stamp in hand. */
import { html, nothing, type TemplateResult } from 'lit-html';
import {
  ClipboardPaste,
  Copy,
  RotateCw,
  Scissors,
  Trash2,
  TrianglesCenterlineDashedHorizontal,
  TrianglesCenterlineDashedVertical,
  X,
  type IconNode,
} from 'lucide';
import {
  FLIP_ACROSS,
  FLIP_DOWN,
  isPlain,
  QUARTER_TURN,
  type Composition,
  type Rectangle,
} from '../../../systems/index.ts';
import { editsToRulesOf, type Stamp } from '../../session/stamp.ts';
import { rulebookText } from '../../text/composition.ts';
import { button } from '../widgets/controls.ts';
import type { AreaEditor } from './area-editor.ts';
import { useRulesOf } from './tools/stamping.ts';
import type { StageState } from './state.ts';

export interface AreaAction {
  readonly label: string;
  readonly icon: IconNode;
  readonly run: (area: Rectangle) => void;
}

export function areaActions(
  state: StageState,
  editor: AreaEditor,
  area: Rectangle,
  extras: readonly AreaAction[],
): TemplateResult {
  return html`<span class="stage-caption one-line">${area[2]} × ${area[3]}</span>
    ${action('Copy', Copy, () => editor.copy())} ${action('Cut', Scissors, () => editor.cut())}
    ${button({ label: 'Paste', icon: ClipboardPaste, look: 'quiet', disabled: !state.copied.value, run: () => editor.paste() })}
    ${transforms(editor)} ${action('Clear the rectangle', Trash2, () => editor.clear())}
    ${extras.map(({ label, icon, run }) => button({ label, icon, look: 'quiet', run: () => run(area) }))}
    ${action('Drop the rectangle', X, () => (state.area.value = null))}`;
}

export function stampActions(state: StageState, editor: AreaEditor, stamp: Stamp): TemplateResult {
  const { store } = state;
  const { name } = stamp;
  const run = (): void => useRulesOf(store, stamp);
  const offer =
    store.frame && editsToRulesOf(stamp, store.frame).length > 0
      ? button({ label: 'Use its rules', hint: `It needs ${needsText(stamp, store.frame)}`, run })
      : nothing;
  return html`<span class="stage-caption one-line">${name ?? 'Pattern'}</span> ${transforms(editor)} ${offer}
    ${action('Put the stamp away', X, () => state.take(state.pen))}`;
}

function transforms(editor: AreaEditor): TemplateResult[] {
  return [
    action('Rotate', RotateCw, () => editor.transform(QUARTER_TURN)),
    action('Flip west to east', TrianglesCenterlineDashedVertical, () => editor.transform(FLIP_ACROSS)),
    action('Flip north to south', TrianglesCenterlineDashedHorizontal, () => editor.transform(FLIP_DOWN)),
  ];
}

function action(label: string, icon: IconNode, run: () => void, disabled = false): TemplateResult {
  return button({ label, icon, run, disabled, repeats: true, look: 'quiet icon-only' });
}

function needsText(stamp: Stamp, current: Composition): string {
  const values = Object.entries(stamp.rules ?? {}).map(([rule, value]) =>
    rule === 'life' ? value : `${rule} ${value ?? 'off'}`,
  );
  const rulebook = rulebookText(stamp) || (isPlain(current) ? '' : 'with no mods and every system on');
  return [...values, rulebook].filter(Boolean).join(', ');
}
