import { has, NOBODY, siteAt, type Point } from '../../systems/index.ts';
import type { Branch } from './branch.ts';
import { isCrowded } from './events.ts';
import { replayTracked, type Track, type Tracker } from './tracker.ts';

export interface Story {
  /** Its first generation: 0 for the opening. */
  readonly born: number;
  /** Its site at each generation from then on, once that generation's edits are made. */
  readonly path: Point[];
  /** The fevers that Steps gave it. The first Step is 1. */
  readonly fevers: { readonly step: number; readonly source: 'density' | 'contact' }[];
}

/**
 * The story so far of the organism on a site at generation `now`, or `null` if there is none. One replay finds out
 * who it is, and a second follows it. It yields at each generation of both.
 */
export function* tellStory(branch: Branch, now: number, point: Point): Generator<void, Story | null> {
  const replay = (): Iterable<Tracker> => replayTracked(branch, now, { withBodies: false });
  let track: Track | null = null;
  for (const tracker of replay()) {
    const { index, field, generation } = tracker.world;
    const entity = index.entities[siteAt(field, ...point)];
    if (generation === now && entity !== NOBODY) track = tracker.trackOf(entity);
    yield;
  }
  if (!track) return null;

  const story: Story = { born: track.born, path: [], fevers: [] };
  let entity: number | undefined;
  for (const tracker of replay()) {
    yield;
    const { world } = tracker;
    if (world.generation < track.born) continue;
    const { x, y } = tracker.trackOf((entity ??= tracker.entityOf(track.id)));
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
