import { atom } from '../../../old-stores.ts';
import type { Embed } from '../../../formats/embed.ts';
import type { Store } from '../../store.ts';

/** The last generation of a loop stays this long, which also keeps a short loop from flashing. */
const HOLD_MILLISECONDS = 700;

/** Plays while the visitor wants it and can see it, round the loop if there is one. */
export class Playback {
  readonly wanted = atom(false);
  private isInView = false;
  private hold: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    private readonly loop: Embed['loop'],
    watched: Element,
  ) {
    // With no root named, it tells of the host page's window, whatever its origin.
    new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      this.update();
    }).observe(watched);
    document.addEventListener('visibilitychange', () => this.update());
    this.wanted.listen(() => this.update());
    store.subscribe(() => this.update());
  }

  seek(generation: number): void {
    this.wanted.set(false);
    this.store.send({ type: 'seek', generation });
  }

  private update(): void {
    const { store, loop } = this;
    const { playing, generation } = store.asked;
    if (!this.wanted.get() || !this.isInView || document.hidden) {
      clearTimeout(this.hold);
      this.hold = undefined;
      store.pausePlay();
    } else if (!playing) store.send({ type: 'play', limit: loop?.[1] });
    else if (loop && generation >= loop[1])
      this.hold ??= setTimeout(() => this.goRound(loop), HOLD_MILLISECONDS);
  }

  private goRound([from, to]: NonNullable<Embed['loop']>): void {
    this.hold = undefined;
    this.store.send({ type: 'seek', generation: from }, { type: 'play', limit: to });
  }
}
