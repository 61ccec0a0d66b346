/** Which page the address names. */
import { atom } from 'nanostores';
import type { PageName } from '../panels/app.ts';
import { closeDialogs } from '../widgets/notices.ts';

const pageInAddress = (): PageName =>
  (['learn', 'atlas'] as const).find((name) => location.hash === `#${name}`) ?? 'sandbox';

export const currentPage = atom(pageInAddress());

window.addEventListener('hashchange', () => {
  // Back and Forward must not leave a dialog standing over another page.
  closeDialogs();
  currentPage.set(pageInAddress());
});

export function goTo(name: PageName): void {
  if (name === currentPage.get()) return;
  history.pushState(null, '', `#${name}`);
  currentPage.set(name);
}
