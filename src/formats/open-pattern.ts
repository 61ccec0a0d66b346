import { DEFAULT_RULES, MAX_SIZE } from '../../systems/index.ts';
import { centeredStart, type Pattern } from './patterns/pattern.ts';
import { shortened } from './quote.ts';
import { DEFAULT_SEED, DEFAULT_SIZE, LONGEST_NAME } from './scenario-schema.ts';
import { checked, type Scenario } from './scenario.ts';

const GROWING_SIZES = [DEFAULT_SIZE, 160, 256, 512];
/** The most of a field's side that a pattern takes up, while a larger field is to be had. */
const FULLEST = 0.75;
const LONGEST_COMMENTS = 2000;

/** The pattern as an opening, with the file's rule and grid, where Golly would put it. */
export function scenarioOfPattern(pattern: Pattern): Scenario {
  const { width, height, name, comments } = pattern;
  const size =
    pattern.size ?? GROWING_SIZES.find((side) => Math.max(width, height) <= side * FULLEST) ?? MAX_SIZE;
  const [left, top] =
    pattern.position ?? [width, height].map((span) => centeredStart(span) - centeredStart(size));
  return checked({
    ...(name && { name: shortened(name, LONGEST_NAME) }),
    ...(comments.length > 0 && { description: shortened(comments.join('\n'), LONGEST_COMMENTS) }),
    size,
    edges: pattern.edges ?? 'torus',
    rules: { ...DEFAULT_RULES, life: pattern.life ?? DEFAULT_RULES.life },
    compassSeed: DEFAULT_SEED,
    cells: pattern.cells.map(([x, y]) => [left + x, top + y] as const),
    script: [],
  });
}
