/** Finds organisms in a picture, for a pointer that is not exact and for keys that have far to go. */
import { contains, createField, forEachInGroups, groupsOf, type Point } from '../../systems/index.ts';
import { isAliveAt, pointIn, siteIn, type Picture } from './picture.ts';

/** The organism whose middle is nearest to a position, if any is within `reach` sites. */
export function nearestOrganism(picture: Picture, [fromX, fromY]: Point, reach: number): Point | null {
  let nearest: Point | null = null;
  let least = reach;
  for (let y = Math.floor(fromY - reach); y <= fromY + reach; y++) {
    for (let x = Math.floor(fromX - reach); x <= fromX + reach; x++) {
      const distance = Math.hypot(x + 0.5 - fromX, y + 0.5 - fromY);
      if (distance >= least || !contains(picture.size, x, y) || !isAliveAt(picture, [x, y])) continue;
      [nearest, least] = [[x, y], distance];
    }
  }
  return nearest;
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
