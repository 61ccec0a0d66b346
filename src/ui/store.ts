import { atom, map } from 'nanostores';
import { isRestart, type Edit, type Rectangle } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import { DEFAULT_VIEW, type StoredView, type View } from '../formats/view.ts';
import { updatedLog, withOther, type Log } from '../history/log-mirror.ts';
import { editsOf, type Command } from '../session/commands.ts';
import type { Frame, FutureName } from '../session/frame.ts';
import { predict, recordingOf, type Prediction, type Seen } from '../session/predict.ts';
import type { SessionHost } from '../workers/session-host.ts';
import type { Clock } from './clock.ts';
import { reuseLog } from './reuse-log.ts';
import { areaAcross, followingCamera, storedViewOf } from './view-rules.ts';
import { WorkerClient, type Connection, type Job } from './worker-client.ts';

export type ConnectSession<Host> = (recording: Recording, onDeath: () => void) => Connection<Host>;

export interface OpenOptions {
  /** Finishes "Undo …". */
  readonly label: string;
  readonly play?: boolean;
  /** Left out, the camera fits the field and the rest of the view stays. */
  readonly view?: StoredView;
}

const PATIENCE_SECONDS = 8;
/** A worker that dies again this soon would only die a third time. */
const RESTART_GRACE_MILLISECONDS = 5000;
const THROTTLE_MILLISECONDS = 100;

/** All that the page knows of a run: the last frame, the commands that it does not show yet, and the view. */
export class Store<Host extends SessionHost = SessionHost> {
  /** What the player last asked for. Its log, and each part of the log, stays the same object until it changes. */
  asked: Prediction;
  readonly view = map<View>({ ...DEFAULT_VIEW });
  /** The rectangle marked with the Select tool. */
  readonly area = atom<Rectangle | null>(null);
  /** The future of a comparison whose selection the inspector explains and the camera follows. */
  readonly inspected = atom<FutureName>('this');
  /** A worker that dies is `restarted`. If that one dies too the run is `stopped`, until the next command. */
  readonly health = atom<'working' | 'restarted' | 'stopped'>('working');
  /** While it stays the same, a paused run does too. */
  commandsSent = 0;
  private seen: Seen;
  private pending: Command[] = [];
  /** Actions held by `whenKnown`, and the commands that came after them. */
  private readonly held: (() => void)[] = [];
  private readonly client: WorkerClient<Host>;
  private readonly frameListeners = new Set<(frame: Frame) => void>();
  private readonly changeListeners = new Set<() => void>();
  private changeIsDue = false;
  private pictureCommand: Command | null = null;
  private restartedAt = -Infinity;
  private gestures = 0;
  /** Each `open` numbers its run, and Undo and Redo bring the number back. `first` is the run that the worker calls 0. */
  private readonly runs = { shown: 0, first: 0, views: new Map<number, StoredView>() };

  constructor(
    connect: ConnectSession<Host>,
    private readonly clock: Clock,
    recording: Recording,
    view: StoredView = {},
  ) {
    this.seen = { recording };
    this.asked = predict(this.seen, []);
    const startFromSeen = (onDeath: () => void): Connection<Host> =>
      connect('recording' in this.seen ? recording : recordingOf(predict(this.seen, [])), onDeath);
    this.client = new WorkerClient('The simulation', startFromSeen, clock, PATIENCE_SECONDS);
    this.view.listen(() => this.announce());
    this.receiveFrames().catch(() => this.recover());
    this.showView(view);
  }

  /** The latest frame; `null` until the first arrives. */
  get frame(): Frame | null {
    return 'frame' in this.seen ? this.seen.frame : null;
  }

  /** The run's log as of that frame. */
  get log(): Log {
    return 'log' in this.seen ? this.seen.log : this.asked.log;
  }

  /** Whether the latest frame shows the effect of every command sent. */
  get upToDate(): boolean {
    return this.frame !== null && this.pending.length === 0;
  }

  /** Runs an action that builds on `asked`, `area` or the frame: at once, unless the worker has yet to say what a command such as Redo did. */
  whenKnown(action: () => void): void {
    const isUnknown = this.pending.some(({ type }) => ['undo', 'redo', 'steer', 'keep'].includes(type));
    if (isUnknown || this.held.length > 0) this.held.push(action);
    else action();
  }

  send(...commands: Command[]): void {
    this.wake();
    // Stop must get through, since what is awaited may itself be waiting for a long replay.
    if (this.held.length > 0 && commands[0]?.type !== 'stop')
      return this.whenKnown(() => this.send(...commands));
    for (const command of commands) {
      if (command.type === 'picture') this.pictureCommand = command;
      this.commandsSent++;
      this.pending.push(command);
      // A worker that dies fails `receiveFrames` too, which sends the command again.
      this.client.call((host) => host.send(command)).catch(() => undefined);
    }
    this.predict(!commands.some(startsAfresh));
  }

  /** `label` finishes "Undo …". Edits that share a `gesture` are undone as one. */
  edit(edit: Edit | readonly Edit[], label: string, gesture?: number): void {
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

  /** Asks the worker something, after the commands sent so far. */
  ask<Answer>(question: Job<Host, Answer>): Promise<Answer> {
    this.wake();
    return this.client.call(question);
  }

  /** The run as it was last asked for, future included, without waiting for the worker. */
  recording(): Recording {
    return recordingOf(this.asked);
  }

  storedView(): StoredView {
    return storedViewOf(this.view.get(), this.asked);
  }

  /** Calls back with the latest frame, if any, and with each new one. Returns the way to stop. */
  subscribe(listener: (frame: Frame) => void): () => void {
    this.frameListeners.add(listener);
    if (this.frame) listener(this.frame);
    return () => this.frameListeners.delete(listener);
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

  /** Starts a stopped run again. */
  wake(): void {
    if (this.health.get() === 'stopped') this.restart([]);
  }

  private get seenRun(): number {
    return this.frame?.run || this.runs.first;
  }

  private showView({ speed, selection, ...view }: StoredView): void {
    this.view.set({ ...this.view.get(), camera: null, follow: false, ...view });
    if (speed !== undefined) this.send({ type: 'speed', stepsPerSecond: speed === 'max' ? Infinity : speed });
    if (selection || this.asked.selection) this.send({ type: 'select', point: selection ?? null });
  }

  private predict(mayBeSameOrigin: boolean, mayTurnBack = true): void {
    const [before, next] = [this.asked, predict(this.seen, this.pending)];
    this.asked = { ...next, log: reuseLog(before.log, next.log, mayBeSameOrigin) };
    this.area.set(areaAcross(this.area.get(), before, this.asked, mayTurnBack));
    const { runs } = this;
    const run = this.pending.findLast((command) => command.type === 'open')?.run ?? this.seenRun;
    if (run !== runs.shown) {
      runs.views.set(runs.shown, storedViewOf(this.view.get(), before));
      runs.shown = run;
      this.showView(runs.views.get(run) ?? {});
    } else if (next.opening.size !== before.opening.size) this.view.setKey('camera', null);
    this.announce();
  }

  private announce(): void {
    this.view.setKey('camera', followingCamera(this.view.get(), this.asked));
    if (this.changeIsDue) return;
    this.changeIsDue = true;
    queueMicrotask(() => (this.changeIsDue = false));
    for (const listener of this.changeListeners) queueMicrotask(listener);
  }

  private async receiveFrames(): Promise<never> {
    // Slower play than this may rightly be silent for longer than the worker is given.
    const isDue = (): boolean =>
      !this.upToDate || Boolean(this.frame?.seeking) || (this.asked.playing && this.asked.speed >= 1);
    for (let confirmed = 0, isFirst = true; ; isFirst = false) {
      const frame: Frame = await this.client.call((host) => host.nextFrame(), { isDue });
      const expectsOrigin = isFirst || this.pending.some(startsAfresh);
      const done = this.pending.splice(0, frame.commandsDone - confirmed);
      confirmed = frame.commandsDone;
      const other = frame.comparison ? (frame.comparison.log ?? this.log.other) : undefined;
      const log = withOther(updatedLog(this.log, frame.logUpdate), other);
      this.seen = { frame, log: log === this.log ? log : reuseLog(this.asked.log, log, expectsOrigin) };
      if (!other) this.inspected.set('this');
      // The turn of an empty rectangle also leaves the log, but was not taken back.
      const tookBack = done.some(({ type }) => type === 'undo' || type === 'redo');
      this.predict(expectsOrigin, tookBack);
      queueMicrotask(() => this.held.splice(0).forEach((action) => this.whenKnown(action)));
      // Each in a microtask of its own, so that a fault in one panel is not taken for the worker's death.
      for (const listener of this.frameListeners) queueMicrotask(() => listener(frame));
      // As a call, so that a death in the meantime is noticed.
      await this.client.call(() => this.clock.nextPaint(), { isDue: () => false });
    }
  }

  private recover(): void {
    this.client.end(new Error('The simulation stopped unexpectedly.'));
    const pending = this.pending.splice(0);
    // They built on an Undo or Redo that a new worker cannot make.
    this.held.length = 0;
    if (this.clock.now() - this.restartedAt >= RESTART_GRACE_MILLISECONDS) return this.restart(pending);
    // The pending commands are dropped, since one of them may be what ends the worker.
    this.health.set('stopped');
    this.predict(false);
  }

  private restart(pending: readonly Command[]): void {
    const { speed, selection } = predict(this.seen, []);
    this.restartedAt = this.clock.now();
    this.runs.first = this.seenRun;
    this.health.set('working');
    this.receiveFrames().catch(() => this.recover());
    this.send(
      { type: 'speed', stepsPerSecond: speed },
      { type: 'select', point: selection },
      ...(this.pictureCommand ? [this.pictureCommand] : []),
      ...pending,
    );
    this.health.set('restarted');
  }
}

function startsAfresh(command: Command): boolean {
  return command.type === 'open' || (command.type === 'edit' && editsOf(command).some(isRestart));
}
