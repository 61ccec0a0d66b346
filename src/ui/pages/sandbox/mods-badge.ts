import { render } from 'lit-html';
import { Puzzle } from 'lucide';
import { rulebookText } from '../../../text/composition.ts';
import { capitalized } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import './mods-badge.css';

/** Says in the header how the rules differ from the plain ones, and is hidden while they do not. */
export function createModsBadge(store: Store, showMods: () => void): HTMLElement {
  const badge = element('div', 'mods-badge');
  const draw = (): void => {
    const text = rulebookText(store.asked);
    badge.hidden = text === '';
    if (badge.hidden) return;
    const hint = `These are not the plain rules: this run is ${text}`;
    render(button({ label: capitalized(text), icon: Puzzle, hint, run: showMods }), badge);
  };
  store.onChange(draw);
  draw();
  return badge;
}
