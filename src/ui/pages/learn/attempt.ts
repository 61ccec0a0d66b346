import { atom, type WritableAtom } from 'nanostores';
import type { Point } from '../../../../systems/index.ts';
import type { Recording } from '../../../formats/recording.ts';
import { allowedAmong, changesNothing, refusalOf, scenarioWith, without } from '../../../puzzles/budget.ts';
import { openingJudgment, type Judgment } from '../../../puzzles/judgment.ts';
import type { PuzzleEdit } from '../../../puzzles/puzzle.ts';
import type { Command } from '../../../session/commands.ts';
import type { JudgedFrame, PuzzleHost } from '../../../workers/puzzle-host.ts';
import type { Store } from '../../store.ts';
import { notify, withdrawNotice } from '../../widgets/notices.ts';
import { createStore } from '../create-store.ts';
import type { Level } from '../../../puzzles/course.ts';
import { learnStore } from '../../panels/runs/stores.ts';

/** In Steps a second: slow enough to follow, and faster only so that a long attempt takes a few seconds. */
const SPEEDS = { slowest: 3, fastest: 10 };
const SECONDS_TO_WATCH = 4;

export interface AttemptState {
  readonly level: Level;
  readonly edits: readonly PuzzleEdit[];
  readonly judgment: Judgment;
  readonly generation: number;
  readonly playing: boolean;
  readonly selected: Point | null;
  /** Why the last edit was not made. */
  readonly refusal: string | null;
  readonly hinted: boolean;
  /** Whether the stored solution was shown, after which a puzzle earns no mark. */
  readonly helped: boolean;
}

/** The player's go at one level. It has a worker of its own, so the sandbox never hears of it. */
export class Attempt {
  readonly store: Store<PuzzleHost>;
  readonly state: WritableAtom<AttemptState>;

  constructor(level: Level) {
    this.state = atom(freshState(level));
    this.store = createStore('puzzle', this.recording());
    this.store.onChange(() => this.noteSelection());
    this.store.subscribe((frame) => this.watch(frame));
    // A new worker has no judge.
    this.store.health.listen((health) => health === 'restarted' && this.rewind());
    reportLongScript(this.store);
    this.rewind();
  }

  open(level: Level): void {
    this.state.set(freshState(level));
    this.rewind();
  }

  recording(): Recording {
    const { level, edits } = this.state.get();
    return { scenario: scenarioWith(level.puzzle, edits) };
  }

  /** Makes an edit, in place of any other to the same thing, or of the only one that the budget allows. */
  make(edit: PuzzleEdit): void {
    const { level, edits } = this.state.get();
    const others = without(level.puzzle, edits, edit);
    if (changesNothing(level.puzzle, others, edit)) return this.setEdits(others);
    const replaces = level.puzzle.budget.edits === 1 && !refusalOf(level.puzzle, [], edit);
    const kept = replaces ? [] : others;
    const refusal = refusalOf(level.puzzle, kept, edit);
    if (refusal) this.change({ refusal });
    else this.setEdits([...kept, edit]);
  }

  takeBack(edit: PuzzleEdit): void {
    const { level, edits } = this.state.get();
    this.setEdits(without(level.puzzle, edits, edit));
  }

  toggleHint(): void {
    this.change({ hinted: !this.state.get().hinted });
  }

  showSolution(): void {
    this.rewind({ edits: this.state.get().level.puzzle.solution ?? [], helped: true });
  }

  /** Back to generation 0, with the edits kept. */
  rewind(change: Partial<AttemptState> = {}): void {
    const { level, selected } = this.state.get();
    const { puzzle } = level;
    const { store } = this;
    this.change({
      judgment: openingJudgment(puzzle),
      generation: 0,
      playing: false,
      refusal: null,
      ...change,
    });
    const speed = Math.min(SPEEDS.fastest, Math.max(SPEEDS.slowest, puzzle.steps / SECONDS_TO_WATCH));
    store.send({ type: 'pause' });
    // A worker that dies is replaced, and the attempt then starts over.
    store.ask((host) => host.judge(puzzle)).catch(() => undefined);
    store.send(
      { type: 'open', recording: this.recording(), label: 'attempt' },
      { type: 'speed', stepsPerSecond: speed },
      { type: 'select', point: selected },
    );
  }

  /** The transport's commands, as they apply to an attempt. */
  send(command: Command): void {
    const { edits, judgment } = this.state.get();
    if (command.type === 'undo' && edits.length > 0) this.takeBack(edits[edits.length - 1]);
    if (command.type === 'undo' || command.type === 'redo') return;
    if (judgment.result !== 'open' && (command.type === 'step' || command.type === 'togglePlay'))
      this.rewind();
    this.store.send(command);
  }

  /** The player's own edits come back on the next visit; what was made of a shown solution does not. */
  private setEdits(edits: readonly PuzzleEdit[]): void {
    const { level, helped } = this.state.get();
    if (!helped) learnStore.setEditsOn(level.id, edits);
    this.rewind({ edits });
  }

  /** A selection that follows its organism is not the site that the player was editing, so it is not kept. */
  private noteSelection(): void {
    const { generation, selection } = this.store.asked;
    if (generation === 0 && String(selection) !== String(this.state.get().selected))
      this.change({ selected: selection, refusal: null });
  }

  private watch(frame: JudgedFrame): void {
    const { judgment, generation, playing } = frame;
    if (!this.store.upToDate || !judgment) return;
    const before = this.state.get();
    this.change({ judgment, generation, playing });
    if (judgment.result === before.judgment.result) return;
    if (judgment.failure?.point) this.store.send({ type: 'select', point: judgment.failure.point });
    const { kind, id } = before.level;
    const earnsMark = kind === 'Lesson' || (kind === 'Puzzle' && !before.helped);
    if (judgment.result === 'won' && earnsMark)
      learnStore.updateProgress({ best: { [id]: before.edits.length } });
  }

  private change(change: Partial<AttemptState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }
}

/** An opened puzzle's script may hold edits enough to take many seconds. */
function reportLongScript(store: Store<PuzzleHost>): void {
  const key = 'board';
  const action = { label: 'Stop', run: () => store.send({ type: 'stop' }) };
  let wasSeeking = false;
  store.subscribe(({ seeking }) => {
    if (seeking && !wasSeeking) notify('Laying out the board…', { key, action, lasts: true });
    if (!seeking && wasSeeking) withdrawNotice(key);
    wasSeeking = seeking !== null;
  });
}

function freshState(level: Level): AttemptState {
  return {
    level,
    // The puzzle may have changed since they were stored.
    edits: allowedAmong(level.puzzle, learnStore.editsOn(level.id)),
    judgment: openingJudgment(level.puzzle),
    generation: 0,
    playing: false,
    selected: level.puzzle.select ?? null,
    refusal: null,
    helped: false,
    hinted: false,
  };
}
