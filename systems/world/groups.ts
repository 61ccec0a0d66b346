import { HEADINGS } from './compass.ts';
import { neighborOf, siteAt, type Edges, type Field } from './field.ts';
import { eastOf, firstSite, has, runStarts, westOf, withoutFirst, type Plane } from './planes.ts';
import { cutRuns, runAt, type Runs, type WordList } from './runs.ts';

/**
 * Groups the sites of a plane that touch, corners included, by union-find over runs. Afterwards a run's
 * `group` is the number of the first run in its group.
 */
export function groupTouching(field: Field, edges: Edges, plane: Plane, active: WordList, runs: Runs): void {
  cutRuns(runs, plane, active);
  for (let at = 0; at < active.count; at++) joinToEarlierRuns(field, plane, runs, active.words[at]);
  if (edges === 'torus') joinAcrossSeams(field, plane, runs);

  // A run always points to an earlier one, so one pass forward reaches every root.
  const { group } = runs;
  for (let run = 0; run < runs.count; run++) group[run] = group[group[run]];
}

function joinToEarlierRuns({ rowWords, stride }: Field, plane: Plane, runs: Runs, word: number): void {
  const here = plane[word];
  if (here === 0) return;
  const above = word - rowWords;
  const north = plane[above];
  const west = westOf(plane, word);
  joinEach(plane, runs, word, here & west & 1, -1);
  joinEach(plane, runs, word, runStarts(here & north), -stride);
  // A corner matters only where no side already joins the same two runs.
  joinEach(plane, runs, word, here & ~north & ~west & westOf(plane, above), -stride - 1);
  joinEach(plane, runs, word, here & ~north & ~eastOf(plane, word) & eastOf(plane, above), -stride + 1);
}

function joinEach(plane: Plane, runs: Runs, word: number, sites: number, offset: number): void {
  for (let bits = sites; bits !== 0; bits = withoutFirst(bits)) {
    const site = firstSite(word, bits);
    join(runs.group, runAt(runs, plane, site), runAt(runs, plane, site + offset));
  }
}

function joinAcrossSeams(field: Field, plane: Plane, runs: Runs): void {
  for (let along = 0; along < field.size; along++) {
    joinToNeighbors(field, plane, runs, siteAt(field, along, 0));
    joinToNeighbors(field, plane, runs, siteAt(field, 0, along));
  }
}

function joinToNeighbors(field: Field, plane: Plane, runs: Runs, site: number): void {
  if (!has(plane, site)) return;
  for (let heading = 0; heading < HEADINGS; heading++) {
    if (has(field.inside, site + field.offsets[heading])) continue;
    const neighbor = neighborOf(field, 'torus', site, heading);
    if (has(plane, neighbor)) join(runs.group, runAt(runs, plane, site), runAt(runs, plane, neighbor));
  }
}

function join(parent: Int32Array, a: number, b: number): void {
  const rootA = rootOf(parent, a);
  const rootB = rootOf(parent, b);
  parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
}

function rootOf(parent: Int32Array, run: number): number {
  let at = run;
  while (parent[at] !== at) at = parent[at] = parent[parent[at]];
  return at;
}
