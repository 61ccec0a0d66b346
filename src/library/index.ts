/** All that `import … from 'shared-fever'` offers. docs/library.md describes it. */
export type { Edges, Edit, Organism, Point, Rules, Traits } from '../../systems/index.ts';
export { InputError } from '../formats/input-error.ts';
export type { WrittenScenario } from '../formats/scenario.ts';
export type { Body } from '../history/body-list.ts';
export type { StepEvent } from '../history/events.ts';
export type { Story } from '../history/story.ts';
export type { Track } from '../history/tracker.ts';
export type { Identity } from '../lab/identify/identity.ts';
export type { Inspection } from '../session/inspection.ts';
export { verdictOf } from '../text/verdict.ts';
export { Game } from './game.ts';
export type { Generation, Statistics } from './generation.ts';
export type { SweepOptions, SweepRow } from './sweep.ts';
