import type { Frame } from '../session/frame.ts';
import { countSites, DX, DY } from '../../systems/index.ts';
import type { Position } from './camera.ts';
import type { Move } from './drawing.ts';

/** How far bodies are from their sites in the middle of a Step, in sites along their direction. */
export interface Motion {
  /** From −1 to 0. */
  readonly arrived: number;
  readonly blocked: number;
}

export const AT_REST: Motion = { arrived: 0, blocked: 0 };

/** Faster than this, in Steps a second, a Step lasts too few screen frames to glide through. */
const FASTEST_GLIDING = 20;
const LONGEST_MILLISECONDS = 260;
/** How far a blocked body leans into what stops it, in sites. */
const BUMP = 0.28;
/** With more blocked than this, none bumps: in a jam the whole field would shudder. */
const MOST_BUMPING = 400;

export type ShownFrame = Pick<Frame, 'generation' | 'size' | 'playing' | 'speed' | 'picture'>;

/** Only a single Step forward is played out. Any other change of generation shows at once. */
export function isPlayedOut(last: ShownFrame | null, frame: ShownFrame): boolean {
  const isNext = last?.generation === frame.generation - 1 && last.size === frame.size;
  return isNext && !(frame.playing && frame.speed > FASTEST_GLIDING);
}

/** In sites. */
export function offsetOf(move: Move | undefined, motion: Motion): Position {
  if (!move) return [0, 0];
  return [motion[move.outcome] * DX[move.direction], motion[move.outcome] * DY[move.direction]];
}

/** Plays out the last Step over a moment, so that a body is seen to move as one piece. */
export class Glide {
  private last: ShownFrame | null = null;
  private startedAt = 0;
  private duration = 0;
  private bumps = false;

  follow(frame: ShownFrame, now: number): void {
    const { last } = this;
    this.last = frame;
    if (frame.generation === last?.generation) return;
    this.duration = 0;
    if (!isPlayedOut(last, frame)) return;
    const blocked = countSites(frame.picture.blocked);
    this.bumps = blocked > 0 && blocked <= MOST_BUMPING;
    if (!this.bumps && countSites(frame.picture.arrived) === 0) return;
    this.startedAt = now;
    this.duration = Math.min(LONGEST_MILLISECONDS, frame.playing ? 1000 / frame.speed : Infinity);
  }

  motionAt(now: number): Motion {
    if (now >= this.startedAt + this.duration || this.duration === 0) return AT_REST;
    const time = Math.max(0, now - this.startedAt) / this.duration;
    // Steps that follow without a pause join into one steady motion; a lone one eases to a halt.
    const progress = this.duration < LONGEST_MILLISECONDS ? time : time * (2 - time);
    return { arrived: progress - 1, blocked: this.bumps ? BUMP * Math.sin(Math.PI * time) : 0 };
  }
}
