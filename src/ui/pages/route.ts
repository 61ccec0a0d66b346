/** Which page the address names, and which place on it, as in `#learn/puzzles/harbor`. */
import { atom } from '../../old-stores.ts';
import type { PageName } from '../panels/app.ts';
import { closeDialogs } from '../widgets/notices.ts';

const pageInAddress = (): PageName =>
  (['learn', 'atlas'] as const).find((name) => location.hash.split('/')[0] === `#${name}`) ?? 'sandbox';

export const currentPage = atom(pageInAddress());
/** It changes after `currentPage`, and also with the place. */
export const currentAddress = atom(location.hash);

window.addEventListener('hashchange', () => {
  // Back and Forward must not leave a dialog standing over another page.
  closeDialogs();
  readAddress();
});

export function placeInAddress(): string {
  return location.hash.split('/').slice(1).join('/');
}

/** With no `place`, a page that is showing stays as it is. */
export function goTo(name: PageName, place?: string, how: 'push' | 'replace' = 'push'): void {
  if (name === currentPage.get() && (place ?? placeInAddress()) === placeInAddress()) return;
  history[`${how}State`](null, '', place ? `#${name}/${place}` : `#${name}`);
  readAddress();
}

function readAddress(): void {
  currentPage.set(pageInAddress());
  currentAddress.set(location.hash);
}
