/** What the path of a finger says about compasses. Paths are in sites, and do not wrap. */
import { EAST, HEADINGS, turned, type Heading, type Point, type Traits } from '../../systems/index.ts';

/** A stroke's direction is that of its last few sites. Fewer would be a tremor. */
const AIM_SITES = 5;

export function headingToward([fromX, fromY]: Point, [toX, toY]: Point): Heading {
  return turned(EAST, Math.round((Math.atan2(toY - fromY, toX - fromX) / (2 * Math.PI)) * HEADINGS));
}

/** A stroke goes on as the finger left it, and loops the way that it curled. A dot says nothing. */
export function compassOfPath(path: readonly Point[]): Pick<Traits, 'heading' | 'sense'> | undefined {
  if (path.length < 2) return undefined;
  const [[startX, startY], end] = [path[0], path[path.length - 1]];
  // Twice the area that the path encloses, which is positive clockwise, since y grows south.
  const area = path
    .slice(1)
    .reduce(
      (sum, [x, y], at) =>
        sum + (path[at][0] - startX) * (y - startY) - (path[at][1] - startY) * (x - startX),
      0,
    );
  return { heading: headingToward(path.at(-1 - AIM_SITES) ?? path[0], end), sense: area < 0 ? -1 : 1 };
}
