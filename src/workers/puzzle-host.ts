import { listOrganisms, type Organism, type Point } from '../../systems/index.ts';
import { judgeStep } from '../puzzles/judge.ts';
import { openingJudgment, type Judgment } from '../puzzles/judgment.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { keyOf } from '../session/brush.ts';
import type { Frame } from '../session/frame.ts';
import type { Forecast } from '../session/picture.ts';
import { SessionHost } from './session-host.ts';

/** A site, and the first generation at which an organism stood on it. */
export interface Footprint {
  readonly site: Point;
  readonly since: number;
}

export interface JudgedFrame extends Frame {
  /** Of the frame's own moment. Missing until the host has been given a puzzle. */
  readonly judgment?: Judgment;
  /** Of a won attempt: everywhere that it has been. */
  readonly path?: readonly Footprint[];
}

/** A session with a judge beside it, which stops play once an attempt is decided. */
export class PuzzleHost extends SessionHost {
  /** By generation, so that a Step back finds its judgment again. */
  private judgments: Judgment[] = [];
  private readonly footprints = new Map<number, Footprint>();
  private stepLimit = Infinity;

  /** Call it before each attempt is opened. */
  judge(puzzle: Puzzle): void {
    this.judgments = [openingJudgment(puzzle)];
    this.stepLimit = puzzle.steps;
    this.footprints.clear();
    this.addFootprints(puzzle.board, 0);
    this.session.onStep = (world) => {
      const before = this.judgments.at(world.generation - 1);
      if (!before) return;
      const judgment = judgeStep(puzzle, before, world);
      this.judgments[world.generation] = judgment;
      this.addFootprints(listOrganisms(world), world.generation);
      if (judgment.result !== 'open') this.session.play.isOn = false;
    };
  }

  override async nextFrame(): Promise<JudgedFrame> {
    const frame = await super.nextFrame();
    const judgment = this.judgments.at(frame.generation);
    const { picture } = frame;
    const forecast = picture.forecast && cutShort(picture.forecast, this.stepLimit - frame.generation);
    // The frame is extended and not copied, since Comlink knows what to transfer by the object's identity.
    return Object.assign(frame, {
      judgment,
      picture: { ...picture, forecast },
      ...(judgment?.result === 'won' && { path: [...this.footprints.values()] }),
    });
  }

  private addFootprints(organisms: readonly Organism[], since: number): void {
    for (const { x, y } of organisms)
      if (!this.footprints.has(keyOf([x, y]))) this.footprints.set(keyOf([x, y]), { site: [x, y], since });
  }
}

/** What would happen after a puzzle's last Step has no bearing on it. */
function cutShort({ steps, dies }: Forecast, stepsLeft: number): Forecast {
  return { steps: steps.slice(0, stepsLeft), dies: dies && steps.length < stepsLeft };
}
