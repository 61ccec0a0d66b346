import { html, render } from 'lit-html';
import { GraduationCap, X } from 'lucide';
import { button, element } from '../../widgets/controls.ts';
import './offer.css';
import { PROGRESS } from '../../../storage/kinds/learn.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import { documents, environment } from '../../browser-storage.ts';
import { currentPage, goTo } from '../route.ts';

const FIRST_LESSON = 'lessons/fever';

/** Invites a newcomer to the lessons, until it is dismissed or Learn has been opened. */
export function createTourOffer(): HTMLElement {
  const offer = element('section', 'tour-offer');
  const dismiss = (): void => {
    offer.hidden = true;
    environment.local.set(PREFERENCES.tourOffered, 'yes');
  };
  offer.ariaLabel = 'Tour';
  render(
    html`${button({ label: 'Take the 3-minute tour', icon: GraduationCap, run: () => goTo('learn', FIRST_LESSON) })}
    ${button({ label: 'No tour, thanks', icon: X, look: 'quiet icon-only', run: dismiss })}`,
    offer,
  );
  offer.hidden = environment.local.get(PREFERENCES.tourOffered) !== null;
  currentPage.subscribe((page) => page === 'learn' && dismiss());
  documents.changes.subscribe(() => (offer.hidden ||= documents.list(PROGRESS).length > 0));
  return offer;
}
