/** All that `import … from 'shared-fever'` offers. docs/library.md describes it. */
export { ModError } from '../../systems/index.ts';
export type {
  Cause,
  Edges,
  Edit,
  JournalEntry,
  Organism,
  Point,
  Rules,
  SourceMod,
  Traits,
} from '../../systems/index.ts';
export { InputError } from '../formats/input-error.ts';
export { readMod } from '../formats/read-mod.ts';
export type { WrittenScenario } from '../formats/scenario.ts';
export type { StepEvent } from '../history/events.ts';
export type { Story } from '../history/story.ts';
export { loadInterpreter } from '../interpreter/load.ts';
export type { Emission, Identity, Tally, Thing } from '../lab/identify/identity.ts';
export type { Inspection } from '../session/inspection.ts';
export { verdictOf } from '../text/verdict.ts';
export { Game, type GameOptions } from './game.ts';
export type { Body, Generation, Statistics } from './generation.ts';
export type { SweepOptions, SweepRow } from './sweep.ts';
export type { Track } from './tracker.ts';
