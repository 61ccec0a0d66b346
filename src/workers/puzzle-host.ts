import { judgeStep } from '../puzzles/judge.ts';
import { openingJudgment, type Judgment } from '../puzzles/judgment.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import type { Frame } from '../session/frame.ts';
import { SessionHost } from './session-host.ts';

export interface JudgedFrame extends Frame {
  /** Of the frame's own moment. Missing until the host has been given a puzzle. */
  readonly judgment?: Judgment;
}

/** A session with a judge beside it, which stops play once an attempt is decided. */
export class PuzzleHost extends SessionHost {
  /** By generation, so that a Step back finds its judgment again. */
  private judgments: Judgment[] = [];

  /** Call it before each attempt is opened. */
  judge(puzzle: Puzzle): void {
    this.judgments = [openingJudgment(puzzle)];
    this.session.onStep = (world) => {
      const before = this.judgments.at(world.generation - 1);
      if (!before) return;
      const judgment = judgeStep(puzzle, before, world);
      this.judgments[world.generation] = judgment;
      if (judgment.result !== 'open') this.session.playing = false;
    };
  }

  override async nextFrame(): Promise<JudgedFrame> {
    const frame = await super.nextFrame();
    // The same object, since it is marked for transfer.
    return Object.assign(frame, { judgment: this.judgments.at(frame.generation) });
  }
}
