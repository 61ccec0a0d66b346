/** The order of a Step, and what a system says about itself. */

/** The one list that orders the game's systems. A mod's go before or after one of these. */
export const SYSTEM_ORDER = ['freeze', 'infect', 'vote', 'arbitrate', 'life', 'commit', 'tick'] as const;
export type SystemName = (typeof SYSTEM_ORDER)[number];

/** The page shows it, and tests/systems/about.test.ts holds the game's own systems to it. */
export interface About {
  /** The function's own name is lost when the page is built. */
  readonly name: string;
  /** What it does, in a sentence or two. */
  readonly rule: string;
  /** What a Step is like without it. One of the seven that lacks this cannot be switched off. */
  readonly whenOff?: string;
  /** The components and parts of the plan that it only looks at, and that it changes. The position index counts as Position. */
  readonly reads: readonly string[];
  readonly writes: readonly string[];
}
