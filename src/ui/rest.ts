import type { Store } from './store.ts';

type Tab = Pick<Document, 'hidden' | 'addEventListener'>;

/** Pauses play while the tab is hidden, and takes it up again afterward. A replay goes on to its goal. */
export function restWhileHidden(store: Pick<Store, 'asked' | 'frame' | 'send' | 'onChange'>, tab: Tab): void {
  let wasPlaying = false;
  const check = (): void => {
    if (tab.hidden ? !store.asked.playing : !wasPlaying) return;
    wasPlaying = tab.hidden;
    if (!tab.hidden) store.send({ type: 'play' });
    // Pause would give up the replay that this play is waiting behind.
    else store.send({ type: store.frame?.seeking ? 'togglePlay' : 'pause' });
  };
  tab.addEventListener('visibilitychange', check);
  store.onChange(check);
}
