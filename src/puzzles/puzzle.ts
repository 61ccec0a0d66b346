import type { Organism, Point, RuleName, Rules } from '../../systems/index.ts';
import type { Scenario } from '../formats/scenario.ts';
import type { SiteTool, Terms } from './schema.ts';

/** In a challenge, the player chooses this for each organism placed. */
export type Compass = Pick<Organism, 'heading' | 'sense'>;

/** One unit of a budget. All of a player's edits are made at generation 0. */
export type PuzzleEdit =
  | { readonly tool: 'turn'; readonly site: Point; readonly heading: number }
  | { readonly tool: Exclude<SiteTool, 'turn'>; readonly site: Point; readonly compass?: Compass }
  | { readonly tool: 'rule'; readonly rule: RuleName; readonly value: number };

/** A scenario with terms to win it on. A lesson is a puzzle whose description gives the answer away. */
export interface Puzzle extends Terms {
  readonly scenario: Scenario;
  /** The rules and organisms as the player finds them. */
  readonly rules: Rules;
  readonly board: readonly Organism[];
  /** Where the organisms that the goals follow begin. */
  readonly tracked: readonly Point[];
  /** What an opened puzzle claims, and replay does not bear out. */
  readonly warning?: string;
}
