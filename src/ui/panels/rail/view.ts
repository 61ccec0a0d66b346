import { html } from 'lit-html';
import type { ColorMode } from '../../../formats/view.ts';
import type { App } from '../app.ts';
import type { Group } from './group.ts';

const COLOR_NAMES: Record<ColorMode, string> = { state: 'State', heading: 'Heading', body: 'Body' };

export function addView(group: Group, { stage: { view } }: App): void {
  group.list({
    label: 'Color by',
    options: () => COLOR_NAMES,
    read: () => view.get().colors,
    write: (colors) => view.setKey('colors', colors as ColorMode),
  });
  group.toggle({
    label: 'Simplified Color',
    read: () => view.get().simplified,
    write: (simplified) => view.setKey('simplified', simplified),
  });
  group.toggle({
    label: 'Camera follows selection',
    read: () => view.get().follow,
    write: (follow) => view.setKey('follow', follow),
  });
  group.template(() => {
    const { simplified, colors } = view.get();
    const shown = simplified ? 'only who is alive' : `each organism's ${colors}`;
    return html`<p class="help">Colors show ${shown}. The view never changes the run.</p>`;
  });
  view.listen((_now, _before, key) => key === 'camera' || group.refresh());
}
