/** The library: all that `import … from 'shared-fever'` offers. docs/library.md describes it. */
export type { Edit } from '../systems/world/edits.ts';
export type { Edges, Point } from '../systems/world/field.ts';
export type { Organism, Traits } from '../systems/world/organisms.ts';
export type { Rules } from '../systems/world/rules.ts';
export { InputError } from './formats/input-error.ts';
export { Game, type WrittenScenario } from './run/game.ts';
export type { Inspection } from './run/inspection.ts';
export { verdictOf } from './run/words/verdict.ts';
