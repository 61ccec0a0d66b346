import { has, NOBODY, siteAt, takeSnapshot, type Point } from '../../systems/index.ts';
import { entriesOf, type Branch } from './branch.ts';
import { isCrowded } from './events.ts';
import type { Keyframe } from './keyframes.ts';
import { momentAt } from './moment.ts';
import { replayTracked } from './tracker.ts';

export interface Story {
  /** Its first generation: 0 for the opening. */
  readonly born: number;
  /** Its site at each generation from then on, once that generation's edits are made. */
  readonly path: Point[];
  /** The fevers that Steps gave it. The first Step is 1. */
  readonly fevers: { readonly step: number; readonly source: 'density' | 'contact' }[];
}

/** Few enough to hold on the largest field. */
const KEYFRAMES = 16;

/**
 * The story so far of the organism on a site at generation `now`, or `null` if there is none. One replay finds its
 * birth, and a second follows it from the keyframe before that. It yields at each generation of both.
 */
export function* tellStory(branch: Branch, now: number, point: Point): Generator<void, Story | null> {
  const entries = entriesOf(branch);
  const spacing = Math.floor(now / KEYFRAMES) + 1;
  const keyframes: Keyframe[] = [];
  let birth: { generation: number; site: number } | undefined;
  for (const tracker of replayTracked(branch, now, { withBodies: false })) {
    const { world } = tracker;
    if (world.generation % spacing === 0)
      keyframes.push({
        ...momentAt(entries, world.generation),
        snapshot: takeSnapshot(world, { withEvidence: false }),
      });
    const entity = world.index.entities[siteAt(world.field, ...point)];
    if (world.generation === now && entity !== NOBODY)
      birth = { generation: tracker.trackOf(entity).born, site: tracker.firstSite[entity] };
    yield;
  }
  if (!birth) return null;

  const story: Story = { born: birth.generation, path: [], fevers: [] };
  const from = keyframes[Math.floor(story.born / spacing)];
  let entity: number | undefined;
  for (const tracker of replayTracked(branch, now, { from, withBodies: false })) {
    yield;
    const { world } = tracker;
    if (world.generation < story.born) continue;
    const { x, y } = tracker.trackOf((entity ??= world.index.entities[birth.site]));
    story.path.push([x, y]);
    const site = siteAt(world.field, x, y);
    const { members, infected } = world.plan.marks;
    if (world.generation < now && has(members, site) && !has(infected, site))
      story.fevers.push({
        step: world.generation + 1,
        source: isCrowded(world, site) ? 'density' : 'contact',
      });
  }
  return story;
}
