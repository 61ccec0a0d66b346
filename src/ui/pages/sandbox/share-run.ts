import type { App } from '../../panels/app.ts';
import { giveLink } from '../../panels/share/give-link.ts';
import { currentPage } from '../route.ts';
import { wayToSailOn } from './doodle.ts';

export function shareRun(app: App): void {
  app.goTo('sandbox');
  giveLink('run', async (closed) => {
    await new Promise<void>((resolve) => app.store.whenKnown(() => resolve(pauseUntil(closed, app))));
    return (await import('../../panels/share/share.ts')).offerRun(app, closed);
  });
}

/** So that the link, the files and the picture are all of the moment on show. */
function pauseUntil(closed: AbortSignal, app: App): void {
  if (closed.aborted) return;
  const { store } = app;
  const [sailOn, { log }] = [wayToSailOn(app), store.asked];
  store.pausePlay();
  closed.addEventListener(
    'abort',
    () => currentPage.value === 'sandbox' && store.asked.log === log && sailOn(),
  );
}
