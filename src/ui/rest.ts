import { onChange } from '../signals.ts';
import type { Store } from './store.ts';

type Tab = Pick<Document, 'hidden' | 'addEventListener'>;

/** Pauses play while the tab is hidden, and takes it up again afterward. A replay goes on to its goal. */
export function restWhileHidden(store: Pick<Store, 'asked' | 'send' | 'pausePlay'>, tab: Tab): void {
  let wasPlaying = false;
  const check = (): void => {
    if (tab.hidden ? !store.asked.playing : !wasPlaying) return;
    wasPlaying = tab.hidden;
    if (tab.hidden) store.pausePlay();
    else store.send({ type: 'play' });
  };
  tab.addEventListener('visibilitychange', check);
  onChange(() => store.asked.playing, check);
}
