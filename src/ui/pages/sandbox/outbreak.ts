/** The first screen sails on for ever, so once it has told its story the player is invited to upset it. */
import { compositionOf, sameComposition, type Edit, type Point } from '../../../../systems/index.ts';
import type { Prediction } from '../../../session/predict.ts';
import { stampOfRows } from '../../../session/stamp.ts';
import { FIRST_SCREEN } from '../../panels/collection/presets.ts';

export const STORY_STEPS = 60;

const { name, size } = FIRST_SCREEN.scenario;
const COMPOSITION = compositionOf(FIRST_SCREEN.scenario);
/** The pi heptomino, which grows for a long time under Conway's rules. */
const PI = stampOfRows(['OOO', 'O.O', 'O.O']);
const sites = PI.cells.map(([x, y]): Point => [size / 2 + x, size / 2 + y]);

export const OUTBREAK: Edit = { brush: { tool: 'paint', sites } };

export function invitesOutbreak(run: Prediction): boolean {
  const untouched =
    run.log.edits.length === 1 && run.opening.size === size && sameComposition(run, COMPOSITION);
  return run.log.origin.name === name && untouched && run.generation >= STORY_STEPS;
}
