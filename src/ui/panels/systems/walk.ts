import type { Snapshot } from '../../../../systems/index.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Scene } from '../../../lab/walk/scene.ts';
import type { Timing } from '../../../lab/walk/timing.ts';
import type { Frame } from '../../../session/frame.ts';
import { computed, signal, together, watch, type Signal, type Stop } from '../../../signals.ts';
import type { Store } from '../../store.ts';

const TIMING_ROUNDS = 8;

/** A `Walker`, in a worker. */
export interface RemoteWalker {
  walk(start: Snapshot): Promise<Scene[]>;
  time(): Promise<Timing>;
}

/** The Step that is being walked. */
interface WalkedStep {
  readonly log: Log;
  readonly from: number;
  /** The generation that the walk last sent the run to. If the run is anywhere else, the player has moved it. */
  sentTo: number;
  /** Whether the walk came into it from the Step before or after. */
  readonly wasEntered: boolean;
  /** These two arrive from the worker. */
  readonly scenes: Signal<readonly Scene[] | undefined>;
  readonly timing: Signal<Timing | undefined>;
}

/** A scene, and the run's frame of the same generation. */
export interface Shown {
  readonly step: Readonly<WalkedStep>;
  readonly at: number;
  readonly scene: Scene;
  readonly frame: Frame;
}

/**
 * A player's place among the systems. The run is kept at the generation of the scene on show: it takes its Step
 * as the walk passes `commit`, so the status line, the selection and any edit agree with the stage.
 */
export class Walk {
  /** The place in the list of the system last asked for. */
  readonly at = signal(0);
  /** It stays while the walk fetches another scene, and goes at once when the player changes the run. */
  readonly shown = signal<Shown | null>(null);
  /** Of the last Step walked, which serve to list the systems even while none is on show. */
  readonly scenes = signal<readonly Scene[]>([]);
  readonly failure = signal<string | null>(null);
  /** Whether what was last asked for is on show. */
  readonly isReady = computed(
    () => this.shown.value?.step === this.step.value && this.shown.value.at === this.at.value,
  );
  private readonly step = signal<WalkedStep | null>(null);
  private readonly isLoading = signal(false);

  constructor(
    private readonly store: Store,
    private readonly walker: RemoteWalker,
  ) {}

  /** A walk that is stopped keeps its place, and can be started again. */
  start(): Stop {
    const stopping = new AbortController();
    return together(
      watch(() => this.keepUp(stopping.signal)),
      () => stopping.abort(),
    );
  }

  goBy(places: number): void {
    this.goTo(this.at.value + places);
  }

  /** Past either end of the list, it goes on into the next Step or back into the last. */
  goTo(place: number): void {
    const { store } = this;
    const [step, count] = [this.step.value, this.scenes.value.length];
    const steps = Math.floor(place / Math.max(1, count));
    if (step && step.from + steps >= 0 && step.from + steps < LIMITS.steps && count > 0) {
      if (steps !== 0)
        this.step.value = { ...stepFrom(step.log, step.from + steps), sentTo: step.sentTo, wasEntered: true };
      this.at.value = place - steps * count;
    } else if (steps === 0 || (count === 0 && place > 0)) this.at.value = place;
    this.failure.value = null;
    store.pausePlay();
    // A stopped replay may have left edits, which a Step would make first.
    if (store.frame?.editsLeft && !store.frame.seeking)
      store.send({ type: 'seek', generation: store.asked.generation });
  }

  /** Makes an edit before the Step that is being walked, and comes back to the same system. */
  retake(edit: () => void): void {
    const { store } = this;
    store.whenKnown(() => {
      const step = this.step.value;
      if (step && store.asked.generation !== step.from) store.send({ type: 'seek', generation: step.from });
      this.forgetStep();
      edit();
    });
  }

  private forgetStep(): void {
    this.step.value = this.shown.value = this.failure.value = null;
  }

  private keepUp(stopped: AbortSignal): void {
    const { store, step, at } = this;
    const { frame, asked } = store;
    const { playing, log, generation } = asked;
    if (step.value && (playing || log !== step.value.log || generation !== step.value.sentTo)) {
      // The player has moved the run. To show a system after `commit`, the walk would have to move it again unasked.
      if (this.scenes.value[at.value]?.generation !== this.scenes.value[0]?.generation) at.value = 0;
      this.forgetStep();
    }
    const isAtRest = frame && store.upToDate && !frame.playing && !frame.seeking && frame.editsLeft === 0;
    if (isAtRest && (step.value || generation < LIMITS.steps))
      this.approach((step.value ??= stepFrom(log, generation)), frame, stopped);
  }

  /** Does the next thing that showing the wanted scene needs. */
  private approach(step: WalkedStep, frame: Frame, stopped: AbortSignal): void {
    const at = this.at.value;
    const scene = step.scenes.value?.[at];
    const generation = scene?.generation ?? step.from;
    const shown = this.shown.peek();
    if (frame.generation !== generation) {
      step.sentTo = generation;
      this.store.send({ type: 'seek', generation });
    } else if (!scene) {
      if (!this.isLoading.value && this.failure.value === null) void this.load(step, stopped);
    } else if (shown?.scene !== scene || shown.frame !== frame) this.shown.value = { step, at, scene, frame };
  }

  /** Mods may have come or gone. The place goes with its system, or else with the nearest before it that is left. */
  private placeAmong(next: readonly Scene[], wasEntered: boolean): number {
    const [scenes, at] = [this.scenes.value, this.at.value];
    // Presses made before the list was known may have run past its end.
    if (scenes.length === 0) return Math.min(at, next.length - 1);
    if (wasEntered && at === 0) return 0;
    if (wasEntered && at === scenes.length - 1) return next.length - 1;
    const names = next.map(({ about }) => about.name);
    const kept = scenes.slice(0, at + 1).findLast(({ about }) => names.includes(about.name));
    return kept ? names.indexOf(kept.about.name) : 0;
  }

  private async load(step: WalkedStep, stopped: AbortSignal): Promise<void> {
    const isWanted = (): boolean => this.step.value === step && !stopped.aborted;
    this.isLoading.value = true;
    try {
      const start = (await this.store.ask((host) => host.record()))?.snapshot;
      if (!start || !isWanted()) return;
      const scenes = await this.walker.walk(start);
      this.at.value = this.placeAmong(scenes, step.wasEntered);
      this.scenes.value = step.scenes.value = scenes;
      for (let round = 0; round < TIMING_ROUNDS && isWanted(); round++)
        step.timing.value = await this.walker.time();
    } catch (error) {
      if (isWanted()) this.failure.value = error instanceof Error ? error.message : String(error);
    } finally {
      this.isLoading.value = false;
    }
  }
}

function stepFrom(log: Log, from: number): WalkedStep {
  return { log, from, sentTo: from, wasEntered: false, scenes: signal(), timing: signal() };
}
