import { samePoint, type Point } from '../../../../systems/index.ts';
import type { Recording } from '../../../formats/recording.ts';
import { changesNothing, refusalOf, scenarioWith, without } from '../../../puzzles/budget.ts';
import { openingJudgment, type Judgment } from '../../../puzzles/judgment.ts';
import type { PuzzleEdit } from '../../../puzzles/puzzle.ts';
import type { Command } from '../../../session/commands.ts';
import { onChange, signal, type Signal } from '../../../signals.ts';
import { PREFERENCES } from '../../../storage/preferences.ts';
import type { JudgedFrame, PuzzleHost } from '../../../workers/puzzle-host.ts';
import { documents, environment } from '../../browser-storage.ts';
import type { Store } from '../../store.ts';
import { reducedMotion } from '../../widgets/media.ts';
import { createStore } from '../create-store.ts';
import { EditHistory, type Edits, type Version } from './edit-history.ts';
import type { PlayedLevel } from './learn.ts';
import { award, type Win } from './awards.ts';

/** In Steps a second: slow enough to follow, and faster only so that a long attempt takes a few seconds. */
const SPEEDS = { slowest: 3, fastest: 10 };
const SECONDS_TO_WATCH = 4;
/** A win stands still for a moment, and is then played again more briskly. */
const REPLAY = { waitMilliseconds: 1100, slowest: 4, seconds: 2.5 };

export interface AttemptState {
  readonly level: PlayedLevel;
  readonly edits: Edits;
  readonly judgment: Judgment;
  readonly generation: number;
  readonly playing: boolean;
  readonly selected: Point | null;
  /** Why the last edit was not made. */
  readonly refusal: string | null;
  readonly hinted: boolean;
  /** It lasts through the replay, during which the judgment is open again. */
  readonly win: Win | null;
}

/** The player's go at one level. It has a worker of its own, so the sandbox never hears of it. */
export class Attempt {
  readonly store: Store<PuzzleHost>;
  readonly state: Signal<AttemptState>;
  history: EditHistory;
  private replayTimer: ReturnType<typeof setTimeout> | undefined;
  /** Whether this run has been won before, so that stepping to and fro sets off no replay. */
  private wasWon = false;

  /** Call `open` before it is shown. */
  constructor(level: PlayedLevel) {
    this.history = historyOf(level);
    this.state = signal(freshState(level));
    this.store = createStore('puzzle', this.recording());
    const { store } = this;
    onChange(
      () => store.asked,
      () => this.noteSelection(),
    );
    onChange(
      () => store.frame,
      (frame) => frame && this.follow(frame),
    );
    // A new worker has no judge.
    store.health.subscribe((health) => health === 'restarted' && queueMicrotask(() => this.rewind()));
    onChange(
      () => documents.changes.value,
      () => this.history.catchUp() && this.rewind(),
    );
  }

  /** A `linked` solution is played at once, which is the only check that it gets. */
  open(level: PlayedLevel, linked?: Edits): void {
    this.history = historyOf(level);
    if (linked) this.history.load({ edits: linked, source: 'linked' });
    this.state.value = freshState(level);
    this.store.setView({ camera: null });
    if (!level.draft) environment.local.set(PREFERENCES.level, level.id);
    this.rewind();
    if (!linked) return;
    this.wasWon = true;
    if (reducedMotion.value) this.store.send({ type: 'speed', stepsPerSecond: Infinity });
    this.store.send({ type: 'play' });
  }

  /** Whether edits can be made. */
  get isAtStart(): boolean {
    const { generation, win } = this.state.value;
    return generation === 0 && !win;
  }

  recording(): Recording {
    const { level, edits } = this.state.value;
    return { scenario: scenarioWith(level.puzzle, edits) };
  }

  /** Makes an edit, in place of any other to the same thing, or of the only one that the budget allows. */
  make(edit: PuzzleEdit, gesture?: number): void {
    const { level, edits } = this.state.value;
    const others = without(level.puzzle, edits, edit);
    if (changesNothing(level.puzzle, others, edit)) return this.setEdits(others);
    const replaces = level.puzzle.budget.edits === 1 && !refusalOf(level.puzzle, [], edit);
    const kept = replaces ? [] : others;
    const refusal = refusalOf(level.puzzle, kept, edit);
    if (refusal) this.change({ refusal });
    else this.setEdits([...kept, edit], gesture);
  }

  takeBack(edit: PuzzleEdit, gesture?: number): void {
    const { level, edits } = this.state.value;
    this.setEdits(without(level.puzzle, edits, edit), gesture);
  }

  setEdits(edits: Edits, gesture?: number): void {
    this.history.change(edits, gesture);
    this.rewind();
  }

  load(version: Version): void {
    this.history.load(version);
    this.change({ hinted: false });
    this.rewind();
  }

  select(site: Point): void {
    this.change({ selected: site });
    this.store.send({ type: 'select', point: site });
  }

  toggleHint(): void {
    this.change({ hinted: !this.state.value.hinted });
  }

  /** Back to generation 0, with the edits and the site that was being edited. */
  rewind(): void {
    const { level, selected } = this.state.value;
    this.wasWon = false;
    this.change({ edits: this.history.present.edits, refusal: null, win: null });
    const speed = Math.max(SPEEDS.slowest, level.puzzle.steps / SECONDS_TO_WATCH);
    this.layOut(Math.min(SPEEDS.fastest, speed), selected);
  }

  /** Plays the winning run again. */
  replay(): void {
    const steps = this.state.value.win?.steps ?? 0;
    this.layOut(Math.max(REPLAY.slowest, steps / REPLAY.seconds), null);
    this.store.send({ type: 'play' });
  }

  pause(): void {
    clearTimeout(this.replayTimer);
    this.store.pausePlay();
  }

  /** The transport's commands, as they apply to an attempt. */
  send(command: Command): void {
    const { type } = command;
    const { judgment, win, playing } = this.state.value;
    if (type === 'undo' || type === 'redo') {
      if (this.history.move(type === 'undo' ? -1 : 1)) this.rewind();
      return;
    }
    if (type === 'togglePlay' && win) return playing ? this.pause() : this.replay();
    // A loss moves the selection to its cause, and only a rewind brings it back.
    if (type === 'stepBack' && this.store.asked.generation <= 1) return this.rewind();
    if (judgment.result !== 'open' && type !== 'stepBack') this.rewind();
    clearTimeout(this.replayTimer);
    this.change({ win: null });
    this.store.send(command);
  }

  private layOut(stepsPerSecond: number, point: Point | null): void {
    const { store } = this;
    const { puzzle } = this.state.value.level;
    clearTimeout(this.replayTimer);
    this.change({ judgment: openingJudgment(puzzle), generation: 0, playing: false });
    store.send({ type: 'pause' });
    // A worker that dies is replaced, and the attempt then starts over.
    store.ask((host) => host.judge(puzzle)).catch(() => undefined);
    store.send(
      { type: 'open', recording: this.recording(), label: 'attempt' },
      { type: 'speed', stepsPerSecond },
      { type: 'select', point },
    );
  }

  /** A selection that follows its organism is not the site that the player was editing, so it is not kept. */
  private noteSelection(): void {
    const { generation, selection } = this.store.asked;
    const { selected, win } = this.state.value;
    if (generation === 0 && !win && !samePoint(selection, selected))
      this.change({ selected: selection, refusal: null });
  }

  private follow({ judgment, generation, playing, path = [] }: JudgedFrame): void {
    if (!this.store.upToDate || !judgment) return;
    const before = this.state.value;
    this.change({ judgment, generation, playing });
    if (judgment.result === before.judgment.result || before.win) return;
    if (judgment.failure?.point) this.store.send({ type: 'select', point: judgment.failure.point });
    if (judgment.result !== 'won') return;
    this.change({ win: { ...award(before.level, this.history, judgment.steps), path }, hinted: false });
    this.store.send({ type: 'select', point: null });
    if (!this.wasWon && !reducedMotion.value)
      this.replayTimer = setTimeout(() => this.replay(), REPLAY.waitMilliseconds);
    this.wasWon = true;
  }

  private change(change: Partial<AttemptState>): void {
    this.state.value = { ...this.state.value, ...change };
  }
}

function historyOf({ puzzle, id, draft }: PlayedLevel): EditHistory {
  return new EditHistory(puzzle, id, documents, draft?.edits);
}

function freshState(level: PlayedLevel): AttemptState {
  return {
    level,
    edits: [],
    judgment: openingJudgment(level.puzzle),
    generation: 0,
    playing: false,
    selected: level.puzzle.select ?? null,
    refusal: null,
    hinted: false,
    win: null,
  };
}
