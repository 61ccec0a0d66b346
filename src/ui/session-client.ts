import { isRestart } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import type { Log } from '../history/log-mirror.ts';
import { editsOf, type Command } from '../session/commands.ts';
import { logAfter, type Frame } from '../session/frame.ts';
import { predict, recordingOf, type Prediction, type Seen } from '../session/predict.ts';
import { dependOn, signal } from '../signals.ts';
import type { SessionHost } from '../workers/session-host.ts';
import type { Clock } from './clock.ts';
import { reuseLog } from './reuse-log.ts';
import { WorkerClient, type Connection, type Job } from './worker-client.ts';

export type ConnectSession<Host> = (recording: Recording, onDeath: () => void) => Connection<Host>;

const PATIENCE_SECONDS = 8;
/** A worker that dies again this soon would only die a third time. */
const RESTART_GRACE_MILLISECONDS = 5000;
/** Words and numbers cannot be read if they change more often than this, and layout is dear. */
const READING_MILLISECONDS = 100;

/** The page's end of a session: its last frame, the commands that this does not show yet, and a new worker if it dies. */
export abstract class SessionClient<Host extends SessionHost> {
  /** The latest frame, for the stage. Whatever reads `frame` instead is spared most frames of fast play. */
  readonly everyFrame = signal<Frame | null>(null);
  /** A worker that dies is `restarted`. If that one dies too the run is `stopped`, until the next command. */
  readonly health = signal<'working' | 'restarted' | 'stopped'>('working');
  /** While it stays the same, a paused run does too. */
  commandsSent = 0;
  /** Rises to tell the readers of `asked`, `frame`, `log` and `upToDate` of a change. */
  private readonly revision = signal(0);
  private readonly announced = { at: -Infinity, cancelNext: (): void => {} };
  private prediction: Prediction;
  private seen: Seen;
  private pending: Command[] = [];
  /** Actions held by `whenKnown`, and the commands that came after them. */
  private readonly held: (() => void)[] = [];
  private isTurnKept = false;
  private readonly client: WorkerClient<Host>;
  private pictureCommand: Command | null = null;
  private isEnded = false;
  private restartedAt = -Infinity;
  /** The number of the run that the present worker calls 0. */
  private firstRun = 0;

  constructor(
    connect: ConnectSession<Host>,
    protected readonly clock: Clock,
    recording: Recording,
  ) {
    this.seen = { recording };
    this.prediction = predict(this.seen, []);
    const startFromSeen = (onDeath: () => void): Connection<Host> =>
      connect('recording' in this.seen ? recording : recordingOf(predict(this.seen, [])), onDeath);
    this.client = new WorkerClient('The simulation', startFromSeen, clock, PATIENCE_SECONDS);
    this.receiveFrames().catch(() => this.recover());
  }

  /** What the player last asked for. Its log, and each part of the log, stays the same object until it changes. */
  get asked(): Prediction {
    dependOn(this.revision);
    return this.prediction;
  }

  /** The latest frame; `null` until the first arrives. */
  get frame(): Frame | null {
    dependOn(this.revision);
    return 'frame' in this.seen ? this.seen.frame : null;
  }

  /** The run's log as of that frame. */
  get log(): Log {
    dependOn(this.revision);
    return 'log' in this.seen ? this.seen.log : this.asked.log;
  }

  /** Whether the latest frame shows the effect of every command sent. */
  get upToDate(): boolean {
    return this.frame !== null && this.pending.length === 0;
  }

  /** Runs an action that builds on `asked`, `area` or the frame: at once, unless the worker has yet to say what a command such as Redo did. */
  whenKnown(action: () => void): void {
    if (this.isHolding || this.pending.some(isUnpredictable)) this.held.push(action);
    else action();
  }

  /** As `whenKnown`, for an action that first needs an answer from elsewhere. No later command overtakes it. */
  async keepTurn<Answer>(ask: () => Promise<Answer>, action: (answer: Answer) => void): Promise<void> {
    const [result] = await new Promise<[PromiseSettledResult<Answer>]>((resolve) =>
      this.whenKnown(() => {
        resolve(Promise.allSettled([ask()]));
        this.isTurnKept = true;
      }),
    );
    const later = this.held.splice(0);
    this.isTurnKept = false;
    try {
      if (result.status === 'rejected') throw result.reason;
      action(result.value);
    } finally {
      for (const next of later) this.whenKnown(next);
    }
  }

  send(...commands: Command[]): void {
    if (this.isEnded) return;
    this.wake();
    // Stop must get through, since what is awaited may itself be waiting for a long replay.
    if (this.isHolding && commands[0]?.type !== 'stop') return this.whenKnown(() => this.send(...commands));
    this.post(commands);
  }

  /** Asks the worker something, after the commands sent so far. */
  ask<Answer>(question: Job<Host, Answer>): Promise<Answer> {
    this.wake();
    return this.client.call(question);
  }

  /** Starts a stopped run again. */
  wake(): void {
    if (this.health.value === 'stopped') this.restart([]);
  }

  /** Ends the worker for good. Later commands are dropped. */
  end(): void {
    this.isEnded = true;
    this.announced.cancelNext();
    this.client.end();
  }

  /** A new frame as the page is to see it. `frame` is still the one before. */
  protected abstract adapted(frame: Frame): Frame;

  /** Called whenever `asked` has been worked out again. With `mayTurnBack`, an edit that left the log was undone. */
  protected abstract onPrediction(before: Prediction, mayTurnBack: boolean): void;

  /** The number given to the `open` that `asked` descends from. */
  protected get askedRun(): number {
    return this.pending.findLast((command) => command.type === 'open')?.run ?? this.seenRun;
  }

  private get seenRun(): number {
    return this.frame?.run || this.firstRun;
  }

  private get isHolding(): boolean {
    return this.isTurnKept || this.held.length > 0;
  }

  private post(commands: readonly Command[]): void {
    for (const command of commands) {
      if (command.type === 'picture') this.pictureCommand = command;
      this.commandsSent++;
      this.pending.push(command);
      // A worker that dies fails `receiveFrames` too, which sends the command again.
      this.client.call((host) => host.send(command)).catch(() => undefined);
    }
    this.predict(!commands.some(startsAfresh));
    this.announce();
  }

  private predict(mayBeSameOrigin: boolean, mayTurnBack = true): void {
    const [before, next] = [this.asked, predict(this.seen, this.pending)];
    this.prediction = { ...next, log: reuseLog(before.log, next.log, mayBeSameOrigin) };
    this.onPrediction(before, mayTurnBack);
  }

  /** No sooner than `gap` milliseconds after the last time. */
  private announce(gap = 0): void {
    const { clock, announced } = this;
    const wait = announced.at + gap - clock.now();
    announced.cancelNext();
    if (gap > 0 && wait > 0) return void (announced.cancelNext = clock.after(wait, () => this.announce()));
    announced.at = clock.now();
    this.revision.value = this.revision.peek() + 1;
  }

  private async receiveFrames(): Promise<void> {
    // Slower play than this may rightly be silent for longer than the worker is given.
    const isDue = (): boolean =>
      !this.upToDate || Boolean(this.frame?.seeking) || (this.asked.playing && this.asked.speed >= 1);
    for (let confirmed = 0, isFirst = true; !this.isEnded; isFirst = false) {
      const frame = this.adapted(await this.client.call((host) => host.nextFrame(), { isDue }));
      if (this.isEnded) return;
      const expectsOrigin = isFirst || this.pending.some(startsAfresh);
      const done = this.pending.splice(0, frame.commandsDone - confirmed);
      confirmed = frame.commandsDone;
      const log = logAfter(this.log, frame);
      this.seen = { frame, log: log === this.log ? log : reuseLog(this.asked.log, log, expectsOrigin) };
      // A predicted move of an empty rectangle leaves the log too, since it changes nothing, but it was not undone.
      const tookBack = done.some(({ type }) => type === 'undo' || type === 'redo');
      this.predict(expectsOrigin, tookBack);
      this.everyFrame.value = frame;
      const isRacing = frame.playing && frame.speed > 1000 / READING_MILLISECONDS && done.length === 0;
      this.announce(isRacing ? READING_MILLISECONDS : 0);
      queueMicrotask(() => this.held.splice(0).forEach((action) => this.whenKnown(action)));
      // As a call, so that a death in the meantime is noticed.
      await this.client.call(() => this.clock.nextPaint(), { isDue: () => false });
    }
  }

  private recover(): void {
    if (this.isEnded) return;
    this.client.end(new Error('The simulation stopped unexpectedly.'));
    const pending = this.pending.splice(0);
    // What is held then built on an Undo or Redo that a new worker cannot make.
    if (pending.some(isUnpredictable)) this.held.length = 0;
    if (this.clock.now() - this.restartedAt >= RESTART_GRACE_MILLISECONDS) return this.restart(pending);
    // The pending commands are dropped, since one of them may be what ends the worker.
    this.health.value = 'stopped';
    this.predict(false);
    this.announce();
  }

  private restart(pending: readonly Command[]): void {
    const { speed, selection } = predict(this.seen, []);
    this.restartedAt = this.clock.now();
    this.firstRun = this.seenRun;
    this.health.value = 'working';
    this.receiveFrames().catch(() => this.recover());
    this.post([
      { type: 'speed', stepsPerSecond: speed },
      { type: 'select', point: selection },
      ...(this.pictureCommand ? [this.pictureCommand] : []),
      ...pending,
    ]);
    this.health.value = 'restarted';
  }
}

function isUnpredictable({ type }: Command): boolean {
  return ['undo', 'redo', 'steer', 'keep'].includes(type);
}

function startsAfresh(command: Command): boolean {
  return command.type === 'open' || (command.type === 'edit' && editsOf(command).some(isRestart));
}
