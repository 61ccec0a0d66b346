/** All that `import … from 'shared-fever'` offers. docs/library.md describes it. */
export type { Edges, Edit, Organism, Point, Rules, Traits } from '../../systems/index.ts';
export { InputError } from '../formats/input-error.ts';
export type { WrittenScenario } from '../formats/scenario.ts';
export type { Inspection } from '../session/inspection.ts';
export { verdictOf } from '../text/verdict.ts';
export { Game } from './game.ts';
