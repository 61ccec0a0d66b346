/** Finds organisms in a picture, for a pointer that is not exact and for keys that have far to go. */
import { contains, forEachSite, has, type Point } from '../../systems/index.ts';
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

/** The next organism by y, then x, that touches no earlier one: about one for each cluster. It goes round. */
export function nextCluster(picture: Picture, after: Point | null): Point | null {
  const { alive, stride } = picture;
  const start = after ? siteIn(picture, ...after) : -1;
  const earlier = [1, stride - 1, stride, stride + 1];
  let [first, next] = [Infinity, Infinity];
  forEachSite(alive, (site) => {
    if (next < site || earlier.some((offset) => has(alive, site - offset))) return;
    first = Math.min(first, site);
    if (site > start) next = site;
  });
  return first === Infinity ? null : pointIn(picture, next === Infinity ? first : next);
}
