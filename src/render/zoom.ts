/** The sizes that follow from a zoom, and the motifs that have been made to measure for it. */
import type { Rectangle } from '../../systems/index.ts';
import type { Position } from './camera.ts';
import { box, type Motif, type Sprite } from './drawing.ts';

/** The zoom from which each detail is drawn, in CSS pixels a site. Below `fine`, rough work looks the same. */
export const DETAIL_FROM = { outlines: 2.3, fine: 4.5, crosses: 7, compasses: 12, grid: 15 } as const;
/** In device pixels a site. Below it the stage draws dots. */
export const SMALLEST_CELL = 2.5;
/** In device pixels a site. Below it a curve is only a blur, and a gap takes too much of a tile. */
const SMALLEST_CURVED = 7;
/** Bodies come in endless shapes, so the motifs are forgotten once they hold this many pixels. */
const MOST_PIXELS = 12_000_000;
const ZOOMS_REMEMBERED = 4;

interface Shelf {
  readonly motifs: Map<string | number, Motif>;
  pixels: number;
}

let recent: Zoom[] = [];

export class Zoom {
  /** CSS pixels a site. */
  readonly cssScale: number;
  readonly curved: boolean;
  /** Of an outline, in whole pixels. */
  readonly lineWidth: number;
  /** Kept apart, so that the tiles and lines which all else is made of are not forgotten with the bodies. */
  private readonly small: Shelf = { motifs: new Map(), pixels: 0 };
  private readonly large: Shelf = { motifs: new Map(), pixels: 0 };

  private constructor(
    /** Device pixels a site. */
    readonly scale: number,
    readonly pixelRatio: number,
  ) {
    this.cssScale = scale / pixelRatio;
    this.curved = scale >= SMALLEST_CURVED;
    this.lineWidth = Math.max(1, Math.round(Math.min(scale / 10, 1.5 * pixelRatio + scale / 40)));
  }

  static of(scale: number, pixelRatio = 1): Zoom {
    const zoom = recent.find((known) => known.scale === scale && known.pixelRatio === pixelRatio);
    if (!zoom) recent = [new Zoom(scale, pixelRatio), ...recent].slice(0, ZOOMS_REMEMBERED);
    return zoom ?? recent[0];
  }

  shows(detail: keyof typeof DETAIL_FROM): boolean {
    return this.cssScale >= DETAIL_FROM[detail];
  }

  /** The whole pixel nearest to a position in sites. */
  pixel(sites: number): number {
    return Math.round(sites * this.scale);
  }

  /** A rectangle of sites, in pixels. */
  box([x, y, width, height]: Rectangle): Rectangle {
    const [left, top] = [this.pixel(x), this.pixel(y)];
    return [left, top, this.pixel(x + width) - left, this.pixel(y + height) - top];
  }

  /** The same motif for the same key, so that its pixels and its texture are made only once. */
  motif(key: string | number, make: () => Motif, sites = 1): Motif {
    const shelf = sites > 1 ? this.large : this.small;
    let motif = shelf.motifs.get(key);
    if (motif) return motif;
    shelf.pixels += sites * Math.max(this.scale, 16) ** 2;
    if (shelf.pixels > MOST_PIXELS) {
      shelf.motifs.clear();
      shelf.pixels = 0;
    }
    shelf.motifs.set(key, (motif = make()));
    return motif;
  }

  /** A motif with its origin at a position in sites. */
  place(motif: Motif, [x, y]: Position, rest?: Pick<Sprite, 'alpha' | 'move'>): Sprite {
    return { motif, x: this.pixel(x), y: this.pixel(y), ...rest };
  }

  /** A plain rectangle, in pixels. */
  fill(color: string, x: number, y: number, width: number, height: number, alpha?: number): Sprite {
    const motif = this.motif(color, () => ({ shapes: [box(0, 0, 1, 1, 0, color)] }));
    return { motif, x, y, stretch: [width, height], alpha };
  }
}
