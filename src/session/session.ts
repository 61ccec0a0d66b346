import { ModError, type World } from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import { LogSender, scriptOfLog } from '../history/log-mirror.ts';
import { otherOfRecording } from '../history/other-future.ts';
import { Run } from '../history/run.ts';
import { carryOut } from './carry-out.ts';
import { CommandQueue, type Queued } from './command-queue.ts';
import type { Command } from './commands.ts';
import type { Frame } from './frame.ts';
import { Play } from './play.ts';
import { ShownRuns } from './shown-runs.ts';
import { statusOf } from './status.ts';

/** How long `work` goes on before it lets commands and frames through. */
const SLICE_MILLISECONDS = 12;
/** A shorter replay shows nothing of the moments that it passes through. */
const QUIET_SEEK_MILLISECONDS = 250;
/** Play that waits at its limit still sends frames, since a silent worker would be taken for dead. */
const WAITING_MILLISECONDS = 100;

/** A run as a player meets it: commands go in and frames come out. A host calls `work` when it asks. */
export class Session {
  readonly run: Run;
  readonly shown: ShownRuns;
  readonly play: Play;
  /** Called after each Step, replayed ones too, and before the edits logged at its generation. */
  onStep: ((world: World) => void) | undefined;
  private readonly queue = new CommandQueue();
  private readonly logSender = new LogSender();
  private seeking: { from: number; work: number; since: number; cause?: Queued['type'] } | null = null;
  private commandsDone = 0;
  private changed = true;

  constructor(
    recording: Recording,
    private readonly now: () => number,
  ) {
    this.run = new Run(recording);
    this.run.branch.other = otherOfRecording(recording, this.run.branch);
    this.shown = new ShownRuns(this.run, now);
    this.play = new Play(this.run, now);
    this.noteSeek();
  }

  /** Whether every command so far has been carried out in full. */
  get settled(): boolean {
    return this.queue.isEmpty && !this.isBusy;
  }

  get hasNews(): boolean {
    const isUnfinished = this.shown.all.some(({ forecaster }) => forecaster.isUnfinished);
    return (this.changed || isUnfinished) && (!this.isBusy || this.seekIsLong());
  }

  private get isBusy(): boolean {
    return this.seeking !== null || this.shown.searching !== undefined;
  }

  send(command: Command): void {
    this.queue.add(command);
  }

  /** Calls back once the commands sent so far are carried out, or else in the middle of a long replay. */
  ask(answer: () => void): void {
    this.queue.add({ type: 'question', answer });
  }

  /** Works for a few milliseconds. Returns how many may pass before it is called again: Infinity when idle. */
  work(): number {
    try {
      return this.workOneSlice();
    } catch (error) {
      // The next frame foretells the same failure, and so tells the page of it.
      if (!(error instanceof ModError)) throw error;
      this.play.isOn = false;
      this.shown.halt();
      this.noteSeek();
      this.changed = true;
      return 0;
    }
  }

  private workOneSlice(): number {
    const { shown, play } = this;
    const deadline = this.now() + SLICE_MILLISECONDS;
    const hasTime = (): boolean => this.now() < deadline;
    // Work from an earlier slice is shown as soon as it ends, even if more is waiting.
    const wasBusy = this.isBusy;
    do {
      let cause: Queued['type'] | undefined;
      if (shown.searching) shown.searching.continueSearch();
      else if (this.seeking) this.continueSeek(hasTime);
      else if (!this.queue.isEmpty) cause = this.carryOutNext();
      else if (shown.advanceFeverAges()) this.changed = true;
      else if (!play.isOn) return Infinity;
      else if (this.run.generation >= play.limit) {
        this.changed = true;
        return WAITING_MILLISECONDS;
      } else if (play.pace.wait(this.now()) > 0) return play.pace.wait(this.now());
      else this.playOneStep(hasTime);
      this.noteSeek(cause);
    } while (hasTime() && (this.isBusy || !wasBusy));
    return 0;
  }

  /** The run with its state, and any future that it is compared with. */
  record(): ReturnType<Run['record']> {
    const other = this.shown.comparison?.other.run;
    return { ...this.run.record(), ...(other && { other: scriptOfLog(other.branch.origin, other.entries) }) };
  }

  takeFrame(): Frame {
    const { run, play, seeking } = this;
    const { isOn: playing, limit, pace } = play;
    const { world, branch, generation, statistics } = run;
    const shot = [this.shown.pictureOptions, playing ? pace.speed : 0, seeking !== null] as const;
    this.changed = false;
    return {
      run: branch.run,
      generation,
      editsLeft: run.editsLeft,
      end: branch.end,
      size: world.field.size,
      ...this.shown.main.take(...shot, branch.end),
      canCompare: branch.other?.isCompared === false,
      comparison: this.shown.comparison?.take(...shot) ?? null,
      status: statusOf(world, statistics, run.editedAt),
      playing,
      limit,
      speed: pace.speed,
      rate: playing ? pace.rate : null,
      seeking: seeking && {
        from: seeking.from,
        to: run.goal,
        share: 1 - this.shown.workLeft / seeking.work,
      },
      labels: run.undoStack.labels,
      undoGestures: run.undoStack.gestures,
      commandsDone: this.commandsDone,
      logUpdate: this.logSender.updateTo({ origin: branch.origin, edits: run.entries }),
    };
  }

  /** Notes that a seek has begun or ended. */
  private noteSeek(cause?: Queued['type']): void {
    if (this.shown.searching) return;
    this.shown.update();
    const work = this.shown.workLeft;
    if (work > 0) this.seeking ??= { from: this.run.generation, work, since: this.now(), cause };
    else {
      // A selection that is about to be replaced is not worth searching for.
      if ((this.seeking || cause === 'seek') && this.queue.nextType === 'select') this.carryOutNext();
      this.seeking = null;
      for (const { selection } of this.shown.all) selection.update();
    }
  }

  private carryOutNext(): Queued['type'] {
    const next = this.queue.takeNext();
    if (next.type === 'question') next.answer();
    else {
      this.commandsDone++;
      this.changed = true;
      // Of several seeks in a row only the last can be seen, and a scrubber sends them faster than they finish.
      if (next.type !== 'seek' || this.queue.nextType !== 'seek')
        carryOut(next, this.commandsDone, this.shown, this.play);
    }
    return next.type;
  }

  private continueSeek(hasTime: () => boolean): void {
    this.changed = true;
    if (!this.queue.isEmpty && this.seekIsLong()) {
      if (this.queue.interruptsReplay(this.seeking?.cause, this.play.isOn)) this.shown.stop();
      if (this.shown.workLeft === 0) return;
      this.queue.answerQuestions();
    }
    this.shown.advance(this.onStep, hasTime);
  }

  private seekIsLong(): boolean {
    return this.seeking !== null && this.now() - this.seeking.since > QUIET_SEEK_MILLISECONDS;
  }

  private playOneStep(hasTime: () => boolean): void {
    this.play.pace.stepped(this.now());
    this.run.startSeek(this.run.generation + 1);
    if (this.run.isSeeking) this.shown.advance(this.onStep, hasTime);
    if (this.run.generation === LIMITS.steps) this.play.isOn = false;
    this.changed = true;
  }
}
