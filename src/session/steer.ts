import {
  decide,
  frozenSite,
  has,
  listOrganisms,
  siteAt,
  type Edit,
  type Point,
  type World,
} from '../../systems/index.ts';
import type { Command } from './commands.ts';

/** The edit that a `steer` comes to, now that it is known who stands where; `null` if there is none. */
export function steeringEdit(
  world: World,
  site: Point | null,
  { traits, cluster, area }: Extract<Command, { type: 'steer' }>,
): Edit | null {
  // The interval may have been shortened since this was asked for, and no file could hold such a clock.
  if (traits.turn && traits.turn >= world.rules.interval) return null;
  // Likewise, the mod that declared a trait may have been taken out since.
  if (Object.keys(traits).some((name) => !Object.hasOwn(world.columns, name))) return null;
  if (area)
    return { brush: { tool: 'set', sites: listOrganisms(world, area).map(({ x, y }) => [x, y]), traits } };
  if (!site) return null;
  if (!cluster) return { set: { x: site[0], y: site[1], ...traits } };
  const { marks, journal } = decide(world);
  const eligibleOnly = has(marks.members, frozenSite(journal, siteAt(world.field, ...site)));
  return { setCluster: { site, traits, eligibleOnly } };
}
