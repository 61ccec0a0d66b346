/** What the browser says of the screen, as signals. */
import { signal, type ReadonlySignal } from '../../signals.ts';

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const reducedMotion = signal(lessMotion.matches);
export const tabIsHidden = signal(document.hidden);
/** It changes, with no change of size, when the window moves to another screen. */
export const pixelRatio = signal(devicePixelRatio);

/** Keeps those three true. Each stage does so for as long as it lasts, so a guest leaves no listener in its host. */
export function followScreen(ended?: AbortSignal): void {
  const read = (): void => {
    reducedMotion.value = lessMotion.matches;
    tabIsHidden.value = document.hidden;
    pixelRatio.value = devicePixelRatio;
  };
  const followRatio = (): void => {
    read();
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener('change', followRatio, { once: true, signal: ended });
  };
  followRatio();
  lessMotion.addEventListener('change', read, { signal: ended });
  document.addEventListener('visibilitychange', read, { signal: ended });
}

export function mediaMatches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}
