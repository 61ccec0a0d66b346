/** What the browser says of the screen, as signals. */
import { signal, type ReadonlySignal } from '../../signals.ts';

export function mediaMatches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = mediaMatches('(prefers-reduced-motion: reduce)');

export const tabIsHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => (tabIsHidden.value = document.hidden));

/** It changes, with no change of size, when the window moves to another screen. */
export const pixelRatio = signal(devicePixelRatio);

function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, {
    once: true,
  });
}
followPixelRatio();
