import GameWorker from '../workers/game.worker.ts?worker';
import type { Role } from '../workers/game.worker.ts';

export function startWorker(role: Role): Worker {
  return new GameWorker({ name: role });
}
