import { atom, type WritableAtom } from 'nanostores';
import type { Point } from '../../../../systems/index.ts';
import type { Recording } from '../../../formats/recording.ts';
import { changesNothing, refusalOf, scenarioWith, without } from '../../../puzzles/budget.ts';
import { openingJudgment, type Judgment } from '../../../puzzles/judgment.ts';
import type { PuzzleEdit } from '../../../puzzles/puzzle.ts';
import type { Command } from '../../../session/commands.ts';
import type { JudgedFrame, PuzzleHost } from '../../../workers/puzzle-host.ts';
import { Simulation } from '../../simulation.ts';
import { startWorker } from '../../start-worker.ts';
import type { Level } from './course.ts';
import { draftOf, keepDraft } from './drafts.ts';
import { recordWin } from './progress.ts';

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

/** Tells of a selection as it is sent: frames come too late for quick keys, and an edit would undo the move. */
class SelectingSimulation extends Simulation<PuzzleHost> {
  onSelect: ((point: Point | null) => void) | null = null;

  override send(command: Command): void {
    super.send(command);
    if (command.type === 'select') this.onSelect?.(command.point);
  }
}

/** The player's go at one level. It has a worker of its own, so the sandbox never hears of it. */
export class Attempt {
  readonly simulation: SelectingSimulation;
  readonly state: WritableAtom<AttemptState>;

  constructor(level: Level) {
    this.state = atom(freshState(level));
    this.simulation = new SelectingSimulation(() => startWorker('puzzle'), this.recording());
    this.simulation.onSelect = (selected) => {
      if (this.state.get().generation === 0) this.change({ selected, refusal: null });
    };
    this.simulation.subscribe((frame) => this.watch(frame));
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
    const { simulation } = this;
    this.change({
      judgment: openingJudgment(puzzle),
      generation: 0,
      playing: false,
      refusal: null,
      ...change,
    });
    const speed = Math.min(SPEEDS.fastest, Math.max(SPEEDS.slowest, puzzle.steps / SECONDS_TO_WATCH));
    simulation.send({ type: 'pause' });
    // A worker that dies is replaced, and `watch` then starts over.
    simulation.ask((host) => host.judge(puzzle)).catch(() => undefined);
    simulation.send({ type: 'open', recording: this.recording(), label: 'attempt' });
    simulation.send({ type: 'speed', stepsPerSecond: speed });
    simulation.send({ type: 'select', point: selected });
  }

  /** The transport's commands, as they apply to an attempt. */
  send(command: Command): void {
    const { edits, judgment } = this.state.get();
    if (command.type === 'undo' && edits.length > 0) this.takeBack(edits[edits.length - 1]);
    if (command.type === 'undo' || command.type === 'redo') return;
    if (judgment.result !== 'open' && (command.type === 'step' || command.type === 'togglePlay'))
      this.rewind();
    this.simulation.send(command);
  }

  /** The player's own edits come back on the next visit; what was made of a shown solution does not. */
  private setEdits(edits: readonly PuzzleEdit[]): void {
    const { level, helped } = this.state.get();
    if (!helped) keepDraft(level, edits);
    this.rewind({ edits });
  }

  private watch(frame: JudgedFrame): void {
    if (!this.simulation.upToDate) return;
    const { judgment, generation, playing, inspection } = frame;
    if (!judgment) return this.rewind();
    const before = this.state.get();
    // A selection that follows its organism is not the site that the player was editing, so it is not kept.
    const selected: Point | null =
      generation > 0 ? before.selected : inspection && [inspection.x, inspection.y];
    this.change({ judgment, generation, playing, selected });
    if (judgment.result === before.judgment.result) return;
    if (judgment.failure?.point) this.simulation.send({ type: 'select', point: judgment.failure.point });
    const { kind, id } = before.level;
    const earnsMark = kind === 'Lesson' || (kind === 'Puzzle' && !before.helped);
    if (judgment.result === 'won' && earnsMark) recordWin(id, before.edits.length);
  }

  private change(change: Partial<AttemptState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }
}

function freshState(level: Level): AttemptState {
  return {
    level,
    edits: draftOf(level),
    judgment: openingJudgment(level.puzzle),
    generation: 0,
    playing: false,
    selected: level.puzzle.select ?? null,
    refusal: null,
    helped: false,
    hinted: false,
  };
}
