import { html, render } from 'lit-html';
import { GraduationCap, X } from 'lucide';
import { button, element } from '../../widgets/controls.ts';
import './offer.css';
import { learnStore } from '../../browser-storage.ts';
import { goTo } from '../route.ts';

const FIRST_LESSON = 'lessons/fever';

/** Invites a newcomer to the lessons, until it is dismissed or Learn has been opened. */
export function createTourOffer(): HTMLElement {
  const offer = element('section', 'tour-offer');
  const dismiss = (): void => learnStore.updateProgress({ tourOffered: true });
  offer.ariaLabel = 'Tour';
  render(
    html`${button({ label: 'Take the 3-minute tour', icon: GraduationCap, run: () => goTo('learn', FIRST_LESSON) })}
    ${button({ label: 'No tour, thanks', icon: X, look: 'quiet icon-only', run: dismiss })}`,
    offer,
  );
  learnStore.progress.subscribe(({ tourOffered }) => (offer.hidden = tourOffered));
  return offer;
}
