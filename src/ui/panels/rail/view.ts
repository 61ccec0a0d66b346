import { html, type TemplateResult } from 'lit-html';
import { rulebookOf } from '../../../../systems/index.ts';
import { columnShownBy, type ColorMode } from '../../../formats/view.ts';
import { columnLabel } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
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
const COLUMN = 'field:';

function optionsOf(store: Store): Record<string, string> {
  const columns = rulebookOf(store.asked).columns.filter(({ name }) => name !== 'heading');
  return {
    ...COLOR_NAMES,
    ...Object.fromEntries(columns.map(({ name }) => [COLUMN + name, columnLabel(name)])),
  };
}

function chosenIn(store: Store): string {
  const column = columnShownBy(store.view);
  const choice = column === undefined ? store.view.colors : COLUMN + column;
  return choice in optionsOf(store) ? choice : 'state';
}

export function colorChoice(store: Store): TemplateResult {
  const write = (choice: string): void => {
    if (choice.startsWith(COLUMN)) store.setView({ colors: 'field', field: choice.slice(COLUMN.length) });
    else store.setView({ colors: choice as ColorMode, field: undefined });
  };
  const options = Object.entries(optionsOf(store));
  return listBox({ label: 'Color by', options, value: chosenIn(store), write });
}

export function viewControls({ store }: App): Control[] {
  return [
    () => colorChoice(store),
    () =>
      switchBox({
        label: 'Simplified Color',
        value: store.view.simplified,
        write: (simplified) => store.setView({ simplified }),
      }),
    () =>
      switchBox({
        label: 'Repeat a torus',
        value: !store.view.oneField,
        write: (repeats) => store.setView({ oneField: !repeats }),
      }),
    () => {
      const shown = store.view.simplified
        ? 'only who is alive'
        : `each organism's ${optionsOf(store)[chosenIn(store)].toLowerCase()}`;
      return html`<p class="help">Colors show ${shown}. The view never changes the run.</p>`;
    },
  ];
}
