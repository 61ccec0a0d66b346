/** Runs before the rest of the page and its libraries, so it imports nothing. */

const notStarted = document.getElementById('not-started');

/** An error that leaves the page without content brings back index.html's message at once, with the cause. */
function explainFailure(error: unknown): void {
  if (!notStarted || document.querySelector('main')?.textContent) return;
  notStarted.style.animation = 'none';
  notStarted.append(Object.assign(document.createElement('p'), { textContent: String(error) }));
  document.body.prepend(notStarted);
}
window.addEventListener('error', ({ error, message }) => explainFailure(error ?? message));
window.addEventListener('unhandledrejection', ({ reason }) => explainFailure(reason));

// Under the C locale WebKit's language is "C". Intl refuses that, and uPlot hands it to Intl as it loads.
try {
  Intl.getCanonicalLocales(navigator.language);
} catch {
  Object.defineProperty(navigator, 'language', { value: 'en-US' });
}
