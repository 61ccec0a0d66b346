import type { TemplateResult } from 'lit-html';
import { Puzzle } from 'lucide';
import { rulebookText } from '../../../text/composition.ts';
import { capitalized } from '../../../text/names.ts';
import type { Store } from '../../store.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView } from '../../widgets/live-view.ts';
import './mods-badge.css';

/** Says in the header how the rules differ from the plain ones, and is hidden while they do not. */
export function createModsBadge(store: Store, showMods: () => void): TemplateResult {
  const badge = element('div', 'mods-badge');
  return liveView(badge, () => {
    const text = rulebookText(store.asked);
    const hint = `These are not the plain rules: this run is ${text}`;
    badge.hidden = text === '';
    return text && button({ label: capitalized(text), icon: Puzzle, hint, run: showMods });
  });
}
