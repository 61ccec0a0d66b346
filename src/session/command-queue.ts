import { isRestart } from '../../systems/index.ts';
import { editsOf, type Command } from './commands.ts';

interface Question {
  readonly type: 'question';
  readonly answer: () => void;
}

export type Queued = Command | Question;

const SEEKS_AND_CHANGES: readonly Queued['type'][] = ['seek', 'edit', 'steer', 'undo', 'redo', 'keep'];

/** What a session has been sent and has yet to deal with, and what of that need not wait for a long replay. */
export class CommandQueue {
  private waiting: Queued[] = [];

  get nextType(): Queued['type'] | undefined {
    return this.waiting.at(0)?.type;
  }

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(item: Queued): void {
    this.waiting.push(item);
  }

  takeNext(): Queued {
    return this.waiting.splice(0, 1)[0];
  }

  /** Answers the waiting questions now, ahead of the commands that came before them. */
  answerQuestions(): void {
    for (const item of this.waiting) if (item.type === 'question') item.answer();
    this.waiting = this.waiting.filter(({ type }) => type !== 'question');
  }

  /** A long replay gives way to a seek, unless a change waits for its goal. `cause` is the command that began it. */
  interruptsReplay(cause: Queued['type'] | undefined, playing: boolean): boolean {
    const next = this.waiting.find(({ type }) => SEEKS_AND_CHANGES.includes(type));
    return next?.type === 'seek' || this.waiting.some((item) => endsReplay(item, cause, playing));
  }
}

/** Whether a command stops a long replay or would throw its result away. */
function endsReplay(item: Queued, cause: Queued['type'] | undefined, playing: boolean): boolean {
  const isOfUndo = cause === 'undo' || cause === 'redo';
  // One undo waits for another, so that each redo comes back to the very generation of its change.
  if (item.type === 'undo' || item.type === 'redo') return !isOfUndo;
  if (item.type === 'togglePlay') return playing && !isOfUndo;
  if (item.type === 'edit') return editsOf(item).some(isRestart);
  return ['stop', 'pause', 'open'].includes(item.type);
}
