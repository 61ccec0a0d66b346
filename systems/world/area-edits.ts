/** The edits that name many sites in a few numbers. Each returns whether it changed anything. */
import type { Traits } from '../components.ts';
import type { Sense } from '../grid/compass.ts';
import { siteAt, xOf, yOf, type Point, type Rectangle } from '../grid/field.ts';
import { groupAt, groupsOf, planeOfGroup } from '../grid/groups.ts';
import { orientedCompass, orientedExtent, orientedPoint, type Orientation } from '../grid/orientation.ts';
import { forEachSite, has, listSites, remove } from '../grid/planes.ts';
import { noteChange, noteMoves } from './journal.ts';
import { replaceOrganisms, sitesIn } from './organisms.ts';
import { occupy, vacate } from './position-index.ts';
import { setSite } from './site-edits.ts';
import type { World } from './world.ts';

/** Lifts the organisms of `area`, turns them, and puts them down with the north-west corner at `to`. */
export interface AreaMove extends Orientation {
  readonly area: Rectangle;
  readonly to: Point;
}

/** Set, on the organism at `site` and all that it touches, however indirectly. */
export interface ClusterSet {
  readonly site: Point;
  readonly traits: Partial<Traits>;
  /** Leaves the recovering out, as a body does. */
  readonly eligibleOnly: boolean;
}

export function wipe(world: World, area: Rectangle): boolean {
  const sites = sitesIn(world, area);
  for (const site of sites) noteChange(world, 'kill', site);
  replaceOrganisms(world, sites, []);
  return sites.length > 0;
}

/** Where a move leaves its rectangle. */
export function areaAfter(move: AreaMove): Rectangle {
  return [...move.to, ...orientedExtent([move.area[2], move.area[3]], move)];
}

/** The organisms keep their entities, so every component travels. Any that they land on are removed. */
export function moveArea(world: World, move: AreaMove): boolean {
  const { field, index } = world;
  const { Heading, Sense } = world.components;
  const [[left, top, width, height], [toX, toY]] = [move.area, move.to];
  if (!move.flip && move.turns === 0 && toX === left && toY === top) return false;

  const sites = sitesIn(world, move.area);
  const lifted = vacate(world, sites).slice();
  const targets = sites.map((site) => {
    const [x, y] = orientedPoint([xOf(field, site) - left, yOf(field, site) - top], [width, height], move);
    return siteAt(field, toX + x, toY + y);
  });
  const covered = targets.filter((site) => has(index.occupied, site));
  for (const site of covered) noteChange(world, 'kill', site);
  noteMoves(world, sites, targets);
  replaceOrganisms(world, covered, [], () => occupy(world, targets, lifted));
  for (const entity of lifted) {
    const compass = orientedCompass(Heading.value[entity], Sense.value[entity] as Sense, move);
    [Heading.value[entity], Sense.value[entity]] = compass;
  }
  return lifted.length > 0;
}

export function setCluster(world: World, { site: [x, y], traits, eligibleOnly }: ClusterSet): boolean {
  const { field, index, components } = world;
  const candidates = index.occupied.slice();
  forEachSite(index.occupied, (site) => {
    if (eligibleOnly && components.Clocks.break[index.entities[site]] > 0) remove(candidates, site);
  });
  const start = siteAt(field, x, y);
  if (!has(candidates, start)) return false;
  const clusters = groupsOf(field, world.edges, candidates);
  const members = listSites(planeOfGroup(field, clusters, groupAt(clusters, start)));
  return members.filter((site) => setSite(world, site, traits)).length > 0;
}
