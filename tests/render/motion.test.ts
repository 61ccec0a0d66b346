import { describe, expect, it } from 'vitest';
import { step, type World } from '../../systems/index.ts';
import { AT_REST, Glide } from '../../src/render/glide.ts';
import { Outbreaks } from '../../src/render/outbreaks.ts';
import { COLORS } from '../../src/render/palette.ts';
import { Zoom } from '../../src/render/zoom.ts';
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

describe('an outbreak', () => {
  const SCALE = 10;
  /** Only the knot at the west end of the line is crowded. */
  const line = () =>
    board(`${'. '.repeat(12)}\n. E E\n. E E E E E E E`, { life: 'B/S012345678', threshold: 3, duration: 9 });

  function watch(world: World, cssScale = SCALE, speed = 6) {
    const outbreaks = new Outbreaks();
    const follow = (now: number) => {
      const { generation, field } = world;
      outbreaks.follow(
        { generation, size: field.size, picture: takePicture(world), playing: true, speed },
        cssScale,
        now,
      );
    };
    follow(0);
    return {
      follow,
      stepAt: (now: number) => (step(world), follow(now)),
      /** The columns that hold a tile of a color. */
      columns: (color: string, now: number) =>
        [
          ...new Set(
            outbreaks
              .draw(Zoom.of(SCALE), [0, 0, world.field.size, world.field.size], now)
              .filter(({ motif }) => motif.shapes![0].color === color)
              .map(({ x }) => x / SCALE),
          ),
        ].sort((a, b) => a - b),
      isOver: (now: number) => outbreaks.draw(Zoom.of(SCALE), [0, 0, 99, 99], now).length === 0,
    };
  }

  it('spreads from the crowded members along the cluster, moves on with the body, and ends', () => {
    const { stepAt, columns, isOver } = watch(line());
    stepAt(0);
    expect(columns(COLORS.white, 40)).toEqual([2, 3, 4]);
    expect(columns(COLORS.lime, 40)).toEqual([5, 6, 7, 8]);
    stepAt(160);
    expect(columns(COLORS.lime, 160)).toEqual([8, 9]);
    expect(columns(COLORS.lime, 300)).toEqual([]);
    expect([isOver(300), isOver(700)]).toEqual([false, true]);
  });

  it('starts at the touch of a carrier', () => {
    const { stepAt, columns } = watch(
      board('. . . . . .\nS S S S*9', { life: 'B/S012345678', threshold: null }),
    );
    stepAt(0);
    expect([columns(COLORS.lime, 40), columns(COLORS.white, 40)]).toEqual([[0, 1], [2]]);
  });

  it('is left out in fast play, and dropped by a jump in time', () => {
    const fast = watch(line(), SCALE, 60);
    fast.stepAt(0);
    expect(fast.isOver(40)).toBe(true);
    const world = line();
    const jumping = watch(world);
    jumping.stepAt(0);
    step(world);
    jumping.stepAt(20);
    expect(jumping.isOver(40)).toBe(true);
  });

  it('flashes a large area at most three times a second', () => {
    const flashesAt = (cssScale: number) => {
      const world = board('. . . .\n. E W\n. E W', { life: 'B/S3', threshold: 3, duration: 1, break: 1 });
      const { stepAt, columns } = watch(world, cssScale, 20);
      const starts = Array.from(
        { length: 20 },
        (_, at) => (stepAt(50 * at), columns(COLORS.lime, 50 * at).length > 0),
      );
      return starts.filter(Boolean).length;
    };
    expect([flashesAt(10), flashesAt(100)]).toEqual([10, 3]);
  });
});
