/**
 * Fixes who is alive, infected and recovering, and counts every site's living neighbors.
 *
 * Reads the organisms. Writes the plan's `active` words and the marks `alive`, `infected`, `recovering` and
 * `neighbors`.
 */
import { countNeighbors } from './world/counts.ts';
import { copyWithBorder, type Field } from './world/field.ts';
import { clearPlanes } from './world/marks.ts';
import { firstBit, firstSite, spreadRunning, withoutFirst, type Plane } from './world/planes.ts';
import { birthCounts, hasCount } from './world/rules.ts';
import type { World } from './world/world.ts';

export function freeze(world: World): void {
  const { field, plan } = world;
  const { marks, active } = plan;
  const [bordered] = plan.scratch.planes;
  marks.alive.set(world.organisms.occupied);
  clearPlanes(marks.infected, marks.recovering, ...marks.neighbors);
  copyWithBorder(field, world.edges, marks.alive, bordered);

  const bornFromNothing = hasCount(birthCounts(world.rules), 0);
  active.count = 0;
  for (let word = 0; word < field.words; word++) {
    if (field.inside[word] === 0 || !(bornFromNothing || isNearLife(field, bordered, word))) continue;
    active.words[active.count++] = word;
    countNeighbors(field, bordered, word, marks.neighbors);
    freezeClocks(world, word);
  }
}

function isNearLife({ rowWords }: Field, bordered: Plane, word: number): boolean {
  const west = aboveAtOrBelow(bordered, word - 1, rowWords) >>> 31;
  const east = aboveAtOrBelow(bordered, word + 1, rowWords) & 1;
  return (west | aboveAtOrBelow(bordered, word, rowWords) | east) !== 0;
}

function aboveAtOrBelow(plane: Plane, word: number, rowWords: number): number {
  return plane[word - rowWords] | plane[word] | plane[word + rowWords];
}

function freezeClocks({ organisms, plan: { marks } }: World, word: number): void {
  const { index, Infection, Clocks } = organisms;
  const feverLeft = Infection.left;
  const breakLeft = Clocks.break;
  let infected = 0;
  let recovering = 0;
  for (let alive = marks.alive[word]; alive !== 0; alive = withoutFirst(alive)) {
    const entity = index[firstSite(word, alive)];
    const bit = firstBit(alive);
    infected |= bit & spreadRunning(feverLeft[entity]);
    recovering |= bit & spreadRunning(breakLeft[entity]);
  }
  marks.infected[word] = infected;
  marks.recovering[word] = recovering;
}
