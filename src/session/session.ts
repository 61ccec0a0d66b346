import type { World } from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import type { Titles } from '../history/branch.ts';
import { logUpdate, scriptOfLog } from '../history/log-mirror.ts';
import type { Entry } from '../history/moment.ts';
import { otherOfRecording, startComparing } from '../history/other-future.ts';
import { Run } from '../history/run.ts';
import { someoneWorthWatching } from './bodies.ts';
import { editsOf, endsReplay, pauses, type Command, type EditCommand } from './commands.ts';
import type { Frame } from './frame.ts';
import { Pace } from './pace.ts';
import type { PictureOptions } from './picture.ts';
import { Scenes } from './scenes.ts';
import type { Selection } from './selection.ts';
import { statusOf } from './status.ts';
import { steeringEdit } from './steer.ts';

/** How long `work` goes on before it lets commands and frames through. */
const SLICE_MILLISECONDS = 12;
/** A shorter replay shows nothing of the moments that it passes through. */
const QUIET_SEEK_MILLISECONDS = 250;
/** Play that waits at its limit still sends frames, since a silent worker would be taken for dead. */
const WAITING_MILLISECONDS = 100;
const SEEKS_AND_CHANGES = ['seek', 'edit', 'steer', 'undo', 'redo', 'keep'];

interface Question {
  readonly type: 'question';
  readonly answer: () => void;
}

/** A run as a player meets it: commands go in and frames come out. A host calls `work` when it asks. */
export class Session {
  readonly run: Run;
  readonly scenes: Scenes;
  /** Called after each Step, replayed ones too, and before the edits logged at its generation. */
  onStep: ((world: World) => void) | undefined;
  playing = false;
  private queue: (Command | Question)[] = [];
  private readonly selection: Selection;
  private readonly pace = new Pace();
  private pictureOptions: PictureOptions = {};
  private seeking: { from: number; work: number; since: number; cause?: string } | null = null;
  /** Where play must wait, and the end of the log that this was worked out for. */
  private playLimit: { generation: number; entry: Entry } | null = null;
  private commandsDone = 0;
  private changed = true;
  private sentEntries: readonly Entry[] = [];
  private sentTitles: Titles = {};

  constructor(
    recording: Recording,
    private readonly now: () => number,
  ) {
    this.run = new Run(recording);
    this.run.branch.other = otherOfRecording(recording, this.run.branch);
    this.scenes = new Scenes(this.run, now);
    this.selection = this.scenes.main.selection;
    this.noteSeek();
  }

  /** Whether every command so far has been carried out in full. */
  get settled(): boolean {
    return this.queue.length === 0 && !this.isBusy;
  }

  get hasNews(): boolean {
    const isUnfinished = this.scenes.all.some(({ forecaster }) => forecaster.isUnfinished);
    return (this.changed || isUnfinished) && (!this.isBusy || this.seekIsLong());
  }

  private get limit(): number {
    const { playLimit, run } = this;
    return !playLimit ? Infinity : playLimit.entry === run.branch.last ? playLimit.generation : 0;
  }

  private get isBusy(): boolean {
    return this.seeking !== null || this.scenes.tracing !== undefined;
  }

  send(command: Command): void {
    this.queue.push(command);
  }

  /** Calls back once the commands sent so far are carried out, or else in the middle of a long replay. */
  ask(answer: () => void): void {
    this.queue.push({ type: 'question', answer });
  }

  /** Works for a few milliseconds. Returns how many may pass before it is called again: Infinity when idle. */
  work(): number {
    const deadline = this.now() + SLICE_MILLISECONDS;
    const hasTime = (): boolean => this.now() < deadline;
    // Work from an earlier slice is shown as soon as it ends, even if more is waiting.
    const wasBusy = this.isBusy;
    do {
      let cause: string | undefined;
      if (this.scenes.tracing) this.scenes.tracing.continueTrace();
      else if (this.seeking) this.continueSeek(hasTime);
      else if (this.queue.length > 0) cause = this.carryOutNext();
      else if (this.pictureOptions.feverAges && this.scenes.all.some(({ feverAges }) => feverAges.advance()))
        this.changed = true;
      else if (!this.playing) return Infinity;
      else if (this.run.generation >= this.limit) return ((this.changed = true), WAITING_MILLISECONDS);
      else if (this.pace.wait(this.now()) > 0) return this.pace.wait(this.now());
      else this.playOneStep(hasTime);
      this.noteSeek(cause);
    } while (hasTime() && (this.isBusy || !wasBusy));
    return 0;
  }

  /** The run with its state, and any future that it is compared with. */
  record(): ReturnType<Run['record']> {
    const other = this.scenes.comparison?.other.run;
    return { ...this.run.record(), ...(other && { other: scriptOfLog(other.branch.origin, other.entries) }) };
  }

  takeFrame(): Frame {
    const { run, pace, seeking } = this;
    const { world, branch, generation, statistics } = run;
    const shot = [this.pictureOptions, this.playing ? pace.speed : 0, seeking !== null] as const;
    const update = logUpdate(this.sentEntries, run.entries, branch.origin, this.sentTitles);
    this.sentTitles = branch.origin;
    if (update) this.sentEntries = [...run.entries];
    this.changed = false;
    return {
      run: branch.run,
      generation,
      editsLeft: run.editsLeft,
      end: branch.end,
      size: world.field.size,
      ...this.scenes.main.take(...shot, branch.end),
      canCompare: branch.other?.isCompared === false,
      comparison: this.scenes.comparison?.take(...shot) ?? null,
      status: statusOf(world, statistics, run.editedAt),
      playing: this.playing,
      limit: this.limit,
      speed: pace.speed,
      rate: this.playing ? pace.rate : null,
      seeking: seeking && {
        from: seeking.from,
        to: run.goal,
        share: 1 - this.scenes.workLeft / seeking.work,
      },
      labels: run.undoStack.labels,
      undoGestures: run.undoStack.gestures,
      commandsDone: this.commandsDone,
      logUpdate: update,
    };
  }

  /** Notes that a seek has begun or ended. */
  private noteSeek(cause?: string): void {
    if (this.scenes.tracing) return;
    this.scenes.update();
    const work = this.scenes.workLeft;
    if (work > 0) this.seeking ??= { from: this.run.generation, work, since: this.now(), cause };
    else {
      // A selection that is about to be replaced is not worth tracing.
      if ((this.seeking || cause === 'seek') && this.queue.at(0)?.type === 'select') this.carryOutNext();
      this.seeking = null;
      for (const { selection } of this.scenes.all) selection.update();
    }
  }

  private carryOutNext(): string {
    const [next] = this.queue.splice(0, 1);
    if (next.type === 'question') next.answer();
    else {
      this.commandsDone++;
      this.changed = true;
      // Of several seeks in a row only the last can be seen, and a scrubber sends them faster than they finish.
      if (next.type !== 'seek' || this.queue.at(0)?.type !== 'seek') this.carryOut(next);
    }
    return next.type;
  }

  private carryOut(command: Command): void {
    const { run, selection } = this;
    switch (command.type) {
      case 'play':
        return this.setPlaying(true, command.limit);
      case 'pause':
      case 'stop':
        return this.setPlaying(false);
      case 'togglePlay':
        return this.setPlaying(!this.playing);
      case 'speed':
        this.pace.speed = command.stepsPerSecond;
        return this.pace.restart(this.now());
      case 'step':
        return this.seek(run.generation + 1);
      case 'stepBack':
        return this.seek(run.generation - 1);
      case 'seek':
        return this.seek(command.generation);
      case 'undo':
      case 'redo':
        this.playing = false;
        return run[command.type]();
      case 'open':
        this.playing = false;
        selection.pick(null);
        run.open(command.recording, command, command.run);
        run.branch.other = otherOfRecording(command.recording, run.branch);
        return;
      case 'compare':
        return startComparing(run.branch);
      case 'keep':
        if (this.scenes.comparison) this.playing = false;
        return this.scenes.comparison?.keep(command.future);
      case 'edit':
        return this.edit(command);
      case 'rename':
        return run.rename(command.titles, { label: 'change of name or caption', gesture: command.gesture });
      case 'steer':
        return this.steer(command);
      case 'select':
        return this.scenes.select(command.point);
      case 'selectSomeone':
        return this.scenes.select(someoneWorthWatching(run.world));
      case 'picture':
        this.pictureOptions = command.options;
    }
  }

  private setPlaying(playing: boolean, limit?: number): void {
    this.playLimit = limit === undefined ? null : { generation: limit, entry: this.run.branch.last };
    if (playing && !this.playing) this.pace.restart(this.now());
    this.playing = playing;
  }

  private seek(generation: number): void {
    this.playing = false;
    this.run.startSeek(generation, this.selection.budget);
  }

  private edit(command: EditCommand): void {
    // The page's own gestures are numbered upward from 1.
    const { label, gesture = Array.isArray(command.edit) ? -this.commandsDone : undefined } = command;
    for (const edit of editsOf(command))
      if (this.run.edit(edit, { label, gesture }) && pauses(edit, command)) this.playing = false;
  }

  private steer(command: Extract<Command, { type: 'steer' }>): void {
    const edit = steeringEdit(this.run.world, this.selection.point, command);
    const isCompass = 'heading' in command.traits || 'sense' in command.traits;
    if (edit) this.run.edit(edit, { label: isCompass ? 'compass change' : 'clock change' });
  }

  /** A long replay gives way to a seek, unless a change waits for its goal, and answers questions as it goes. */
  private continueSeek(hasTime: () => boolean): void {
    this.changed = true;
    if (this.queue.length > 0 && this.seekIsLong()) {
      const ends = (next: Command | Question): boolean =>
        next.type !== 'question' && endsReplay(next, this.seeking?.cause, this.playing);
      const next = this.queue.find(({ type }) => SEEKS_AND_CHANGES.includes(type));
      if (next?.type === 'seek' || this.queue.some(ends)) this.scenes.stop();
      if (this.scenes.workLeft === 0) return;
      for (const waiting of this.queue) if (waiting.type === 'question') waiting.answer();
      this.queue = this.queue.filter(({ type }) => type !== 'question');
    }
    this.scenes.advance(this.onStep, hasTime);
  }

  private seekIsLong(): boolean {
    return this.seeking !== null && this.now() - this.seeking.since > QUIET_SEEK_MILLISECONDS;
  }

  private playOneStep(hasTime: () => boolean): void {
    this.pace.stepped(this.now());
    this.run.startSeek(this.run.generation + 1);
    if (this.run.isSeeking) this.scenes.advance(this.onStep, hasTime);
    if (this.run.generation === LIMITS.steps) this.playing = false;
    this.changed = true;
  }
}
