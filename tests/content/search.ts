/**
 * Looks for the best solutions of an open challenge, and prints the fewest Steps found for each number of organisms.
 * The same arguments give the same result. With `--write` it stores any that beat the challenge's bests;
 * run `npm run format` afterward. The stored bests are what 120,000 trials find, or 400,000 for Far shore.
 *
 *   npx rolldown tests/content/search.ts -p node -o .cache/search.js && node .cache/search.js far-shore 400000
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { draw, HEADINGS } from '../../systems/index.ts';
import { sitesOf } from '../../src/puzzles/areas.ts';
import { allowedAmong } from '../../src/puzzles/budget.ts';
import { play } from '../../src/puzzles/play.ts';
import type { Compass, PuzzleEdit } from '../../src/puzzles/puzzle.ts';
import { parsePuzzle } from '../../src/puzzles/read.ts';

type Placing = PuzzleEdit & { tool: 'place'; compass: Compass };

const [name, trials, ...flags] = process.argv.slice(2);
const path = `assets/challenges/${name}.json`;
const file = JSON.parse(readFileSync(path, 'utf8'));
const puzzle = parsePuzzle(file);
const sites = (puzzle.budget.areas ?? []).flatMap(sitesOf);

/** By number of organisms, the fastest win so far. */
const bests = new Map<number, { steps: number; solution: Placing[] }>();

let draws = 0;
const below = (limit: number) => draw(1, 0, 0, 0, draws++) % limit;
const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
const anyCompass = (): Compass => ({
  heading: below(HEADINGS),
  sense: puzzle.rules.interval > 0 && below(2) ? -1 : 1,
});

/** Adds an organism, most often one that touches another and shares its compass. */
function grown(build: Placing[]): Placing[] {
  const other = build.length > 0 && below(5) ? pick(build) : null;
  const near = sites.filter(([x, y]) => !other || Math.hypot(x - other.site[0], y - other.site[1]) < 2);
  const compass = other && below(3) ? other.compass : anyCompass();
  return [...build, { tool: 'place', site: pick(near.length > 0 ? near : sites), compass }];
}

function mutated(build: Placing[]): Placing[] {
  const one = pick(build);
  const others = build.filter((placing) => placing !== one);
  const [east, south] = [below(3) - 1, below(3) - 1];
  return pick([
    () => grown(build),
    () => grown(others),
    () => (others.length > 0 ? others : build),
    () => [...others, { ...one, compass: anyCompass() }],
    () => build.map((each): Placing => ({ ...each, site: [each.site[0] + east, each.site[1] + south] })),
  ])();
}

/** Half of the builds are new, and half are a few changes away from one of the bests. */
function nextBuild(): Placing[] {
  const isNew = bests.size === 0 || below(2) === 0;
  let build = isNew ? [] : pick([...bests.values()]).solution;
  for (let left = 1 + below(isNew ? 10 : 4); left > 0; left--) build = isNew ? grown(build) : mutated(build);
  return allowedAmong(puzzle, build) as Placing[];
}

for (let trial = 0; trial < Number(trials); trial++) {
  const solution = nextBuild();
  // An equal result takes the place of the old, so that the search keeps moving.
  const limit = bests.get(solution.length)?.steps ?? puzzle.steps;
  const { result, steps } = play({ ...puzzle, steps: limit }, solution);
  if (result === 'won') bests.set(solution.length, { steps, solution });
}

const found = [...bests.values()].sort((a, b) => a.solution.length - b.solution.length);
console.table(found.map(({ steps, solution }) => ({ organisms: solution.length, steps })));

if (flags.includes('--write')) {
  const all = [...Object.values(puzzle.challenge ?? {}), ...found];
  file.puzzle.challenge = {
    organisms: all.toSorted((a, b) => a.solution.length - b.solution.length || a.steps - b.steps)[0],
    steps: all.toSorted((a, b) => a.steps - b.steps || a.solution.length - b.solution.length)[0],
  };
  writeFileSync(path, JSON.stringify(file));
}
