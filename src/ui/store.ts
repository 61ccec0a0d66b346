import { dequal } from 'dequal';
import type { Edit, Rectangle } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import { DEFAULT_VIEW, type CameraView, type StoredView, type View } from '../formats/view.ts';
import { beginsDrawing } from '../history/drawing.ts';
import type { Frame, FutureName } from '../session/frame.ts';
import { recordingOf, type Prediction } from '../session/predict.ts';
import { computed, signal } from '../signals.ts';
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

/** How many sites the camera shows when it sets out from the fitted field to follow an organism. */
const FOLLOWING_SPAN = 36;
const { camera: DEFAULT_CAMERA, ...DEFAULT_SETTINGS } = DEFAULT_VIEW;

/** All that the page knows of a run: what its worker says, and how the player is looking at it. */
export class Store<Host extends SessionHost = SessionHost> extends SessionClient<Host> {
  /** The rectangle marked with the Select tool. */
  readonly area = signal<Rectangle | null>(null);
  /** The future of a comparison whose selection the inspector explains and the camera follows. */
  readonly inspected = signal<FutureName>('this');
  private readonly settings = signal<Omit<View, 'camera'>>(DEFAULT_SETTINGS);
  private readonly cameraView = signal(DEFAULT_CAMERA);
  /** Whether the camera shows the whole field. */
  readonly isFitted = computed(() => this.camera === null);
  private gestures = 0;
  /** Each `open` numbers its run, and Undo and Redo bring the number back. */
  private readonly runs = { shown: 0, views: new Map<number, StoredView>() };

  constructor(connect: ConnectSession<Host>, clock: Clock, recording: Recording, view: StoredView = {}) {
    super(connect, clock, recording);
    this.showView(view);
  }

  /** Without the camera, which can move in every screen frame. */
  get view(): Omit<View, 'camera'> {
    return this.settings.value;
  }

  get camera(): CameraView | null {
    return this.cameraView.value;
  }

  setView({ camera = this.cameraView.peek(), ...change }: Partial<View>): void {
    const settings = { ...this.settings.peek(), ...change };
    if (!dequal(settings, this.settings.peek())) this.settings.value = settings;
    this.cameraView.value = followingCamera({ ...settings, camera }, this.asked);
  }

  /** On the fitted field there would be nothing for the camera to do, so it closes in. */
  follow(isOn: boolean): void {
    const { size } = this.asked.opening;
    const closeUp = size > FOLLOWING_SPAN ? { x: size / 2, y: size / 2, span: FOLLOWING_SPAN } : null;
    this.setView({ follow: isOn, camera: this.camera ?? (isOn ? closeUp : null) });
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
    return storedViewOf({ ...this.view, camera: this.camera }, this.asked);
  }

  protected override adapted(frame: Frame): Frame {
    return onOneScale(frame, this.frame);
  }

  protected override onPrediction(before: Prediction, mayTurnBack: boolean): void {
    if (!this.log.other) this.inspected.value = 'this';
    this.area.value = areaAcross(this.area.peek(), before, this.asked, mayTurnBack);
    const { runs, askedRun: run } = this;
    if (run !== runs.shown) {
      const left = storedViewOf({ ...this.view, camera: this.camera }, before);
      runs.views.set(runs.shown, { oneField: false, ...left });
      runs.shown = run;
      this.showView(runs.views.get(run) ?? {});
    } else this.setView(this.asked.opening.size === before.opening.size ? {} : { camera: null });
  }

  private showView({ speed, selection, ...view }: StoredView): void {
    this.setView({ camera: null, follow: false, ...view });
    if (speed !== undefined) this.send({ type: 'speed', stepsPerSecond: speed === 'max' ? Infinity : speed });
    if (selection || this.asked.selection) this.send({ type: 'select', point: selection ?? null });
  }
}
