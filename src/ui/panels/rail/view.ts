import { html } from 'lit-html';
import { rulebookOf } from '../../../../systems/index.ts';
import { fieldShownBy, type ColorMode } from '../../../formats/view.ts';
import { fieldLabel } from '../../../text/names.ts';
import type { App } from '../app.ts';
import { listBox, switchBox } from '../../widgets/inputs.ts';
import type { Control } from './pane.ts';

const COLOR_NAMES: Record<Exclude<ColorMode, 'field'>, string> = {
  state: 'State',
  heading: 'Heading',
  body: 'Body',
  fever: 'Fever age',
};
/** Sets a column's name apart from the modes, since a mod may call a trait "state". */
const FIELD = 'field:';

export function viewControls({ store }: App): Control[] {
  const options = (): Record<string, string> => {
    const columns = rulebookOf(store.asked).columns.filter(({ name }) => name !== 'heading');
    return {
      ...COLOR_NAMES,
      ...Object.fromEntries(columns.map(({ name }) => [FIELD + name, fieldLabel(name)])),
    };
  };
  const chosen = (): string => {
    const field = fieldShownBy(store.view);
    const choice = field === undefined ? store.view.colors : FIELD + field;
    return choice in options() ? choice : 'state';
  };
  const choose = (choice: string): void => {
    if (choice.startsWith(FIELD)) store.setView({ colors: 'field', field: choice.slice(FIELD.length) });
    else store.setView({ colors: choice as ColorMode, field: undefined });
  };
  return [
    () => listBox({ label: 'Color by', options: Object.entries(options()), value: chosen(), write: choose }),
    () =>
      switchBox({
        label: 'Simplified Color',
        value: store.view.simplified,
        write: (simplified) => store.setView({ simplified }),
      }),
    () => {
      const shown = store.view.simplified
        ? 'only who is alive'
        : `each organism's ${options()[chosen()].toLowerCase()}`;
      return html`<p class="help">Colors show ${shown}. The view never changes the run.</p>`;
    },
  ];
}
