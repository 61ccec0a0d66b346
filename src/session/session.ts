import {
  changesSetup,
  isRestart,
  decide,
  has,
  siteAt,
  type Edit,
  type Traits,
  type World,
} from '../../systems/index.ts';
import { LIMITS } from '../formats/limits.ts';
import type { Recording } from '../formats/recording.ts';
import { someoneWorthWatching } from './bodies.ts';
import { forkOf, type Entry } from '../history/branch.ts';
import type { Command } from './commands.ts';
import type { Frame } from './frame.ts';
import { inspect } from './inspection.ts';
import { affordableSteps } from '../history/keyframes.ts';
import { logUpdate } from '../history/log-mirror.ts';
import { statusOf } from './status.ts';
import { Pace } from './pace.ts';
import type { PictureOptions } from './picture.ts';
import { takePicture } from './take-picture.ts';
import { plotOf } from './plot.ts';
import { Run } from '../history/run.ts';
import { Selection } from './selection.ts';
import type { Action } from '../history/undo-stack.ts';

/** How long `work` keeps stepping before it lets commands and frames through. */
const SLICE_MILLISECONDS = 12;
/** A shorter replay shows nothing of the moments that it passes through. */
const QUIET_SEEK_MILLISECONDS = 250;

/** A run as a player meets it: commands go in and frames come out. A host calls `work` when it asks. */
export class Session {
  readonly run: Run;
  /** Called after each Step, replayed ones too, and before the edits logged at its generation. */
  onStep: ((world: World) => void) | null = null;
  playing = false;
  private readonly queue: Command[] = [];
  private readonly selection = new Selection();
  private readonly pace = new Pace();
  private pictureOptions: PictureOptions = {};
  private seeking: { from: number; since: number; isUndo: boolean } | null = null;
  private commandsDone = 0;
  private changed = true;
  private sentEntries: readonly Entry[] = [];

  constructor(
    recording: Recording,
    private readonly now: () => number,
  ) {
    this.run = new Run(recording);
    this.noteSeek();
  }

  /** Whether every command so far has been carried out in full. */
  get settled(): boolean {
    return this.queue.length === 0 && !this.run.isSeeking;
  }

  get hasNews(): boolean {
    return this.changed && (this.seeking === null || this.seekIsLong());
  }

  send(command: Command): void {
    // Of several seeks in a row only the last can be seen, and a scrubber sends them faster than they finish.
    if (command.type === 'seek' && this.queue.at(-1)?.type === 'seek') {
      this.queue.pop();
      this.commandsDone++;
    }
    if (command.type === 'stop') this.run.stop();
    this.queue.push(command);
  }

  /** Works for a few milliseconds. Returns how many may pass before it is called again: Infinity when idle. */
  work(): number {
    const deadline = this.now() + SLICE_MILLISECONDS;
    do {
      if (this.seekIsUnwanted()) this.run.stop();
      if (this.run.isSeeking) this.advance();
      else if (this.seeking) this.arrive();
      else if (this.queue.length > 0) this.carryOutNext();
      else if (!this.playing) return Infinity;
      else if (this.pace.wait(this.now()) > 0) return this.pace.wait(this.now());
      else this.playOneStep();
    } while (this.now() < deadline || (this.seeking && !this.run.isSeeking));
    return 0;
  }

  takeFrame(): Frame {
    const { run, selection, pace, seeking } = this;
    const { world, branch, generation } = run;
    // On the way, the selection still belongs to the moment that was left.
    const selected = seeking ? null : selection.point;
    const update = logUpdate(this.sentEntries, run.entries, branch.origin);
    if (update) this.sentEntries = [...run.entries];
    this.changed = false;
    return {
      generation,
      end: branch.end,
      size: world.field.size,
      edges: world.edges,
      rules: world.rules,
      population: world.index.population,
      picture: takePicture(world, selected, this.pictureOptions),
      inspection: selected && inspect(world, selected),
      death: selected && selection.deathBy(generation),
      lastStep: branch.statistics.at(generation),
      plot: plotOf(branch.statistics, branch.end),
      status: statusOf(world, branch.statistics, run.editedAt),
      playing: this.playing,
      speed: pace.speed,
      rate: this.playing ? pace.rate : null,
      seeking: seeking && { from: seeking.from, to: run.goal },
      labels: run.undoStack.labels,
      commandsDone: this.commandsDone,
      logUpdate: update,
    };
  }

  private carryOutNext(): void {
    const [command] = this.queue.splice(0, 1);
    this.commandsDone++;
    this.changed = true;
    this.carryOut(command);
  }

  private carryOut(command: Command): void {
    const { run, selection } = this;
    switch (command.type) {
      case 'play':
        return this.setPlaying(true);
      case 'pause':
      case 'stop':
        return this.setPlaying(false);
      case 'togglePlay':
        return this.setPlaying(!this.playing);
      case 'speed':
        this.pace.speed = command.stepsPerSecond;
        return this.pace.restart(this.now());
      case 'step':
        return this.beginSeek(() => run.startSeek(run.generation + 1));
      case 'stepBack':
        selection.traceBack(run.world);
        return this.beginSeek(() => run.startSeek(run.generation - 1));
      case 'seek':
        return this.seek(command.generation);
      case 'undo':
        return this.changeBranch(() => run.undo());
      case 'redo':
        return this.changeBranch(() => run.redo());
      case 'open':
        selection.pick(run.world, null);
        return this.beginSeek(() => run.open(command.recording, command));
      case 'edit':
        return this.edit(command.edit, command);
      case 'steer':
        return this.steer(command.traits, command.cluster);
      case 'select':
        return selection.pick(run.world, command.point);
      case 'selectSomeone':
        return selection.pick(run.world, someoneWorthWatching(run.world));
      case 'picture':
        this.pictureOptions = command.options;
    }
  }

  private setPlaying(playing: boolean): void {
    if (playing && !this.playing) this.pace.restart(this.now());
    this.playing = playing;
  }

  private edit(edit: Edit, action: Action): void {
    if (!this.run.edit(edit, action)) return;
    if (changesSetup(edit) || isRestart(edit)) this.playing = false;
    this.selection.forgetAfter(isRestart(edit) ? -1 : this.run.generation);
    this.selection.findAgain(this.run.world);
  }

  /** Only the Steps themselves say where the selected organism goes, so they are taken if that is quick. */
  private seek(generation: number): void {
    const { run, selection } = this;
    const walk = selection.losesTrack(run.generation, generation) ? affordableSteps(run.world) : 1;
    this.beginSeek(() => run.startSeek(generation, walk));
  }

  private steer(traits: Partial<Traits>, cluster: boolean): void {
    const { world } = this.run;
    const { point } = this.selection;
    if (!point) return;
    const eligibleOnly = has(decide(world).marks.members, siteAt(world.field, ...point));
    const edit: Edit = cluster
      ? { setCluster: { site: point, traits, eligibleOnly } }
      : { set: { x: point[0], y: point[1], ...traits } };
    this.edit(edit, { label: 'compass change' });
  }

  private changeBranch(change: () => void): void {
    const left = this.run.entries;
    this.beginSeek(change, true);
    this.selection.forgetAfter(forkOf(left, this.run.entries));
  }

  private beginSeek(start: () => void, isUndo = false): void {
    this.playing = false;
    start();
    this.noteSeek(isUndo);
  }

  private noteSeek(isUndo = false): void {
    this.seeking = { from: this.run.generation, since: this.now(), isUndo };
  }

  private arrive(): void {
    this.seeking = null;
    this.changed = true;
    this.selection.findAgain(this.run.world);
  }

  private seekIsLong(): boolean {
    return this.seeking !== null && this.now() - this.seeking.since > QUIET_SEEK_MILLISECONDS;
  }

  /** A long replay gives way to the next seek, and to whatever would throw its result away. */
  private seekIsUnwanted(): boolean {
    const leaves = (command: Command): boolean => {
      // One undo waits for another, so that each redo comes back to the very generation of its change.
      if (command.type === 'undo' || command.type === 'redo') return !this.seeking?.isUndo;
      return command.type === 'edit' ? isRestart(command.edit) : ['stop', 'open'].includes(command.type);
    };
    return this.seekIsLong() && (this.queue.at(0)?.type === 'seek' || this.queue.some(leaves));
  }

  private playOneStep(): void {
    this.pace.stepped(this.now());
    this.run.startSeek(this.run.generation + 1);
    if (this.run.isSeeking) this.advance();
    if (this.run.generation === LIMITS.steps) this.playing = false;
    this.changed = true;
  }

  private advance(): void {
    this.run.advance((world) => {
      this.selection.afterStep(world);
      this.onStep?.(world);
    });
    this.changed = true;
  }
}
