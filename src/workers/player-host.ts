import { isRestart, type Census } from '../../systems/index.ts';
import { editsOf, type Command } from '../session/commands.ts';
import type { Frame } from '../session/frame.ts';
import { SessionHost } from './session-host.ts';

/** The counts of one generation. */
export interface Counts extends Omit<Census, 'shape'> {
  readonly generation: number;
}

export interface CountedFrame extends Frame {
  /** Every generation played since the last frame, or else the one that a seek or a fresh start has arrived at. */
  readonly reached: readonly Counts[];
}

/** A session whose frames leave no generation untold, though fast play draws only some. */
export class PlayerHost extends SessionHost {
  private commandsSent = 0;
  /** The numbers of the commands that leap, and that no frame has shown yet. The opening is the first leap. */
  private leaps = [0];
  private told = 0;

  override send(command: Command): void {
    this.commandsSent++;
    const restarts = command.type === 'open' || (command.type === 'edit' && editsOf(command).some(isRestart));
    if (restarts || command.type === 'seek') this.leaps.push(this.commandsSent);
    super.send(command);
  }

  override async nextFrame(): Promise<CountedFrame> {
    const frame = await super.nextFrame();
    // The frame itself, since its buffers are marked for transfer.
    return Object.assign(frame, { reached: frame.seeking ? [] : this.reachedBy(frame) });
  }

  private reachedBy({ generation: last, commandsDone, statistics }: Frame): Counts[] {
    const first = this.leaps[0] <= commandsDone ? last : this.told + 1;
    this.leaps = this.leaps.filter((number) => number > commandsDone);
    this.told = last;
    return Array.from({ length: last - first + 1 }, (_, at) => {
      const generation = first + at;
      const { shape: _shape, ...counts } =
        generation === last ? statistics : this.session.run.statistics.at(generation)!;
      return { generation, ...counts };
    });
  }
}
