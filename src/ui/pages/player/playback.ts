import type { Embed } from '../../../formats/embed.ts';
import { signal, watch } from '../../../signals.ts';
import type { Store } from '../../store.ts';
import { tabIsHidden } from '../../widgets/media.ts';

/** The last generation of a loop stays this long, which also keeps a short loop from flashing. */
const HOLD_MILLISECONDS = 700;

/** Plays while the visitor wants it and can see it, round the loop if there is one. */
export class Playback {
  readonly wanted = signal(false);
  private readonly isInView = signal(false);
  private hold: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    private readonly loop: Embed['loop'],
    watched: Element,
  ) {
    // With no root named, it tells of the host page's window, whatever its origin.
    new IntersectionObserver(
      (entries) => (this.isInView.value = entries[entries.length - 1].isIntersecting),
    ).observe(watched);
    // A stopped simulation would be started again and again by each command.
    watch(() => store.health.value !== 'stopped' && this.steer());
  }

  seek(generation: number): void {
    this.wanted.value = false;
    this.store.send({ type: 'seek', generation });
  }

  private steer(): void {
    const { store, loop } = this;
    const { playing, generation } = store.asked;
    // A run whose mod has failed would pause at each command to play.
    const { fault, comparison } = store.frame ?? {};
    if (fault ?? comparison?.other.fault) this.wanted.value = false;
    if (!this.wanted.value || !this.isInView.value || tabIsHidden.value) {
      clearTimeout(this.hold);
      this.hold = undefined;
      store.pausePlay();
    } else if (!playing && store.upToDate) store.send({ type: 'play', limit: loop?.[1] });
    else if (loop && generation >= loop[1])
      this.hold ??= setTimeout(() => this.goRound(loop), HOLD_MILLISECONDS);
  }

  private goRound([from, to]: NonNullable<Embed['loop']>): void {
    this.hold = undefined;
    this.store.send({ type: 'seek', generation: from }, { type: 'play', limit: to });
  }
}
