/** One system tried alone on a small board, and what came of it, as plain data that is kept with a mod. */
import * as v from 'valibot';
import type { Decisions, Edges, Organism, RuleChanges } from '../../systems/index.ts';
import { listOf, oneOf, record, text } from './schema.ts';

export const TRIAL_LIMITS = { side: 32, tests: 100, name: 80 };

export interface Trial {
  /** A drawing, as `board` takes it. */
  readonly board: string;
  /** One of the game's, of the mod's, or of a stock mod's. */
  readonly system: string;
  readonly edges?: Edges;
  /** Changes to a board's quiet rules, and to the mod's initial ones. */
  readonly rules?: RuleChanges;
  /** What a drawing cannot show, each as a `set` edit. */
  readonly traits?: readonly (Pick<Organism, 'x' | 'y'> & Partial<Organism>)[];
}

export const DECIDED = ['exempt', 'bodies', 'deaths', 'births'] as const;

export interface BoardState {
  readonly board: string;
  /** By `Component.field`, every field that the drawing does not show, with a value for each organism by y, then x. */
  readonly components: Readonly<Record<string, readonly number[]>>;
  /** From `freeze` until `commit`. */
  readonly decisions?: Pick<Decisions, (typeof DECIDED)[number]>;
}

export interface PinnedTest extends Trial {
  readonly name: string;
  readonly expected: BoardState;
}

const drawing = text(8 * TRIAL_LIMITS.side ** 2);
const numbers = v.record(v.string(), v.number());

/** Its shape only. What the values mean depends on the mod, and is checked whenever the test runs. */
export const pinnedTestSchema = record({
  name: text(TRIAL_LIMITS.name),
  board: drawing,
  system: text(40),
  edges: v.exactOptional(oneOf(['torus', 'bounded'])),
  rules: v.exactOptional(v.record(v.string(), v.nullable(v.union([v.number(), v.string()])))),
  traits: v.exactOptional(listOf(numbers)),
  expected: record({
    board: drawing,
    components: v.record(v.pipe(v.string(), v.regex(/^[\w-]+\.[\w-]+$/)), listOf(v.number())),
    decisions: v.exactOptional(v.record(v.picklist(DECIDED), listOf(v.unknown()))),
  }),
}) as v.GenericSchema<unknown, PinnedTest>;
