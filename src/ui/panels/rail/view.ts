import { html } from 'lit-html';
import type { ColorMode } from '../../../formats/view.ts';
import type { App } from '../app.ts';
import { list, toggle, type Control } from './controls.ts';

const COLOR_NAMES: Record<ColorMode, string> = {
  state: 'State',
  heading: 'Heading',
  body: 'Body',
  fever: 'Fever age',
  field: 'Field',
};

export function viewControls({ store: { view } }: App): Control[] {
  return [
    list({
      label: 'Color by',
      options: () => COLOR_NAMES,
      read: () => view.get().colors,
      write: (colors) => view.setKey('colors', colors as ColorMode),
    }),
    toggle({
      label: 'Simplified Color',
      read: () => view.get().simplified,
      write: (simplified) => view.setKey('simplified', simplified),
    }),
    () => {
      const { simplified, colors } = view.get();
      const shown = simplified ? 'only who is alive' : `each organism's ${COLOR_NAMES[colors].toLowerCase()}`;
      return html`<p class="help">Colors show ${shown}. The view never changes the run.</p>`;
    },
  ];
}
