/** Which page the address names, and which place on it, as in `#learn/puzzles/harbor`. */
import { computed, signal } from '../../signals.ts';
import type { PageName } from '../panels/app.ts';
import { closeDialogs } from '../widgets/notices.ts';

export const currentAddress = signal(location.hash);

export const currentPage = computed(
  (): PageName =>
    (['learn', 'atlas'] as const).find((name) => currentAddress.value.split('/')[0] === `#${name}`) ??
    'sandbox',
);

window.addEventListener('hashchange', () => {
  // Back and Forward must not leave a dialog standing over another page.
  closeDialogs();
  currentAddress.value = location.hash;
});

export function placeInAddress(): string {
  return currentAddress.value.split('/').slice(1).join('/');
}

/** With no `place`, a page that is showing stays as it is. */
export function goTo(name: PageName, place?: string, how: 'push' | 'replace' = 'push'): void {
  if (name === currentPage.value && (place ?? placeInAddress()) === placeInAddress()) return;
  history[`${how}State`](null, '', place ? `#${name}/${place}` : `#${name}`);
  currentAddress.value = location.hash;
}
