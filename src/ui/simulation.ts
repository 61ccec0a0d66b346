import { wrap, type Remote } from 'comlink';
import type { Edit, Opening, Point } from '../../systems/index.ts';
import type { Recording } from '../formats/recording.ts';
import { setupOfScenario } from '../formats/scenario.ts';
import type { Command } from '../session/commands.ts';
import type { Frame } from '../session/frame.ts';
import { scenarioUpTo, updatedLog, type Log } from '../history/log-mirror.ts';
import type { SessionHost } from '../workers/session-host.ts';
import { notify } from './widgets/notices.ts';
import { Watchdog } from './watchdog.ts';

/** A worker that dies again this soon would only die a third time. */
const RESTART_GRACE_MILLISECONDS = 5000;
const THROTTLE_MILLISECONDS = 100;

/** The page's end of a run in a worker: it sends commands, passes frames on, and replaces a worker that dies. */
export class Simulation<Host extends SessionHost = SessionHost> {
  /** The latest frame; `null` until the first arrives. */
  frame: Frame | null = null;
  /** A copy of the run's log as of that frame. */
  log: Log;
  /** How many commands have been sent. While it stays the same, a paused run does too. */
  commandsSent = 0;
  private readonly listeners = new Set<(frame: Frame) => void>();
  private worker!: Worker;
  private remote!: Promise<Remote<SessionHost>>;
  /** How to fail each question that the worker has yet to answer. */
  private readonly questions = new Set<(error: Error) => void>();
  private readonly watchdog = new Watchdog(() => this.recover());
  private awaitingFrame = false;
  /** Commands that no frame has shown yet, which a new worker has to be sent again. */
  private unconfirmed: Command[] = [];
  private confirmed = 0;
  private pictureCommand: Command | null = null;
  private restartedAt = -Infinity;
  private gestures = 0;

  constructor(
    private readonly createWorker: () => Worker,
    private readonly first: Recording,
  ) {
    this.log = { origin: { setup: setupOfScenario(first.scenario) }, edits: [] };
    this.start(first);
  }

  /** Whether the latest frame shows the effect of every command sent. */
  get upToDate(): boolean {
    return this.frame !== null && this.unconfirmed.length === 0;
  }

  /** The selected opening, counting a new one that is still on its way, so that quick changes add up. */
  get opening(): Opening {
    for (const command of this.unconfirmed.toReversed()) {
      if (command.type === 'edit' && 'open' in command.edit) return command.edit.open;
      if (command.type === 'open') return setupOfScenario(command.recording.scenario).opening;
    }
    return this.log.origin.setup.opening;
  }

  /** The selected site, even if no frame has shown it yet: keys can come faster than frames. */
  get selection(): Point | null {
    const asked = this.unconfirmed.findLast((command) => command.type === 'select');
    if (asked) return asked.point;
    const inspection = this.frame?.inspection;
    return inspection ? [inspection.x, inspection.y] : null;
  }

  /** The commands that the latest frame does not show yet. */
  get pending(): readonly Command[] {
    return this.unconfirmed;
  }

  send(command: Command): void {
    if (command.type === 'picture') this.pictureCommand = command;
    this.commandsSent++;
    this.unconfirmed.push(command);
    void this.remote.then((host) => host.send(command));
    this.watch();
  }

  /** `label` finishes "Undo …". Edits that share a `gesture` are undone as one. */
  edit(edit: Edit, label: string, gesture?: number): void {
    this.send({ type: 'edit', edit, label, gesture });
  }

  beginGesture(): number {
    return ++this.gestures;
  }

  /** Asks the worker something, after the commands sent so far. */
  ask<Answer>(question: (host: Remote<Host>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.questions.add(reject);
      this.watch();
      void this.remote
        .then((host) => question(host as Remote<Host>))
        .then(resolve, reject)
        .finally(() => {
          this.questions.delete(reject);
          this.watch();
        });
    });
  }

  /** Calls back with the latest frame, if any, and with each new one. Returns the way to stop. */
  subscribe(listener: (frame: Frame) => void): () => void {
    this.listeners.add(listener);
    if (this.frame) listener(this.frame);
    return () => this.listeners.delete(listener);
  }

  /** Like `subscribe`, but skips frames of fast play: statistics cannot be read at that rate, and layout is dear. */
  subscribeThrottled(listener: (frame: Frame) => void): () => void {
    let shown = { at: -Infinity, commandsDone: -1 };
    return this.subscribe((frame) => {
      const { playing, speed, commandsDone } = frame;
      const racing = playing && speed > 1000 / THROTTLE_MILLISECONDS && commandsDone === shown.commandsDone;
      if (racing && performance.now() - shown.at < THROTTLE_MILLISECONDS) return;
      shown = { at: performance.now(), commandsDone };
      listener(frame);
    });
  }

  /** The run as of the latest frame, future included, without asking the worker. */
  recording(): Recording {
    if (!this.frame) return this.first;
    const { end, generation, seeking } = this.frame;
    return { scenario: scenarioUpTo(this.log, end), generation: Math.min(end, seeking?.to ?? generation) };
  }

  private start(recording: Recording): void {
    const worker = this.createWorker();
    this.worker = worker;
    this.confirmed = 0;
    const RemoteHost = wrap<new (recording: Recording) => SessionHost>(worker);
    this.remote = new RemoteHost(recording);
    const died = new Promise((_, reject) => {
      // Comlink ignores the worker's own errors, so they are watched for beside it.
      worker.addEventListener('error', (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      });
    });
    Promise.race([died, this.receiveFrames(this.remote)]).catch(() => this.recover());
  }

  private endWorker(): void {
    this.worker.terminate();
    this.awaitingFrame = false;
    this.watch();
  }

  private watch(): void {
    const busy = !this.upToDate || this.frame?.playing || this.frame?.seeking || this.questions.size > 0;
    if (this.awaitingFrame && busy) this.watchdog.expect();
    else this.watchdog.rest();
  }

  private async receiveFrames(remote: Promise<Remote<SessionHost>>): Promise<void> {
    for (;;) {
      this.awaitingFrame = true;
      this.watch();
      const frame = await (await remote).nextFrame();
      this.awaitingFrame = false;
      this.watch();
      this.unconfirmed.splice(0, frame.commandsDone - this.confirmed);
      this.confirmed = frame.commandsDone;
      this.log = updatedLog(this.log, frame.logUpdate);
      this.frame = frame;
      // Each in a microtask of its own, so that a fault in one panel is not taken for the worker's death.
      for (const listener of this.listeners) queueMicrotask(() => listener(frame));
      await new Promise(requestAnimationFrame);
      if (remote !== this.remote) return;
    }
  }

  private recover(): void {
    this.endWorker();
    for (const reject of this.questions) reject(new Error('The simulation stopped unexpectedly.'));
    this.questions.clear();
    const pending = this.unconfirmed.splice(0);
    if (performance.now() - this.restartedAt < RESTART_GRACE_MILLISECONDS) {
      const action = { label: 'Try again', run: () => this.restart([]) };
      return notify('The simulation keeps stopping. Your run is still here.', { tone: 'error', action });
    }
    this.restart(pending);
    notify('The simulation stopped and was restarted with your run intact. Undo starts afresh from here.');
  }

  private restart(pending: readonly Command[]): void {
    const { frame, pictureCommand } = this;
    this.restartedAt = performance.now();
    this.unconfirmed = [];
    this.start(this.recording());
    if (frame) this.send({ type: 'speed', stepsPerSecond: frame.speed });
    if (frame?.inspection) this.send({ type: 'select', point: [frame.inspection.x, frame.inspection.y] });
    if (pictureCommand) this.send(pictureCommand);
    for (const command of pending) this.send(command);
  }
}
