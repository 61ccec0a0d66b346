import { html, type TemplateResult } from 'lit-html';
import { GraduationCap, X } from 'lucide';
import { signal } from '../../../signals.ts';
import { PROGRESS } from '../../../storage/kinds/learn.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import { documents, environment } from '../../browser-storage.ts';
import { button, element } from '../../widgets/controls.ts';
import { liveView } from '../../widgets/live-view.ts';
import { currentPage, goTo } from '../route.ts';
import './offer.css';

const FIRST_LESSON = 'lessons/fever';

/** Invites a newcomer to the lessons, until it is dismissed or Learn has been opened. */
export function createTourOffer(): TemplateResult {
  const offer = element('section', 'tour-offer', { ariaLabel: 'Tour' });
  const isDismissed = signal(environment.local.get(PREFERENCES.tourOffered) !== null);
  const dismiss = (): void => {
    isDismissed.value = true;
    environment.local.set(PREFERENCES.tourOffered, 'yes');
  };
  currentPage.subscribe((page) => page === 'learn' && dismiss());
  return liveView(offer, () => {
    offer.hidden = isDismissed.value || documents.list(PROGRESS).length > 0;
    return html`${button({ label: 'Take the 3-minute tour', icon: GraduationCap, run: () => goTo('learn', FIRST_LESSON) })}
    ${button({ label: 'No tour, thanks', icon: X, look: 'quiet icon-only', run: dismiss })}`;
  });
}
