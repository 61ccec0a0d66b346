import {
  decide,
  frozenSite,
  has,
  listOrganisms,
  siteAt,
  turned,
  type Edit,
  type Point,
  type World,
} from '../../systems/index.ts';
import { ontoField } from './brush.ts';
import type { Command } from './commands.ts';
import { nearestSite } from './search-picture.ts';

/** How far play may have carried an organism since the page saw it. */
const NEAR_SITES = 5;

/** The edit that a `steer` comes to, now that it is known who stands where; `null` if there is none. */
export function steeringEdit(
  world: World,
  selected: Point | null,
  { traits: asked, cluster, area, near, turnBy }: Extract<Command, { type: 'steer' }>,
): Edit | null {
  // The interval may have been shortened since this was asked for, and no file could hold such a clock.
  if (asked.turn && asked.turn >= world.rules.interval) return null;
  // Likewise, the mod that declared a trait may have been taken out since.
  if (Object.keys(asked).some((name) => !Object.hasOwn(world.columns, name))) return null;
  if (area)
    return {
      brush: { tool: 'set', sites: listOrganisms(world, area).map(({ x, y }) => [x, y]), traits: asked },
    };
  const site = near ? organismNear(world, near) : selected;
  const [organism] = site ? listOrganisms(world, [...site, 1, 1]) : [];
  if (!site || !organism) return null;
  const traits = turnBy ? { ...asked, heading: turned(organism.heading, turnBy) } : asked;
  if (!cluster) return { set: { x: site[0], y: site[1], ...traits } };
  const { marks, journal } = decide(world);
  const eligibleOnly = has(marks.members, frozenSite(journal, siteAt(world.field, ...site)));
  return { setCluster: { site, traits, eligibleOnly } };
}

function organismNear({ field, edges, index }: World, [x, y]: Point): Point | null {
  const shape = { size: field.size, edges, repeats: edges === 'torus' };
  const isAlive = (site: Point): boolean => has(index.occupied, siteAt(field, ...site));
  const found = nearestSite(shape, [x + 0.5, y + 0.5], NEAR_SITES, isAlive);
  return found && ontoField([found], shape)[0];
}
