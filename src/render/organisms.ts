/** Draws organisms: a tile for each, and round each body a membrane that says what it did in the last Step. */
import { has, HEADINGS, numberAt } from '../../systems/index.ts';
import { LOOKS, type Picture } from '../session/picture.ts';
import { boundsOfCells, clustersOf, type Cell } from './clusters.ts';
import { colorOf, ORGANISM_COLORS, showsStates, type Coloring } from './coloring.ts';
import type { Figure, Mark, Move } from './drawing.ts';
import { glow, organism, type Appearance } from './figures.ts';
import { outline, type Outline } from './outline.ts';
import { COLORS, faded } from './palette.ts';
import type { Zoom } from './zoom.ts';

const APPEARANCES = [...LOOKS, 'joining'] as const;
const JOINING = LOOKS.length;
/** A cluster within these limits becomes one figure, and so one sprite for as long as it keeps its shape. */
const ONE_FIGURE = { fewestCells: 8, mostPixels: 1_500_000 };
const GLOW = { reach: 4, alpha: 0.34, widestBody: 24 };
/** The recovering only smolder, so that the end of a fever reads as a light going out. */
const EMBER = { reach: 2.5, alpha: 0.2 };

export function moveAt({ arrived, blocked, lastDirections }: Picture, site: number): Move | undefined {
  const outcome = has(arrived, site) ? 'arrived' : has(blocked, site) ? 'blocked' : null;
  return outcome ? { outcome, direction: numberAt(lastDirections, site) } : undefined;
}

export class Organisms {
  private readonly looks;
  private readonly colors;
  private readonly compasses;

  constructor(
    private readonly picture: Picture,
    private readonly coloring: Coloring,
    private readonly zoom: Zoom,
  ) {
    this.looks = LOOKS.map((look) => picture.looks[look]);
    this.colors = LOOKS.map((look) => colorOf(picture, coloring, look));
    this.compasses = zoom.shows('compasses') && !coloring.simplified ? picture.compasses : null;
  }

  /** Those that touch, and that did the same in the last Step. */
  clusters(cells: readonly Cell[]): Cell[][] {
    const { arrived, blocked, lastDirections, looks } = this.picture;
    return clustersOf(cells, (site) => {
      if (has(arrived, site)) return numberAt(lastDirections, site);
      if (has(blocked, site)) return HEADINGS + numberAt(lastDirections, site);
      return has(looks.infected, site) || has(looks.justIll, site) ? -1 : -2;
    });
  }

  /** `strength` is that of a body's pale or coral line, which is left off at 0. */
  draw(cluster: readonly Cell[], strength: number, alpha?: number): Mark[] {
    const { zoom } = this;
    const [left, top, width, height] = boundsOfCells(cluster);
    const move = moveAt(this.picture, cluster[0].site);
    const membrane = this.membrane(cluster[0].site, strength);
    const parts = (cells: readonly Cell[]): Mark[] => [
      ...(membrane ? outline(zoom, cells, membrane) : []),
      ...this.tiles(cells),
    ];
    const tooFew = !membrane && cluster.length < ONE_FIGURE.fewestCells;
    if (tooFew || width * height * zoom.scale ** 2 > ONE_FIGURE.mostPixels)
      return parts(cluster).map((mark) => ({ ...mark, move, alpha }));

    const cells = cluster.map(({ site, x, y }) => ({ site, x: x - left, y: y - top }));
    const key = JSON.stringify([
      membrane,
      width,
      cells.map(({ site, x, y }) => [y * width + x, this.codeAt(site)]),
    ]);
    const figure = zoom.figure(key, () => ({ marks: parts(cells) }), (width + 1) * (height + 1));
    return [zoom.mark(figure, [left, top], { move, alpha })];
  }

  /** For a crowd, whose bodies are too many to be told apart by their lines. */
  membranes(cells: readonly Cell[]): Mark[] {
    const ill = cells.filter(({ site }) => has(this.picture.looks.infected, site));
    const membrane = ill.length > 0 && this.membrane(ill[0].site, 0);
    return membrane ? outline(this.zoom, ill, membrane) : [];
  }

  tiles(cells: readonly Cell[]): Mark[] {
    const { zoom } = this;
    const side = Math.floor(zoom.scale);
    const figures = new Map<number, Figure>();
    return cells.map((cell) => {
      const x = zoom.pixel(cell.x);
      const y = zoom.pixel(cell.y);
      // At a fractional scale, sites differ in width by a pixel.
      const width = zoom.pixel(cell.x + 1) - x;
      const height = zoom.pixel(cell.y + 1) - y;
      const code = this.codeAt(cell.site);
      const key = 4 * code + 2 * (width - side) + height - side;
      let figure = figures.get(key);
      if (!figure) figures.set(key, (figure = this.tile(key, code, width, height)));
      return { figure, x, y };
    });
  }

  /** The light of a fever, or of a break. */
  glow(cluster: readonly Cell[], strength: number): Mark[] {
    const { infected, justIll, recovering } = this.picture.looks;
    const count = (...planes: (typeof infected)[]): number =>
      cluster.filter(({ site }) => planes.some((plane) => has(plane, site))).length;
    const [ill, resting] = [count(infected), count(justIll, recovering)];
    const [left, top, width, height] = boundsOfCells(cluster);
    if (!showsStates(this.coloring) || ill + resting < 2 || Math.max(width, height) >= GLOW.widestBody)
      return [];
    const [color, { reach, alpha }] = ill >= resting ? [COLORS.cyan, GLOW] : [COLORS.amber, EMBER];
    const light = glow(
      this.zoom,
      color,
      [left + width / 2, top + height / 2],
      [width * 0.6 + reach, height * 0.6 + reach],
    );
    return [
      {
        ...light,
        alpha: alpha * strength * Math.min(1, 2 * (1 - Math.max(width, height) / GLOW.widestBody)),
        move: moveAt(this.picture, cluster[0].site),
      },
    ];
  }

  private membrane(site: number, strength: number): Outline | null {
    const { picture, zoom, coloring } = this;
    const outcome = moveAt(picture, site)?.outcome;
    const isBody = outcome || has(picture.looks.infected, site) || has(picture.looks.justIll, site);
    if (!isBody || coloring.simplified || !zoom.shows('outlines')) return null;
    const fill = faded(showsStates(coloring) ? COLORS.cyan : COLORS.muted, 0.42);
    const color =
      outcome && strength > 0 && faded(outcome === 'arrived' ? COLORS.pale : COLORS.coral, strength);
    if (!zoom.curved) return color ? { color, width: zoom.lineWidth } : null;
    return { color: color || fill, width: zoom.lineWidth, fill };
  }

  /** All that an organism's tile depends on, as one number: its look, its color and its compass. */
  private codeAt(site: number): number {
    const { looks, compasses } = this;
    let look = 0;
    while (look < looks.length - 1 && !has(looks[look], site)) look++;
    const color = this.colors[look];
    if (this.coloring.simplified) look = 0;
    else if (LOOKS[look] === 'newborn' && has(this.picture.members, site)) look = JOINING;
    return (
      look |
      ((typeof color === 'number' ? color : color(site)) << 3) |
      ((compasses ? compasses[site] + 1 : 0) << 8)
    );
  }

  private tile(key: number, code: number, width: number, height: number): Figure {
    const appearance: Appearance = {
      look: APPEARANCES[code & 7],
      color: ORGANISM_COLORS[(code >> 3) & 31],
      compass: code >> 8 ? (code >> 8) - 1 : undefined,
    };
    return this.zoom.figure(key, () => organism(this.zoom, appearance, width, height));
  }
}
