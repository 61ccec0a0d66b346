/** The glow of a fever and of a break, and the wake of a moving body. One pixel a site, to be scaled smoothly. */
import { countSites, forEachSite, type Plane } from '../../systems/index.ts';
import type { Picture } from '../session/picture.ts';
import { clamp, type Position } from './camera.ts';
import { INKS, mixInks } from './palette.ts';
import { drawnAt, type Motion } from './pen.ts';
import type { Raster } from './raster.ts';

/** The haze costs time for every site, and on a larger field it would be too small to see. */
const LARGEST_FIELD = 256;
/** The haze fades out between these numbers of glowing organisms: a crowd would only be fogged. */
const CROWD = { begins: 600, full: 1800 };
const GLOW = { radius: 5, light: 0.11 };
/** The recovering only smolder, so that the end of a fever reads as a light going out. */
const EMBER = { radius: 3.5, light: 0.07 };
const WAKE = { radius: 1.5, light: 0.26, steps: 10 };
const MOST_OPAQUE = 0.42;

interface Lamp {
  readonly radius: number;
  readonly light: number;
}

export class Haze {
  /** For each recent Step, latest first, the sites that movers came from. */
  private wake: Position[][] = [];
  private generation = -1;
  private strength = 0;
  private cyan = new Float32Array();
  private amber = new Float32Array();

  get visible(): boolean {
    return this.strength > 0;
  }

  follow(picture: Picture, generation: number): void {
    const { infected, justIll, recovering } = picture.looks;
    const glowing =
      picture.size > LARGEST_FIELD
        ? Infinity
        : countSites(infected) + countSites(justIll) + countSites(recovering);
    this.strength = clamp((CROWD.full - glowing) / (CROWD.full - CROWD.begins), 0, 1);
    const origins = this.visible ? originsIn(picture) : [];
    if (generation === this.generation + 1) this.wake = [origins, ...this.wake].slice(0, WAKE.steps);
    // After a jump in time, or an edit that took the evidence away, the older wake is no longer true.
    else if (generation !== this.generation || origins.length === 0) this.wake = [origins];
    this.generation = generation;
  }

  /** The raster is as large as the field. */
  paint({ pixels }: Raster, picture: Picture, motion: Motion): void {
    if (this.cyan.length !== pixels.length) {
      [this.cyan, this.amber] = [new Float32Array(pixels.length), new Float32Array(pixels.length)];
    }
    const [cyan, amber] = [this.cyan.fill(0), this.amber.fill(0)];
    const glow = (light: Float32Array, sites: Plane, lamp: Lamp): void =>
      forEachSite(sites, (site) => shine(light, picture, drawnAt(picture, motion, site), lamp));
    const { infected, justIll, recovering } = picture.looks;
    glow(cyan, infected, GLOW);
    // The last of a fever dies away as the body comes to a halt.
    glow(cyan, justIll, dimmed(GLOW, -motion.arrived));
    glow(amber, justIll, dimmed(EMBER, 1 + motion.arrived));
    glow(amber, recovering, EMBER);
    this.wake.forEach((origins, steps) => {
      const lamp = dimmed(WAKE, (1 - (steps + 1 + motion.arrived) / WAKE.steps) ** 2);
      for (const origin of origins) shine(cyan, picture, origin, lamp);
    });

    const most = 255 * MOST_OPAQUE * this.strength;
    for (let at = 0; at < pixels.length; at++) {
      const light = cyan[at] + amber[at];
      const ink = amber[at] > 0 ? mixInks(INKS.cyan, INKS.amber, amber[at] / light) : INKS.cyan;
      pixels[at] = (((most * light) / (light + MOST_OPAQUE)) << 24) | (ink & 0xffffff);
    }
  }
}

function dimmed({ radius, light }: Lamp, share: number): Lamp {
  return { radius, light: light * share };
}

function shine(light: Float32Array, { size, wraps }: Picture, [fromX, fromY]: Position, lamp: Lamp): void {
  const { radius } = lamp;
  for (let y = Math.ceil(fromY - radius); y <= fromY + radius; y++) {
    for (let x = Math.ceil(fromX - radius); x <= fromX + radius; x++) {
      const nearness = 1 - ((x - fromX) ** 2 + (y - fromY) ** 2) / radius ** 2;
      if (nearness <= 0 || (!wraps && (x < 0 || y < 0 || x >= size || y >= size))) continue;
      const at = ((y + 2 * size) % size) * size + ((x + 2 * size) % size);
      light[at] += lamp.light * nearness * nearness * nearness;
    }
  }
}

function originsIn(picture: Picture): Position[] {
  const origins: Position[] = [];
  forEachSite(picture.arrived, (site) => origins.push(drawnAt(picture, { arrived: -1, blocked: 0 }, site)));
  return origins;
}
