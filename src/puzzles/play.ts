import { applyEdit, createWorld, restartWorld, step, type World } from '../../systems/index.ts';
import { setupOfScenario } from '../formats/scenario.ts';
import { scenarioWith } from './budget.ts';
import { judgeStep } from './judge.ts';
import { openingJudgment, type Judgment } from './judgment.ts';
import type { Puzzle, PuzzleEdit } from './puzzle.ts';

/** Kept between attempts, since making a world costs more than playing a small puzzle. */
let world: World | undefined;

/** Plays allowed edits until they win or lose. `watch` sees the opening and the field after each Step. */
export function play(
  puzzle: Puzzle,
  edits: readonly PuzzleEdit[],
  watch?: (world: World, judgment: Judgment) => void,
): Judgment {
  const scenario = scenarioWith(puzzle, edits);
  world ??= createWorld(setupOfScenario(scenario));
  restartWorld(world, setupOfScenario(scenario));
  for (const entry of scenario.script) if (!('step' in entry)) applyEdit(world, entry);
  let judgment = openingJudgment(puzzle);
  watch?.(world, judgment);
  while (judgment.result === 'open') {
    step(world);
    judgment = judgeStep(puzzle, judgment, world);
    watch?.(world, judgment);
  }
  return judgment;
}
