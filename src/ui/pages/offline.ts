import { isOnThisComputer } from '../panels/share/address.ts';

/** The first screen has the connection to itself until then. */
const WAIT_MILLISECONDS = 3000;

/** Has the hosted game kept for playing offline, by src/workers/service-worker.ts. */
export function keepForOffline(): void {
  // Only the build for hosts has a manifest. A worker on a local port would outlive the game, and serve the next project.
  const isHosted = document.querySelector('link[rel=manifest]') && !isOnThisComputer();
  // Under another name the game shares its folder, and the worker would answer for somebody else's index.html.
  const ownsFolder = /\/(index\.html)?$/.test(location.pathname);
  if (!isHosted || !ownsFolder || parent !== window) return;
  // There is none without HTTPS, and a private window or a content policy may refuse it. The game then needs its host.
  setTimeout(
    () => void navigator.serviceWorker?.register('service-worker.js').catch(console.warn),
    WAIT_MILLISECONDS,
  );
}
