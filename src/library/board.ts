/**
 * Worlds drawn as text, for testing a system alone. `.` is an empty site, and an organism is its heading (`N`, `NE`, …)
 * or `o` where that does not matter. `*` after it is a fever and `~` a break, with the Steps left if they matter: `E*3`.
 */
import {
  turned,
  type Declarations,
  type Edges,
  type Point,
  type RuleChanges,
  type Rules,
  type Traits,
  type World,
} from '../../systems/index.ts';
import { QUIET_RULES, sideOf, tokensOf } from '../formats/board-text.ts';
import { InputError } from '../formats/input-error.ts';
import { quote } from '../formats/quote.ts';
import { HEADING_LETTERS } from '../text/names.ts';
import { createWorld, listOrganisms, type ModList, type WorldWith } from './world.ts';

export interface BoardOptions<
  Own extends Declarations = {},
  Mods extends ModList = ModList,
> extends Partial<Rules> {
  readonly edges?: Edges;
  readonly mods?: Mods;
  readonly off?: readonly string[];
  readonly components?: Own;
  /** A mod's rules. */
  readonly [rule: string]: unknown;
}

const STEPS_LEFT = 2;

/** The field is the smallest square that holds the drawing, and is bounded unless asked otherwise. */
export function board<Own extends Declarations = {}, const Mods extends ModList = []>(
  drawing: string,
  { edges = 'bounded', mods, off = [], components, ...changes }: BoardOptions<Own, Mods> = {},
): WorldWith<Mods, Own> {
  const rows = tokensOf(drawing);
  const organisms = rows.flatMap((row, y) =>
    row.flatMap((token, x) => (token === '.' ? [] : [{ x, y, ...readToken(token) }])),
  );
  const size = sideOf(rows);
  const rules = { ...QUIET_RULES, ...(changes as RuleChanges) };
  return createWorld({ size, edges, ...(mods && { mods }), off, rules, organisms }, components);
}

/** The organisms, as a tidy drawing. */
export function drawBoard(world: World): string {
  return draw(listOrganisms(world).map((organism) => [organism.x, organism.y, tokenOf(organism)]));
}

export function tokenOf({ heading, infection, break: rest }: Traits): string {
  return HEADING_LETTERS[turned(heading, 0)] + (infection ? `*${infection}` : '') + (rest ? `~${rest}` : '');
}

/** Some sites, as a tidy drawing with `#` on each. */
export function drawSites(sites: readonly Point[]): string {
  return draw(sites.map(([x, y]) => [x, y, '#']));
}

/** A drawing as `drawBoard` and `drawSites` spell it: single spaces, and no empty sites to the east or south. */
export function tidy(drawing: string): string {
  return draw(
    tokensOf(drawing).flatMap((row, y) =>
      row.flatMap((token, x) => (token === '.' ? [] : [[x, y, token] as const])),
    ),
  );
}

function draw(tokens: readonly (readonly [x: number, y: number, token: string])[]): string {
  const rows: ((string | undefined)[] | undefined)[] = [];
  for (const [x, y, token] of tokens) (rows[y] ??= [])[x] = token;
  return Array.from(rows, (row = ['.']) => Array.from(row, (token = '.') => token).join(' ')).join('\n');
}

function readToken(token: string): Partial<Traits> {
  const [, letters, clock, digits] = /^(o|[NESW]+)(?:([*~])(\d*))?$/.exec(token) ?? [];
  const heading = HEADING_LETTERS.indexOf(letters === 'o' ? 'N' : letters);
  if (heading < 0)
    throw new InputError(
      `${quote(token)} is no site of a board. Sites such as . o NE E*3 S~1 have spaces between them.`,
    );
  return {
    heading,
    ...(clock && { [clock === '*' ? 'infection' : 'break']: digits ? Number(digits) : STEPS_LEFT }),
  };
}
