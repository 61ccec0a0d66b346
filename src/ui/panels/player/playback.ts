import type { Presentation } from '../../../formats/embed.ts';
import { signal, steady, together, watch, type ReadonlySignal, type Stop } from '../../../signals.ts';
import type { Store } from '../../store.ts';
import { reducedMotion, tabIsHidden } from '../../widgets/media.ts';

/** The last generation of a loop stays this long, which also keeps a short loop from flashing. */
const HOLD_MILLISECONDS = 700;

/** Plays while the visitor wants it and can see it, round the loop if there is one. */
export class Playback {
  readonly wanted = signal(false);
  readonly isInView = signal(false);
  private readonly loop = steady(() => this.shown.value.loop);
  private hold: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: Store,
    private readonly shown: ReadonlySignal<Presentation>,
  ) {}

  /** Where a fresh start begins. */
  get first(): number {
    return this.loop.value?.[0] ?? 0;
  }

  start(watched: Element): Stop {
    const { store } = this;
    // With no root named, it tells of the host page's window, whatever its origin.
    const observer = new IntersectionObserver(
      (entries) => (this.isInView.value = entries[entries.length - 1].isIntersecting),
    );
    observer.observe(watched);
    return together(
      this.loop.subscribe((loop) => {
        this.rest();
        if (loop) store.send({ type: 'seek', generation: loop[0] });
      }),
      steady(() => this.shown.value.autoplay).subscribe(
        (isOn) => (this.wanted.value = Boolean(isOn) && !reducedMotion.value),
      ),
      // A stopped simulation would be started again and again by each command.
      watch(() => store.health.value !== 'stopped' && this.steer()),
      () => (observer.disconnect(), clearTimeout(this.hold)),
    );
  }

  toggle(): void {
    this.wanted.value = !this.wanted.value;
  }

  /** Pauses the run, which then plays on from wherever the next commands leave it, if that is wanted. */
  rest(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
    this.store.pausePlay();
  }

  seek(generation: number): void {
    this.wanted.value = false;
    this.store.send({ type: 'seek', generation });
  }

  private steer(): void {
    const [{ store }, loop] = [this, this.loop.value];
    const { playing, generation } = store.asked;
    // A run whose mod has failed would pause at each command to play.
    const { fault, comparison } = store.frame ?? {};
    if (fault ?? comparison?.other.fault) this.wanted.value = false;
    if (!this.wanted.value || !this.isInView.value || tabIsHidden.value) this.rest();
    else if (!playing && store.upToDate) store.send({ type: 'play', limit: loop?.[1] });
    else if (loop && generation >= loop[1])
      this.hold ??= setTimeout(() => this.goRound(loop), HOLD_MILLISECONDS);
  }

  private goRound([from, to]: readonly [number, number]): void {
    this.hold = undefined;
    this.store.send({ type: 'seek', generation: from }, { type: 'play', limit: to });
  }
}
