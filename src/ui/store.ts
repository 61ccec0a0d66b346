import { atom, map } from 'nanostores';
import type { Edit, Rectangle } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import { DEFAULT_VIEW, type StoredView, type View } from '../formats/view.ts';
import { beginsDrawing } from '../history/drawing.ts';
import type { Frame, FutureName } from '../session/frame.ts';
import { recordingOf, type Prediction } from '../session/predict.ts';
import type { SessionHost } from '../workers/session-host.ts';
import type { Clock } from './clock.ts';
import { SessionClient, type ConnectSession } from './session-client.ts';
import { areaAcross, followingCamera, onOneScale, storedViewOf } from './view-rules.ts';

export interface OpenOptions {
  /** Finishes "Undo …". */
  readonly label: string;
  readonly play?: boolean;
  /** Left out, the camera fits the field and the rest of the view stays. */
  readonly view?: StoredView;
}

const THROTTLE_MILLISECONDS = 100;

/** All that the page knows of a run: what its worker says, and how the player is looking at it. */
export class Store<Host extends SessionHost = SessionHost> extends SessionClient<Host> {
  readonly view = map<View>({ ...DEFAULT_VIEW });
  /** The rectangle marked with the Select tool. */
  readonly area = atom<Rectangle | null>(null);
  /** The future of a comparison whose selection the inspector explains and the camera follows. */
  readonly inspected = atom<FutureName>('this');
  private readonly changeListeners = new Set<() => void>();
  private changeIsDue = false;
  private gestures = 0;
  /** Each `open` numbers its run, and Undo and Redo bring the number back. */
  private readonly runs = { shown: 0, views: new Map<number, StoredView>() };

  constructor(connect: ConnectSession<Host>, clock: Clock, recording: Recording, view: StoredView = {}) {
    super(connect, clock, recording);
    this.view.listen(() => this.announce());
    this.showView(view);
  }

  /** `label` finishes "Undo …". Edits that share a `gesture` are undone as one. */
  edit(edit: Edit | readonly Edit[], label: string, gesture?: number): void {
    // Play would spread a drawing over several generations, and Life would end its first cells before the rest came.
    if (beginsDrawing(this.asked.log, this.asked.generation, [edit].flat())) this.pausePlay();
    this.send({ type: 'edit', edit, label, gesture });
  }

  beginGesture(): number {
    return ++this.gestures;
  }

  /** Replaces the run and its view, as one action that can be undone. */
  open(recording: Recording, { label, play, view = {} }: OpenOptions): void {
    const run = ++this.gestures;
    this.runs.views.set(run, view);
    this.send({ type: 'open', recording, label, run });
    if (play) this.send({ type: 'play' });
  }

  /** Pauses play. The `pause` command would also give up a replay, which this leaves to finish. */
  pausePlay(): void {
    if (this.asked.playing) this.send({ type: this.frame?.seeking ? 'togglePlay' : 'pause' });
  }

  /** The run as it was last asked for, future included, without waiting for the worker. */
  recording(): Recording {
    return recordingOf(this.asked);
  }

  storedView(): StoredView {
    return storedViewOf(this.view.get(), this.asked);
  }

  /** Like `subscribe`, but skips frames of fast play: statistics cannot be read at that rate, and layout is dear. */
  subscribeThrottled(listener: (frame: Frame) => void): () => void {
    let shown = { at: -Infinity, commandsDone: -1 };
    return this.subscribe((frame) => {
      const { playing, speed, commandsDone } = frame;
      const racing = playing && speed > 1000 / THROTTLE_MILLISECONDS && commandsDone === shown.commandsDone;
      if (racing && this.clock.now() - shown.at < THROTTLE_MILLISECONDS) return;
      shown = { at: this.clock.now(), commandsDone };
      listener(frame);
    });
  }

  /** Calls back in a microtask after `asked` or the view has changed, so never in the middle of an action. */
  onChange(listener: () => void): () => void {
    this.changeListeners.add(listener);
    return () => this.changeListeners.delete(listener);
  }

  protected override adapted(frame: Frame): Frame {
    return onOneScale(frame, this.frame);
  }

  protected override onPrediction(before: Prediction, mayTurnBack: boolean): void {
    if (!this.log.other) this.inspected.set('this');
    this.area.set(areaAcross(this.area.get(), before, this.asked, mayTurnBack));
    const { runs, askedRun: run } = this;
    if (run !== runs.shown) {
      runs.views.set(runs.shown, storedViewOf(this.view.get(), before));
      runs.shown = run;
      this.showView(runs.views.get(run) ?? {});
    } else if (this.asked.opening.size !== before.opening.size) this.view.setKey('camera', null);
    this.announce();
  }

  private showView({ speed, selection, ...view }: StoredView): void {
    this.view.set({ ...this.view.get(), camera: null, follow: false, ...view });
    if (speed !== undefined) this.send({ type: 'speed', stepsPerSecond: speed === 'max' ? Infinity : speed });
    if (selection || this.asked.selection) this.send({ type: 'select', point: selection ?? null });
  }

  private announce(): void {
    this.view.setKey('camera', followingCamera(this.view.get(), this.asked));
    if (this.changeIsDue) return;
    this.changeIsDue = true;
    queueMicrotask(() => (this.changeIsDue = false));
    for (const listener of this.changeListeners) queueMicrotask(listener);
  }
}
