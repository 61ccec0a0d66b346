/** The glow behind a fever, and the wake that a moving body leaves. One pixel a site, to be scaled smoothly. */
import { DX, DY } from '../../systems/world/compass.ts';
import { forEachSite, numberAt, type Plane } from '../../systems/world/planes.ts';
import { countSites, pointIn, type Picture } from '../run/picture.ts';
import { clamp, type Position } from './camera.ts';
import { INKS } from './palette.ts';
import { reachAt, type Motion } from './pen.ts';
import type { Raster } from './raster.ts';

/** The haze costs time for every site, and on a larger field it would be too small to see. */
const LARGEST_FIELD = 256;
/** The haze fades out between these numbers of infected organisms: a crowd would only be fogged. */
const CROWD = { begins: 300, full: 1400 };
const GLOW = { radius: 4, light: 0.085 };
const WAKE = { radius: 1.6, light: 0.15, steps: 8 };
const MOST_OPAQUE = 0.42;

export class Haze {
  /** For each recent Step, latest first, the sites that movers came from. */
  private wake: Position[][] = [];
  private generation = -1;
  private strength = 0;
  private light = new Float32Array();

  get visible(): boolean {
    return this.strength > 0;
  }

  follow(picture: Picture, generation: number): void {
    const { infected, justIll } = picture.looks;
    const feverish = picture.size > LARGEST_FIELD ? Infinity : countSites(infected) + countSites(justIll);
    this.strength = clamp((CROWD.full - feverish) / (CROWD.full - CROWD.begins), 0, 1);
    const origins = this.visible ? originsIn(picture) : [];
    if (generation === this.generation + 1) this.wake = [origins, ...this.wake].slice(0, WAKE.steps);
    // After a jump in time, or an edit that took the evidence away, the older wake is no longer true.
    else if (generation !== this.generation || origins.length === 0) this.wake = [origins];
    this.generation = generation;
  }

  /** The raster is as large as the field. */
  paint({ pixels }: Raster, picture: Picture, motion: Motion): void {
    if (this.light.length !== pixels.length) this.light = new Float32Array(pixels.length);
    this.light.fill(0);
    this.addGlow(picture, picture.looks.infected, motion, GLOW.light);
    // It dies away as the body comes to a halt, and leaves it exposed.
    this.addGlow(picture, picture.looks.justIll, motion, GLOW.light * -motion.arrived);
    this.wake.forEach((origins, steps) => {
      const left = 1 - (steps + 1 + motion.arrived) / WAKE.steps;
      for (const origin of origins) this.shine(picture, origin, WAKE.radius, WAKE.light * left ** 2);
    });
    const most = 255 * MOST_OPAQUE * this.strength;
    this.light.forEach((light, at) => {
      pixels[at] = (((most * light) / (light + MOST_OPAQUE)) << 24) | (INKS.cyan & 0xffffff);
    });
  }

  private addGlow(picture: Picture, sites: Plane, motion: Motion, light: number): void {
    forEachSite(sites, (site) => {
      const [x, y] = pointIn(picture, site);
      const reach = reachAt(picture, motion, site);
      const direction = numberAt(picture.lastDirections, site);
      this.shine(picture, [x + reach * DX[direction], y + reach * DY[direction]], GLOW.radius, light);
    });
  }

  private shine({ size, wraps }: Picture, [fromX, fromY]: Position, radius: number, light: number): void {
    for (let y = Math.ceil(fromY - radius); y <= fromY + radius; y++) {
      for (let x = Math.ceil(fromX - radius); x <= fromX + radius; x++) {
        const nearness = 1 - ((x - fromX) ** 2 + (y - fromY) ** 2) / radius ** 2;
        if (nearness <= 0 || (!wraps && (x < 0 || y < 0 || x >= size || y >= size))) continue;
        this.light[((y + 2 * size) % size) * size + ((x + 2 * size) % size)] += light * nearness ** 3;
      }
    }
  }
}

function originsIn(picture: Picture): Position[] {
  const origins: Position[] = [];
  forEachSite(picture.arrived, (site) => {
    const [x, y] = pointIn(picture, site);
    const direction = numberAt(picture.lastDirections, site);
    origins.push([x - DX[direction], y - DY[direction]]);
  });
  return origins;
}
