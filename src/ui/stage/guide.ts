import { html, type TemplateResult } from 'lit-html';
import { openDialog } from '../widgets/dialog.ts';
import { SHORTCUTS } from '../widgets/shortcuts.ts';
import { TOOLS } from './tools/index.ts';

interface Entry {
  /** Key caps, or the name of a gesture. */
  readonly input: readonly string[];
  readonly effect: string;
}

const GESTURES: readonly Entry[] = [
  {
    input: ['Click', 'Drag'],
    effect: 'Use the tool. With Draw, a stroke that starts on a living cell erases',
  },
  { input: ['Flick'], effect: "With Sail: turn a body's compasses that way" },
  { input: ['Draw again'], effect: "Set the brush's size, heading and sense" },
  { input: ['Drag the gold arrow'], effect: 'With Inspect, close up: turn the selected compass' },
  { input: ['Wheel', 'Pinch'], effect: 'Zoom' },
  { input: ['Right-drag', 'Two fingers'], effect: 'Pan' },
];

export function openGuide(): void {
  const tools = TOOLS.map(({ key, label, hint }) => ({
    input: [key],
    effect: `${label}. ${hint}`,
  }));
  openDialog(
    'Pointer and keys',
    () =>
      html`<div class="stack">
        ${section('Pointer and touch', GESTURES)} ${section('Keys', SHORTCUTS)} ${section('Tools', tools)}
      </div>`,
  );
}

function section(title: string, entries: readonly Entry[]): TemplateResult {
  return html`<h3>${title}</h3>
    <dl class="guide-list">
      ${entries.map(
        ({ input, effect }) =>
          html`<dt>${input.map((name) => html`<kbd>${name}</kbd>`)}</dt>
            <dd>${effect}</dd>`,
      )}
    </dl>`;
}
