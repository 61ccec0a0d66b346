/** What a win earns: a check, a star, or a new best. */
import type { Level } from '../../../puzzles/course.ts';
import { lowestScores, SCORE_NAMES, type Score, type ScoreName } from '../../../puzzles/score.ts';
import type { Bests } from '../../../storage/kinds/learn.ts';
import { addProgress, progressIn } from '../../../storage/progress.ts';
import type { Footprint } from '../../../workers/puzzle-host.ts';
import { documents } from '../../browser-storage.ts';
import type { EditHistory, Gift } from './edit-history.ts';
import type { PlayedLevel } from './learn.ts';

export type Mark = 'check' | 'star';

export interface Win {
  readonly steps: number;
  /** Set if the solution was given, and so earned nothing. */
  readonly gift?: Gift;
  /** A challenge's scores in which it beat the player's earlier best. */
  readonly improved: readonly ScoreName[];
  readonly path: readonly Footprint[];
}

/** Records a win of the present edits. A lesson gives its answer away, so any win of it counts. */
export function award(level: PlayedLevel, history: EditHistory, steps: number): Omit<Win, 'path'> {
  const { edits } = history.present;
  const gift = level.kind === 'Lesson' ? undefined : history.gift;
  level.draft?.onWin(edits);
  if (level.draft || gift) return { steps, gift, improved: [] };
  const before = bestScoreOn(level);
  for (const id of level.twin ? [level.id, level.twin] : [level.id]) {
    const best = { steps, solution: edits };
    const bests = level.puzzle.challenge ? { [id]: { organisms: best, steps: best } } : {};
    addProgress(documents, { fewest: { [id]: edits.length }, bests });
  }
  const after = bestScoreOn(level);
  return { steps, improved: SCORE_NAMES.filter((name) => before && after && after[name] < before[name]) };
}

export function fewestOn({ id }: Level): number | undefined {
  return progressIn(documents).fewest[id];
}

export function bestsOn({ id }: Level): Bests | undefined {
  return progressIn(documents).bests[id];
}

export function bestScoreOn(level: Level): Score | null {
  const bests = bestsOn(level);
  return bests ? lowestScores(bests) : null;
}

/** A star is for par or, in a challenge, for matching the best known in both scores. */
export function markOf(level: Level): Mark | undefined {
  const { par = -1, challenge } = level.puzzle;
  const fewest = fewestOn(level);
  if (fewest === undefined) return undefined;
  if (!challenge) return fewest <= par ? 'star' : 'check';
  const [own, known] = [bestScoreOn(level), lowestScores(challenge)];
  return own && SCORE_NAMES.every((name) => own[name] <= known[name]) ? 'star' : 'check';
}
