import type { Entry } from '../history/moment.ts';
import type { Run } from '../history/run.ts';
import { Pace } from './pace.ts';

/** Whether a run is playing, how fast, and how far it may go. */
export class Play {
  isOn = false;
  readonly pace = new Pace();
  /** Where play must wait, and the end of the log that this was worked out for. */
  private waitsAt: { generation: number; entry: Entry } | null = null;

  constructor(
    private readonly run: Run,
    private readonly now: () => number,
  ) {}

  /** The generation at which play waits: Infinity if it has none, and 0 if the log has changed since it was set. */
  get limit(): number {
    const { waitsAt, run } = this;
    if (!waitsAt) return Infinity;
    return waitsAt.entry === run.branch.last ? waitsAt.generation : 0;
  }

  set(isOn: boolean, limit?: number): void {
    this.waitsAt = limit === undefined ? null : { generation: limit, entry: this.run.branch.last };
    if (isOn && !this.isOn) this.pace.restart(this.now());
    this.isOn = isOn;
  }

  setSpeed(stepsPerSecond: number): void {
    this.pace.speed = stepsPerSecond;
    this.pace.restart(this.now());
  }
}
