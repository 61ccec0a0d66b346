import { describe, expect, it } from 'vitest';
import { createWorld, DEFAULT_RULES, step } from '../../systems/index.ts';
import { Glide } from '../../src/render/glide.ts';
import { Haze } from '../../src/render/haze.ts';
import { AT_REST } from '../../src/render/pen.ts';
import { Raster } from '../../src/render/raster.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { board } from '../support/board.ts';

const SIZE = 24;
const sailor = () => board(`${'. '.repeat(SIZE)}\n. . E*99`);

describe('a glide', () => {
  function after(generation: number, pace: { playing: boolean; speed: number }) {
    const world = sailor();
    const glide = new Glide();
    glide.follow({ generation: 5, size: SIZE, picture: takePicture(world), ...pace }, 0);
    step(world);
    glide.follow({ generation, size: SIZE, picture: takePicture(world), ...pace }, 1000);
    return glide;
  }

  it('fills the time between Steps at a steady pace, and then rests', () => {
    const glide = after(6, { playing: true, speed: 5 });
    expect([1000, 1050, 1100].map((now) => glide.motionAt(now).arrived)).toEqual([-1, -0.75, -0.5]);
    expect(glide.motionAt(1200)).toBe(AT_REST);
  });

  it('plays out a single Step whatever the speed is set to', () => {
    expect(after(6, { playing: false, speed: Infinity }).motionAt(1100).arrived).toBeLessThan(0);
  });

  it('is left out at high speed, in a rewind and in a jump', () => {
    expect(after(6, { playing: true, speed: 60 }).motionAt(1001)).toBe(AT_REST);
    expect(after(4, { playing: false, speed: 5 }).motionAt(1001)).toBe(AT_REST);
    expect(after(9, { playing: false, speed: 5 }).motionAt(1001)).toBe(AT_REST);
  });
});

describe('the haze', () => {
  it('trails behind a body, and forgets the trail after a jump in time', () => {
    const [world, haze, raster] = [sailor(), new Haze(), new Raster(SIZE, SIZE)];
    const opacityAt = (x: number) => {
      haze.paint(raster, takePicture(world), AT_REST);
      return raster.pixels[SIZE + x] >>> 24;
    };
    for (let steps = 0; steps < 10; steps++) {
      step(world);
      haze.follow(takePicture(world), world.generation);
    }
    expect(opacityAt(12 - 6)).toBeGreaterThan(0);
    expect(opacityAt(12 + 6)).toBe(0);
    haze.follow(takePicture(world), 500);
    expect(opacityAt(12 - 6)).toBe(0);
  });

  it('is off in a crowd', () => {
    const opening = { size: 120, compassSeed: 1, soup: { worldSeed: 1, density: 0.4 } };
    const world = createWorld({ opening, edges: 'torus', rules: DEFAULT_RULES });
    const haze = new Haze();
    step(world);
    haze.follow(takePicture(world), 1);
    expect(haze.visible).toBe(false);
  });
});
