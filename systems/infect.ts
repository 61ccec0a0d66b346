/**
 * Groups the eligible organisms that touch. A group is a body if any member is infected or is crowded by at
 * least `threshold` neighbors, and then all of it has the fever at once. The recovering take no part.
 *
 * Reads the frozen marks. Writes the mark `members` and a row of `bodies` for each body.
 */
import { selectByCount } from './world/counts.ts';
import { groupTouching } from './world/groups.ts';
import type { Plan } from './world/plan.ts';
import { oneIfSet, type Plane } from './world/planes.ts';
import { feverCounts } from './world/rules.ts';
import type { World } from './world/world.ts';

export function infect({ field, edges, rules, plan }: World): void {
  const { marks, active } = plan;
  const [eligible, sources] = plan.scratch.planes;
  selectByCount(marks.neighbors, feverCounts(rules), active, sources);
  eligible.fill(0);
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    eligible[word] = marks.alive[word] & ~marks.recovering[word];
    sources[word] |= marks.infected[word];
  }

  groupTouching(field, edges, eligible, active, plan.bodies.runs);
  keepAsBodies(plan, findFeverishGroups(plan, sources));
}

/** 1 for each group with a source among its members. */
function findFeverishGroups({ bodies: { runs }, scratch }: Plan, sources: Plane): Int32Array {
  const { count, word, bits, group } = runs;
  const feverish = scratch.list.fill(0, 0, count);
  for (let run = 0; run < count; run++) feverish[group[run]] |= oneIfSet(bits[run] & sources[word[run]]);
  return feverish;
}

/** Drops the runs of healthy groups, and gives each of the other groups a row. */
function keepAsBodies({ bodies, marks: { members } }: Plan, feverish: Int32Array): void {
  const { count, word, bits, group, firstOfWord } = bodies.runs;
  // A group is named after its first run, whose flag is replaced by its row plus one as that run goes by.
  const rowPlusOne = feverish;
  let rows = 0;
  let kept = 0;
  members.fill(0);
  for (let run = 0; run < count; run++) {
    const first = group[run];
    if (rowPlusOne[first] === 0) continue;
    if (first === run) rowPlusOne[first] = ++rows;
    if (members[word[run]] === 0) firstOfWord[word[run]] = kept;
    members[word[run]] |= bits[run];
    word[kept] = word[run];
    bits[kept] = bits[run];
    group[kept++] = rowPlusOne[first] - 1;
  }
  bodies.count = rows;
  bodies.runs.count = kept;
}
