/**
 * Worlds drawn as text. `.` is an empty site; an organism is its heading (`N`, `NE`, …), or `o` where the heading
 * does not matter. `*` after it is a fever and `~` a break, with the Steps left if they matter: `E*3`.
 */
import { expect } from 'vitest';
import { siteAt, type Edges } from '../../systems/world/field.ts';
import { DEFAULT_TRAITS, readOrganism, type Organism } from '../../systems/world/organisms.ts';
import { has, type Plane } from '../../systems/world/planes.ts';
import type { Rules } from '../../systems/world/rules.ts';
import { createWorld, type Setup, type World } from '../../systems/world/world.ts';

export const HEADING_LETTERS = ['NW', 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W'];

/** Nothing is born, dies, falls ill or turns unless a test asks for it. */
const QUIET_RULES: Rules = { life: 'B/S012345678', threshold: null, duration: 3, break: 1, interval: 0 };
const SOME_STEPS = 2;

type Options = Partial<Rules> & { edges?: Edges };

/** The field is the smallest square that holds the drawing, and is bounded unless asked otherwise. */
export function boardSetup(drawing: string, { edges = 'bounded', ...rules }: Options = {}): Setup {
  const rows = tokensOf(drawing);
  const organisms = rows.flatMap((row, y) =>
    row.flatMap((token, x) => (token === '.' ? [] : [{ ...readToken(token), x, y }])),
  );
  const size = Math.max(3, rows.length, rows[0].length);
  return { opening: { size, compassSeed: 1, organisms }, edges, rules: { ...QUIET_RULES, ...rules } };
}

export function board(drawing: string, options?: Options): World {
  return createWorld(boardSetup(drawing, options));
}

/** Compares the whole field with a drawing, in which `tokenAt` spells each site. What is not drawn is `.`. */
export function expectSites(world: World, tokenAt: (site: number) => string | number, drawing: string): void {
  const drawn = tokensOf(drawing);
  const along = Array.from({ length: world.field.size }, (_, at) => at);
  const spell = (token: (x: number, y: number) => string | number) =>
    along.map((y) => along.map((x) => String(token(x, y)).padEnd(4)).join('')).join('\n');
  expect(spell((x, y) => tokenAt(siteAt(world.field, x, y)))).toBe(spell((x, y) => drawn[y]?.[x] ?? '.'));
}

/** `#` marks the plane's sites. */
export function expectPlane(world: World, plane: Plane, drawing: string): void {
  expectSites(world, (site) => (has(plane, site) ? '#' : '.'), drawing);
}

export function expectOrganisms(world: World, drawing: string): void {
  const { organisms, field } = world;
  const tokenAt = (site: number) =>
    has(organisms.occupied, site) ? spellToken(readOrganism(organisms, field, site)) : '.';
  expectSites(world, tokenAt, drawing);
}

function tokensOf(drawing: string): string[][] {
  return drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
}

function readToken(token: string) {
  const [, letters, clock, digits] = /^(o|[NESW]+)([*~]?)(\d*)$/.exec(token)!;
  const left = digits ? Number(digits) : SOME_STEPS;
  return {
    ...DEFAULT_TRAITS,
    heading: HEADING_LETTERS.indexOf(letters === 'o' ? 'N' : letters),
    infection: clock === '*' ? left : 0,
    break: clock === '~' ? left : 0,
  };
}

function spellToken({ heading, infection, break: rest }: Organism): string {
  return HEADING_LETTERS[heading] + (infection ? `*${infection}` : '') + (rest ? `~${rest}` : '');
}
