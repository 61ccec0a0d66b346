import type { Snapshot } from '../../../../systems/index.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Log } from '../../../history/log-mirror.ts';
import type { Scene } from '../../../lab/walk/scene.ts';
import type { Timing } from '../../../lab/walk/timing.ts';
import type { Frame } from '../../../session/frame.ts';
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
  readonly wasEntered?: true;
  scenes?: readonly Scene[];
  timing?: Timing;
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
  at = 0;
  /** It stays while the walk fetches another scene, and goes at once when the player changes the run. */
  shown: Shown | null = null;
  /** Of the last Step walked, which serve to list the systems even while none is on show. */
  scenes: readonly Scene[] = [];
  failure: string | null = null;
  private step: WalkedStep | null = null;
  private isLoading = false;
  private isClosed = false;
  private readonly stopListening: () => void;

  constructor(
    private readonly store: Store,
    private readonly walker: RemoteWalker,
    private readonly onChange: () => void,
  ) {
    this.stopListening = store.onChange(() => this.update());
  }

  /** Whether what was last asked for is on show. */
  get isReady(): boolean {
    return this.shown?.step === this.step && this.shown.at === this.at;
  }

  /** Past either end of the list, it goes on into the next Step or back into the last. */
  goTo(place: number): void {
    const { store, step, scenes } = this;
    const steps = Math.floor(place / Math.max(1, scenes.length));
    if (step && step.from + steps >= 0 && step.from + steps < LIMITS.steps && scenes.length > 0) {
      if (steps !== 0)
        this.step = { log: step.log, from: step.from + steps, sentTo: step.sentTo, wasEntered: true };
      this.at = place - steps * scenes.length;
    } else if (steps === 0 || (scenes.length === 0 && place > 0)) this.at = place;
    this.failure = null;
    store.pausePlay();
    // A stopped replay may have left edits, which a Step would make first.
    if (store.frame?.editsLeft && !store.frame.seeking)
      store.send({ type: 'seek', generation: store.asked.generation });
    this.update();
  }

  /** Makes an edit before the Step that is being walked, and comes back to the same system. */
  retake(edit: () => void): void {
    const { store } = this;
    store.whenKnown(() => {
      if (this.step && store.asked.generation !== this.step.from)
        store.send({ type: 'seek', generation: this.step.from });
      this.step = this.shown = this.failure = null;
      edit();
      this.update();
    });
  }

  close(): void {
    this.isClosed = true;
    this.stopListening();
  }

  private update(): void {
    if (this.isClosed) return;
    const { step, store } = this;
    const { playing, log, generation } = store.asked;
    if (step && (playing || log !== step.log || generation !== step.sentTo)) this.leave();
    const { frame } = store;
    const isAtRest = frame && store.upToDate && !frame.playing && !frame.seeking && frame.editsLeft === 0;
    if (isAtRest && (this.step || generation < LIMITS.steps))
      this.approach((this.step ??= { log, from: generation, sentTo: generation }), frame);
    this.onChange();
  }

  /** It stays with a system that only decides. To show one that applies, it would have to move the run unasked. */
  private leave(): void {
    if (this.scenes[this.at]?.generation !== this.scenes[0]?.generation) this.at = 0;
    this.step = this.shown = this.failure = null;
  }

  private approach(step: WalkedStep, frame: Frame): void {
    const scene = step.scenes?.[this.at];
    const generation = scene?.generation ?? step.from;
    if (frame.generation !== generation) {
      step.sentTo = generation;
      this.store.send({ type: 'seek', generation });
    } else if (scene) this.shown = { step, at: this.at, scene, frame };
    else if (!this.isLoading && this.failure === null) void this.load(step);
  }

  /** Mods may have come or gone. The place goes with its system, or else with the nearest before it that is left. */
  private placeAmong(next: readonly Scene[], wasEntered = false): number {
    const { scenes, at } = this;
    // Presses made before the list was known may have run past its end.
    if (scenes.length === 0) return Math.min(at, next.length - 1);
    if (wasEntered && at === 0) return 0;
    if (wasEntered && at === scenes.length - 1) return next.length - 1;
    const names = next.map(({ about }) => about.name);
    const kept = scenes.slice(0, at + 1).findLast(({ about }) => names.includes(about.name));
    return kept ? names.indexOf(kept.about.name) : 0;
  }

  private async load(step: WalkedStep): Promise<void> {
    const isWanted = (): boolean => this.step === step && !this.isClosed;
    this.isLoading = true;
    try {
      const start = (await this.store.ask((host) => host.record()))?.snapshot;
      if (start && isWanted()) {
        step.scenes = await this.walker.walk(start);
        this.at = this.placeAmong(step.scenes, step.wasEntered);
        this.scenes = step.scenes;
      }
      this.update();
      for (let round = 0; round < TIMING_ROUNDS && step.scenes && isWanted(); round++) {
        step.timing = await this.walker.time();
        this.update();
      }
    } catch (error) {
      if (isWanted()) this.failure = error instanceof Error ? error.message : String(error);
    }
    this.isLoading = false;
    this.update();
  }
}
