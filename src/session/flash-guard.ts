import { countBits, decide, type Plane, type World } from '../../systems/index.ts';

/** A flash is two changes, so five changes a second stay under three flashes. */
export const MILLISECONDS_BETWEEN_FLASHES = 200;
const WHOLE_FIELD_CHANGE = 0.1;
/**
 * The threshold within a word of 32 sites, for regions that flash in turn. It is higher, since mere noise changes a
 * tenth.
 */
const LOCAL_CHANGE = 0.2;
/** A fever turns a lit site to another color, which changes its light less than a birth or a death does. */
const FEVER_WEIGHT = 0.5;

/** Holds back pictures that would flash too soon after the last flash. The run itself is not slowed. */
export class FlashGuard {
  private shown: Uint8Array[] = [];
  private flashedAt = -Infinity;

  /** How long the world's picture, with that of any `other` beside it, has to wait; at 0 it counts as shown. */
  delay(world: World, now: number, other?: World): number {
    const lit = (other ? [world, other] : [world]).flatMap((each) => {
      const { alive, infected } = decide(each).journal.start;
      return [countByWord(alive), countByWord(infected)];
    });
    const shown = this.shown.at(0)?.length === lit[0].length ? this.shown : lit;
    const sites = world.field.size ** 2;
    const weights = [1, FEVER_WEIGHT];
    if (lit.some((counts, at) => flashes(shown.at(at) ?? counts, counts, sites / weights[at % 2]))) {
      const wait = this.flashedAt + MILLISECONDS_BETWEEN_FLASHES - now;
      if (wait > 0) return wait;
      this.flashedAt = now;
    }
    this.shown = lit;
    return 0;
  }
}

function countByWord(plane: Plane): Uint8Array {
  const counts = new Uint8Array(plane.length);
  for (let word = 0; word < plane.length; word++) counts[word] = countBits(plane[word]);
  return counts;
}

function flashes(before: Uint8Array, after: Uint8Array, sites: number): boolean {
  let [netChange, localChange] = [0, 0];
  for (let word = 0; word < after.length; word++) {
    netChange += after[word] - before[word];
    localChange += Math.abs(after[word] - before[word]);
  }
  return Math.abs(netChange) > WHOLE_FIELD_CHANGE * sites || localChange > LOCAL_CHANGE * sites;
}
