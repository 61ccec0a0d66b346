/** What a system says about itself. The page shows it, and tests/systems/about.test.ts holds it to what the code does. */
import type { COMPONENTS } from './components.ts';
import type { MarkName } from './world/marks.ts';

/** A component, a mark of the plan, the plan's bodies or a column of theirs, or something of which a world has one. */
export type DataName =
  | keyof typeof COMPONENTS
  | MarkName
  | 'bodies'
  | `bodies.${'votes' | 'direction' | 'outcome'}`
  | ('rules' | 'edges' | 'draws' | 'newborn' | 'evidence' | 'generation');

export interface About {
  /** The function's own name is lost when the page is built. */
  readonly name: string;
  readonly rule: string;
  /** What it only looks at, and what it changes. To use the position index is to use Position. */
  readonly reads: readonly DataName[];
  readonly writes: readonly DataName[];
}
