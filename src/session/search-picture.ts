/** Finds organisms in a picture, for a pointer that is not exact and for keys that have far to go. */
import { createField, forEachInGroups, groupsOf, type Point } from '../../systems/index.ts';
import { siteUnder, type FieldShape } from './brush.ts';
import { isAliveAt, pointIn, siteIn, type Picture } from './picture.ts';

/** The wanted site whose middle is nearest to a position, if any is within `reach`. It may be found on a copy of the field. */
export function nearestSite(
  field: Omit<FieldShape, 'edges'>,
  [fromX, fromY]: Point,
  reach: number,
  isWanted: (site: Point) => boolean,
): Point | null {
  let nearest: Point | null = null;
  let least = reach;
  for (let y = Math.floor(fromY - reach); y <= fromY + reach; y++) {
    for (let x = Math.floor(fromX - reach); x <= fromX + reach; x++) {
      const distance = Math.hypot(x + 0.5 - fromX, y + 0.5 - fromY);
      const site = distance < least && siteUnder([x, y], field);
      if (site && isWanted(site)) [nearest, least] = [[x, y], distance];
    }
  }
  return nearest;
}

export function nearestOrganism(picture: Picture, from: Point, reach: number, repeats = false): Point | null {
  return nearestSite({ size: picture.size, repeats }, from, reach, (site) => isAliveAt(picture, site));
}

/** The first organism, by y, then x, of the next cluster in that order. It goes round. */
export function nextCluster(picture: Picture, after: Point | null): Point | null {
  const firsts: number[] = [];
  const start = after ? siteIn(picture, ...after) : -1;
  let own = -1;
  forEachInGroups(
    groupsOf(createField(picture.size), picture.wraps ? 'torus' : 'bounded', picture.alive),
    (site, cluster) => {
      firsts[cluster] = Math.min(firsts[cluster] ?? site, site);
      if (site === start) own = cluster;
    },
  );
  const inOrder = Int32Array.from(firsts).sort();
  const next = inOrder.find((site) => site > (firsts[own] ?? start)) ?? inOrder.at(0);
  return next === undefined ? null : pointIn(picture, next);
}
