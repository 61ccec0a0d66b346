/**
 * Organisms outside bodies, the recovering included, live or die by S. A site that was empty is born by B,
 * unless a body arrives there.
 *
 * Reads the frozen marks, `members` and `arrivals`. Writes the marks `deaths` and `births`.
 */
import { selectByCount } from './world/counts.ts';
import { birthCounts, survivalCounts } from './world/rules.ts';
import type { World } from './world/world.ts';

export function life({ field, rules, plan: { marks, active } }: World): void {
  const { neighbors, alive, members, arrivals, deaths, births } = marks;
  selectByCount(neighbors, ~survivalCounts(rules), active, deaths);
  selectByCount(neighbors, birthCounts(rules), active, births);
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    deaths[word] &= alive[word] & ~members[word];
    births[word] &= field.inside[word] & ~alive[word] & ~arrivals[word];
  }
}
