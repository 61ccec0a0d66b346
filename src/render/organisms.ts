/** Draws organisms: a tile for each, and round each body a membrane that says what it did in the last Step. */
import { has, HEADINGS, numberAt, type Plane, type Rectangle } from '../../systems/index.ts';
import { LOOKS, type Picture } from '../session/picture.ts';
import { boundsOfCells, cellsIn, clustersOf, forEachIn, widened, type Cell } from './clusters.ts';
import { colorOf, ORGANISM_COLORS, showsStates, type Coloring } from './coloring.ts';
import type { Motif, Sprite, Move } from './drawing.ts';
import { glow, organism } from './motifs.ts';
import { outline, type Outline } from './outline.ts';
import { COLORS, faded } from './palette.ts';
import { boundsOfMotif, cutUp, Raster } from './raster.ts';
import { Zoom } from './zoom.ts';

const APPEARANCES = [...LOOKS, 'joining'] as const;
const [NEWBORN, JOINING] = [APPEARANCES.indexOf('newborn'), APPEARANCES.indexOf('joining')];
/** A cluster within these limits becomes one motif, and so one sprite for as long as it keeps its shape. */
const ONE_MOTIF = { fewestCells: 4, mostPixels: 400_000 };
/**
 * On the stage a large body is mostly gaps, so it is cut into pieces of about this many pixels across, which leave them
 * out. One whose organisms cover more than `mostPixels` would take too long to paint.
 */
const PIECES = { pixels: 200, fewestSites: 4, from: 6, mostPixels: 1_500_000 };
/** The glows, with their reach in sites. A break's is faint, so that the end of a fever reads as a light going out. */
const FEVER = { color: COLORS.cyan, reach: 3, alpha: 0.37 };
const EMBER = { color: COLORS.amber, reach: 2.2, alpha: 0.21 };
/** In sites. A wider glow would be faint, and would still cost more to draw than all the bodies. */
const WIDEST_GLOWING = 18;

export function moveAt({ arrived, blocked, lastDirections }: Picture, site: number): Move | undefined {
  const outcome = has(arrived, site) ? 'arrived' : has(blocked, site) ? 'blocked' : null;
  return outcome ? { outcome, direction: numberAt(lastDirections, site) } : undefined;
}

export class OrganismPainter {
  /** The zoom that they are painted at. If it is not the one that they are shown at, they are stretched. */
  private readonly painted: Zoom;
  private readonly looks;
  private readonly colors;
  private readonly compasses;

  constructor(
    private readonly picture: Picture,
    private readonly coloring: Coloring,
    private readonly shown: Zoom,
    scale: number,
    private readonly live = false,
  ) {
    this.painted = scale === shown.scale ? shown : Zoom.of(scale, scale / shown.cssScale);
    this.looks = LOOKS.map((look) => picture.looks[look]);
    this.colors = LOOKS.map((look) => colorOf(picture, coloring, look));
    this.compasses = shown.shows('compasses') && !coloring.simplified ? picture.compasses : null;
  }

  /** The outline stands off from the tiles, since both are cyan and would otherwise merge. */
  get selectionOutline(): Outline {
    const { lineWidth, pixelRatio, curved } = this.painted;
    const width = lineWidth + (curved ? Math.round(pixelRatio) : 0);
    return { color: COLORS.cyan, width, distance: lineWidth, fill: COLORS.field };
  }

  /** Round the body on a site, if there is one. `coral` is the strength of a blocked one's line. */
  membrane(site: number, coral: number): Outline | null {
    const outcome = moveAt(this.picture, site)?.outcome;
    if (!outcome) return this.isIll(site) ? this.membraneWith(null) : null;
    return this.membraneWith(outcome === 'arrived' ? COLORS.pale : faded(COLORS.coral, coral));
  }

  /** Groups the cells that touch, and that did the same in the last Step. */
  clusters(cells: readonly Cell[]): Cell[][] {
    const { arrived, blocked, lastDirections } = this.picture;
    return clustersOf(cells, (site) => {
      if (has(arrived, site)) return numberAt(lastDirections, site);
      if (has(blocked, site)) return HEADINGS + numberAt(lastDirections, site);
      return this.isIll(site) ? -1 : -2;
    });
  }

  draw(cluster: readonly Cell[], membrane: Outline | null, move?: Move): Sprite[] {
    const { painted, shown } = this;
    const [left, top, width, height] = boundsOfCells(cluster);
    const parts = (cells: readonly Cell[]): Sprite[] => [
      ...(membrane ? outline(painted, cells, membrane) : []),
      ...cells.map(({ site, x, y }) => painted.place(this.tile(site, x, y), [x, y])),
    ];
    const tooFew = !membrane && cluster.length < ONE_MOTIF.fewestCells;
    const piece = Math.max(PIECES.fewestSites, PIECES.pixels / shown.scale);
    const isCutUp = this.live && width * height > PIECES.from * piece ** 2;
    const [sites, mostPixels] = isCutUp
      ? [cluster.length, PIECES.mostPixels]
      : [width * height, ONE_MOTIF.mostPixels];
    if (painted === shown && (tooFew || sites * shown.scale ** 2 > mostPixels))
      return parts(cluster).map((sprite) => ({ ...sprite, move }));

    const cells = cluster.map(({ site, x, y }) => ({ site, x: x - left, y: y - top }));
    const shape = cells.map(({ site, x, y }) => `${y * width + x} ${this.codeAt(site)}`);
    const key = `${JSON.stringify(membrane)} ${width} ${shape.join()}`;
    if (!isCutUp) {
      const motif = painted.motif(key, () => ({ sprites: parts(cells) }), (width + 1) * (height + 1));
      return [{ ...this.stretched(motif, left, top), move }];
    }
    const inPieces = (): Motif => ({
      sprites: cutUp(parts(cells), Math.floor(piece * painted.scale)).map((motif) => ({
        motif,
        x: 0,
        y: 0,
      })),
    });
    const { sprites = [] } = painted.motif(`pieces ${key}`, inPieces, 3 * cluster.length);
    return sprites.map(({ motif }) => ({ ...this.stretched(motif, left, top), move }));
  }

  /** Any number of organisms as one opaque texture, which Canvas copies twice as fast as a translucent one. */
  ground(plane: Plane, area: Rectangle): Sprite {
    const { picture, painted } = this;
    const raster = new Raster(painted.box(area), COLORS.field);
    const membrane = this.membraneWith(null);
    if (membrane) {
      const ill = cellsIn(picture, plane, widened(area, 1)).filter(({ site }) => this.isIll(site));
      raster.drawSprites(outline(painted, ill, membrane));
    }
    forEachIn(picture, plane, area, (site, x, y) =>
      raster.drawMotif(this.tile(site, x, y), painted.pixel(x), painted.pixel(y)),
    );
    return this.stretched({ raster }, 0, 0);
  }

  /** The light of a fever, or of a break. It fades as a body outgrows an oval. */
  glow(cluster: readonly Cell[], strength: number): Sprite[] {
    const { infected, justIll, recovering } = this.picture.looks;
    const count = (plane: Plane): number => cluster.filter(({ site }) => has(plane, site)).length;
    const [ill, resting] = [count(infected), count(justIll) + count(recovering)];
    const [left, top, width, height] = boundsOfCells(cluster);
    const fit = Math.min(1, 2 * (1 - Math.max(width, height) / WIDEST_GLOWING));
    if (!showsStates(this.coloring) || ill + resting < 2 || fit <= 0) return [];
    const { color, reach, alpha } = ill >= resting ? FEVER : EMBER;
    const light = glow(
      this.shown,
      color,
      alpha * strength * fit,
      [left + width / 2, top + height / 2],
      [width * 0.52 + reach, height * 0.52 + reach],
    );
    return [{ ...light, move: moveAt(this.picture, cluster[0].site) }];
  }

  private stretched(motif: Motif, x: number, y: number): Sprite {
    const { painted, shown } = this;
    if (painted === shown) return shown.place(motif, [x, y]);
    const [left, top, width, height] = boundsOfMotif(motif);
    const { scale } = painted;
    const box = shown.box([x + left / scale, y + top / scale, width / scale, height / scale]);
    return { motif, x: box[0], y: box[1], stretch: [box[2], box[3]] };
  }

  private membraneWith(line: string | null): Outline | null {
    const { painted, coloring } = this;
    // Stretched from three texels a site, a line would be as wide as a third of a site.
    if (coloring.simplified || !painted.shows(painted === this.shown ? 'outlines' : 'fine')) return null;
    // Among small tiles a line would drown the shades of a field.
    if (!painted.curved)
      return line && coloring.colors !== 'field' ? { color: line, width: painted.lineWidth } : null;
    const fill = faded(showsStates(coloring) ? COLORS.cyan : COLORS.muted, 0.42);
    return { color: line ?? fill, width: painted.lineWidth, fill };
  }

  private isIll(site: number): boolean {
    return has(this.picture.looks.infected, site) || has(this.picture.looks.justIll, site);
  }

  /** All that an organism's tile depends on, as one number: its appearance, its color and its compass. */
  private codeAt(site: number): number {
    const { looks, compasses } = this;
    let look = 0;
    while (look < looks.length - 1 && !has(looks[look], site)) look++;
    const color = this.colors[look];
    // A rim or a core would be read as another value of a field.
    if (this.coloring.simplified || this.coloring.colors === 'field') look = 0;
    else if (look === NEWBORN && has(this.picture.members, site)) look = JOINING;
    const compass = compasses ? compasses[site] + 1 : 0;
    return look | ((typeof color === 'number' ? color : color(site)) << 3) | (compass << 9);
  }

  private tile(site: number, x: number, y: number): Motif {
    const { painted } = this;
    // At a fractional scale, sites differ in width by a pixel.
    const width = painted.pixel(x + 1) - painted.pixel(x);
    const height = painted.pixel(y + 1) - painted.pixel(y);
    const code = this.codeAt(site);
    return painted.motif(4 * code + 2 * (width & 1) + (height & 1), () => {
      const [look, color] = [APPEARANCES[code & 7], ORGANISM_COLORS[(code >> 3) & 63]];
      return organism(
        painted,
        { look, color, compass: code >> 9 ? (code >> 9) - 1 : undefined },
        width,
        height,
      );
    });
  }
}
