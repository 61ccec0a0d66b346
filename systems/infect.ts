/**
 * Groups the eligible organisms that touch. A group is a body if any member is infected or is crowded by at
 * least `threshold` neighbors, and then all of it has the fever at once. The recovering take no part.
 *
 * Reads the frozen marks. Writes the mark `members` and a row of `bodies` for each body.
 */
import { selectByCount } from './world/counts.ts';
import { collectGroups, markPieces } from './world/groups.ts';
import { feverCounts } from './world/rules.ts';
import { joinTouching } from './world/strips.ts';
import type { World } from './world/world.ts';

export function infect({ field, edges, rules, plan }: World): void {
  const { marks, active, bodies } = plan;
  const [eligible, sources] = plan.scratch.planes;
  selectByCount(marks.neighbors, feverCounts(rules), active, sources);
  eligible.fill(0);
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    eligible[word] = marks.alive[word] & ~marks.recovering[word];
    sources[word] |= marks.infected[word];
  }

  const { strips } = plan.scratch;
  joinTouching(field, edges, eligible, strips);
  bodies.count = collectGroups(field, strips, eligible, sources, bodies.pieces);
  markPieces(bodies.pieces, marks.members);
}
