import { countBits } from '../../systems/world/planes.ts';
import type { World } from '../../systems/world/world.ts';

/** A flash is two changes, so five changes a second stay under three flashes. */
export const MILLISECONDS_BETWEEN_FLASHES = 200;
const WHOLE_FIELD_CHANGE = 0.1;
/** Higher, because mere noise changes a strip of 32 sites by a tenth. It catches regions that flash in turn. */
const STRIP_CHANGE = 0.2;

/** Holds back pictures that would flash too soon after the last flash. The run itself is not slowed. */
export class FlashGuard {
  private shown = new Uint8Array();
  private flashedAt = -Infinity;

  /** How long the world's picture has to wait; at 0 it counts as shown. */
  delay({ organisms: { occupied }, field }: World, now: number): number {
    const lit = new Uint8Array(occupied.length);
    const shown = this.shown.length === lit.length ? this.shown : lit;
    let [netChange, stripChange] = [0, 0];
    for (let word = 0; word < lit.length; word++) {
      lit[word] = countBits(occupied[word]);
      netChange += lit[word] - shown[word];
      stripChange += Math.abs(lit[word] - shown[word]);
    }
    const sites = field.size ** 2;
    if (Math.abs(netChange) > WHOLE_FIELD_CHANGE * sites || stripChange > STRIP_CHANGE * sites) {
      const wait = this.flashedAt + MILLISECONDS_BETWEEN_FLASHES - now;
      if (wait > 0) return wait;
      this.flashedAt = now;
    }
    this.shown = lit;
    return 0;
  }
}
