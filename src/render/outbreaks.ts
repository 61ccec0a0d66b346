/** A cluster falls ill in one Step. This spreads that over a moment, from where the fever began. */
import { DX, DY, has, HEADINGS, numberAt, type Point, type Rectangle } from '../../systems/index.ts';
import { pointIn, siteIn, type Picture } from '../session/picture.ts';
import type { Position } from './camera.ts';
import { copiesIn } from './copies.ts';
import type { Motif, Sprite } from './drawing.ts';
import { organism, ring } from './motifs.ts';
import { isPlayedOut, type ShownFrame } from './glide.ts';
import { moveAt } from './organisms.ts';
import { COLORS } from './palette.ts';
import { DETAIL_FROM, type Zoom } from './zoom.ts';

/** In milliseconds. */
const WAVE = { delay: 30, eachSite: 60, longest: 480, flash: 260 };
const RIPPLE = { duration: 620, most: 12, apart: 7, widestCssPixels: 90, sizes: 20 };
/** When zoomed far out, an outbreak of more patients than this shows only its ripples. */
const MOST_FROM_AFAR = 100;
/** A flash this large, in CSS pixels, comes at most three times a second. It is half of what WCAG allows. */
const LARGE_FLASH = 10_000;
const MILLISECONDS_BETWEEN_LARGE_FLASHES = 340;

/** A new patient, which keeps its old color until the wave reaches it. */
interface Patient {
  readonly site: number;
  readonly reachedAt: number;
}

interface Ripple {
  readonly sources: Point[];
  readonly startedAt: number;
}

export class Outbreaks {
  private last: ShownFrame | null = null;
  private patients: Patient[] = [];
  private ripples: Ripple[] = [];
  private flashedAt = -Infinity;

  /** `cssScale` is in CSS pixels a site. */
  follow(frame: ShownFrame, cssScale: number, now: number): void {
    const { last } = this;
    const { picture } = frame;
    this.last = frame;
    // An edit takes the last Step's outbreak out of the picture, and may take its patients away.
    const edited =
      frame.generation === last?.generation &&
      picture.alive.some((bits, word) => bits !== last.picture.alive[word]);
    if (frame.generation === last?.generation && !edited) return;
    if (!isPlayedOut(last, frame)) return void ([this.patients, this.ripples] = [[], []]);

    const { sites, distances } = picture.outbreak;
    const isLarge = sites.length * cssScale ** 2 > LARGE_FLASH;
    if (!isLarge || now - this.flashedAt >= MILLISECONDS_BETWEEN_LARGE_FLASHES) {
      if (isLarge) this.flashedAt = now;
      const pace = Math.min(WAVE.eachSite, WAVE.longest / (distances.at(-1) ?? 1));
      const shown = cssScale >= DETAIL_FROM.fine || sites.length <= MOST_FROM_AFAR ? sites : [];
      shown.forEach((site, at) =>
        this.patients.push({ site, reachedAt: now + WAVE.delay + pace * distances[at] }),
      );
      this.ripples.push(...ripplesFrom(picture, now));
    }
    this.patients = this.patients
      .map(({ site, reachedAt }) => ({ site: siteAfterStep(picture, site), reachedAt }))
      .filter(({ site, reachedAt }) => now < reachedAt + WAVE.flash && has(picture.alive, site));
    this.ripples = this.ripples.filter(({ startedAt }) => now < startedAt + RIPPLE.duration);
  }

  /** The sprites of the outbreaks under way. It is empty once all have run their course. */
  draw(zoom: Zoom, area: Rectangle, now: number): Sprite[] {
    const picture = this.last?.picture;
    if (!picture) return [];
    const side = Math.ceil(zoom.scale);
    const tile = (color: string): Motif =>
      zoom.motif(`patient ${color}`, () => organism(zoom, { look: 'ordinary', color }, side, side));
    const [healthy, flash] = [tile(COLORS.lime), tile(COLORS.white)];
    const patients = this.patients.flatMap(({ site, reachedAt }) => {
      const alpha = Math.min(1, 1 - (now - reachedAt) / WAVE.flash);
      const copies = alpha > 0 ? copiesIn(picture, area, pointIn(picture, site)) : [];
      return copies.map((at) =>
        zoom.place(now < reachedAt ? healthy : flash, at, { alpha, move: moveAt(picture, site) }),
      );
    });
    const ripples = this.ripples.flatMap(({ sources, startedAt }) => {
      const time = Math.max(0, now - startedAt) / RIPPLE.duration;
      if (time >= 1) return [];
      const widest = Math.min(
        (3.5 + Math.sqrt(sources.length)) * zoom.scale,
        RIPPLE.widestCssPixels * zoom.pixelRatio,
      );
      // A ripple grows through a few fixed sizes, so that each is painted only once.
      const step = Math.max(1, Math.round((4 * zoom.scale) / RIPPLE.sizes));
      const radius = step * Math.ceil((widest * (1 - 0.8 * (1 - time) ** 2)) / step);
      const motif = ring(zoom, radius, 1.5 * zoom.pixelRatio, COLORS.cyan);
      return copiesIn(picture, area, middleOf(sources)).map((at) =>
        zoom.place(motif, at, { alpha: (1 - time) ** 1.5 }),
      );
    });
    return [...ripples, ...patients];
  }
}

/** One ripple for each group of sources that touch. */
function ripplesFrom(picture: Picture, startedAt: number): Ripple[] {
  const { sites, distances } = picture.outbreak;
  const ripples: Ripple[] = [];
  for (let at = 0; distances[at] === 0 && ripples.length <= RIPPLE.most; at++) {
    const [x, y] = pointIn(picture, sites[at]);
    const near = ripples.find(
      ({ sources: [first] }) => Math.hypot(first[0] - x, first[1] - y) < RIPPLE.apart,
    );
    if (near) near.sources.push([x, y]);
    else ripples.push({ sources: [[x, y]], startedAt });
  }
  return ripples.length <= RIPPLE.most ? ripples : [];
}

function middleOf(points: readonly Point[]): Position {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0) + 0.5, mean(1) + 0.5];
}

function siteAfterStep(picture: Picture, site: number): number {
  const { size, arrived, lastDirections } = picture;
  const [x, y] = pointIn(picture, site);
  for (let heading = 0; heading < HEADINGS; heading++) {
    const to = siteIn(picture, (x + DX[heading] + size) % size, (y + DY[heading] + size) % size);
    if (has(arrived, to) && numberAt(lastDirections, to) === heading) return to;
  }
  return site;
}
