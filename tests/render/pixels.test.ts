import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createWorld, DEFAULT_RULES, step, type World } from '../../systems/index.ts';
import { DEFAULT_VIEW } from '../../src/formats/view.ts';
import { paintCells } from '../../src/render/cells.ts';
import { COLORS, HEADING_COLORS } from '../../src/render/palette.ts';
import { paintPicture, type Pixels } from '../../src/render/pixels.ts';
import { Raster } from '../../src/render/raster.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { board } from '../support/board.ts';

const LETTERS = {
  [COLORS.field]: '.',
  [COLORS.lime]: 'l',
  [COLORS.cyan]: 'c',
  [COLORS.amber]: 'a',
  [COLORS.cream]: 'n',
  [COLORS.pale]: '+',
  [COLORS.coral]: 'x',
} as Record<string, string>;

function colorAt({ data, width }: Pixels, x: number, y: number) {
  const at = 4 * (y * width + x);
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}

/** One letter a pixel; `?` is any blend. */
function spelled(pixels: Pixels) {
  const along = Array.from({ length: pixels.width }, (_, at) => at);
  return along.map((y) => along.map((x) => LETTERS[colorAt(pixels, x, y)] ?? '?').join(''));
}

function stepped(world: World) {
  step(world);
  return world;
}

const painted = (world: World, scale = 3, view = {}) =>
  paintPicture(takePicture(world), { ...DEFAULT_VIEW, ...view }, scale);

it('does not cross the way of a selected body with an obstacle that has since died', () => {
  const world = stepped(board('E*3 o~ .', { life: 'B/S' }));
  const middleOfTarget = (selected) =>
    colorAt(paintPicture(takePicture(world, selected), DEFAULT_VIEW, 20), 30, 10);
  expect(middleOfTarget(null)).toBe(COLORS.coral);
  expect(middleOfTarget([0, 0])).not.toBe(COLORS.coral);
});

describe('outlines', () => {
  it('go round a body that has moved, and not round each of its cells', () => {
    expect(spelled(painted(stepped(board('. . . .\nE* E* . .')))).slice(1, 8)).toEqual([
      '............',
      '..++++++++..',
      '..+cccccc+..',
      '..+cccccc+..',
      '..+cccccc+..',
      '..++++++++..',
      '............',
    ]);
  });

  it('stay open where a body crosses the seam', () => {
    const world = stepped(board('. . . .\n. . E* E*', { edges: 'torus' }));
    expect(spelled(painted(world)).slice(2, 4)).toEqual(['++++....++++', 'ccc+....+ccc']);
  });

  it('are coral round a blocked body, with a coral mark on what stopped it', () => {
    expect(spelled(painted(stepped(board('. . . .\n. E* o~ .')))).slice(2, 7)).toEqual([
      '..xxxxx.....',
      '..xcccaaa...',
      '..xcccaxa...',
      '..xcccaaa...',
      '..xxxxx.....',
    ]);
  });

  it('are left off a body that rests', () => {
    expect(spelled(painted(stepped(board('. . . .\n. E* W* .')))).join('')).toMatch(/^[.c]+$/);
  });

  it('are left off where sites are too small', () => {
    expect(spelled(painted(stepped(board('. . . .\nE* E* . .')), 2)).join('')).toMatch(/^[.c]+$/);
  });

  it('show the selected body in cyan and its targets dashed', () => {
    const picture = takePicture(board('. . . . .\n. . . . .\n. E* . . .'), [1, 2]);
    const rows = spelled(paintPicture(picture, DEFAULT_VIEW, 6));
    expect(rows[9]).toBe('...cccccccccccc...............');
    expect(
      rows
        .slice(12, 18)
        .map((row) => row[18])
        .join(''),
    ).toBe('++..++');
  });
});

describe('fills', () => {
  it('keep a cyan core when a fever has just ended, and are hollow after that', () => {
    const world = stepped(board('. . . .\n. E*1 W*1 .', { break: 2 }));
    expect(spelled(painted(world))[4]).toBe('...acaaca...');
    expect(spelled(painted(stepped(world)))[4]).toBe('...a?aa?a...');
  });

  it('show a fever of one Step even at one pixel a site', () => {
    expect(spelled(painted(stepped(board('E*1 W*1')), 1))[0]).toMatch(/ac|ca/);
  });

  it('are cream for the newborn and lime for the rest', () => {
    const blinker = board('. . .\no o o\n. . .', { life: 'B3/S23' });
    expect(spelled(painted(stepped(blinker), 1))).toEqual(['.n.', '.l.', '.n.']);
  });

  it('show only alive or dead in Simplified Color', () => {
    const world = stepped(board('. . . .\n. E* o~ .\n. . . .\nE* . . .'));
    expect(spelled(painted(world, 3, { simplified: true })).join('')).toMatch(/^[.l]+$/);
  });

  it('follow the heading, or the body, when asked to', () => {
    const world = board('NW* N* . S*\n. . . .\no . . .');
    const byHeading = painted(world, 1, { colors: 'heading' });
    expect([0, 1, 3].map((x) => colorAt(byHeading, x, 0))).toEqual([0, 1, 5].map((at) => HEADING_COLORS[at]));
    const byBody = painted(world, 1, { colors: 'body' });
    expect(colorAt(byBody, 0, 0)).toBe(colorAt(byBody, 1, 0));
    expect(colorAt(byBody, 0, 0)).not.toBe(colorAt(byBody, 3, 0));
    expect(colorAt(byBody, 0, 2)).toBe(COLORS.gray);
  });

  it('differ in shape from close up, whatever their hue', () => {
    const looks = [board('o'), board('o*'), board('o~'), stepped(board('.', { life: 'B0/S' }))];
    const silhouettes = looks.map((world) =>
      spelled(painted(world, 12))
        .slice(0, 12)
        .map((row) => row.slice(0, 12).replace(/[lcan]/g, '#'))
        .join(),
    );
    expect(new Set(silhouettes).size).toBe(4);
  });
});

it('a body in mid-glide is the same piece, moved by whole pixels', () => {
  const picture = takePicture(stepped(board('. . . . .\n. SE* SE* . .\n. SE* . . .')));
  const at = (arrived: number) => {
    const raster = new Raster(22, 22);
    paintCells(
      raster,
      picture,
      { left: 0, top: 0, scale: 4.4 },
      { ...DEFAULT_VIEW, motion: { arrived, blocked: 0 } },
    );
    return raster.pixels;
  };
  const twoPixelsBack = 2 * 22 + 2;
  expect(at(-0.5).slice(0, -twoPixelsBack)).toEqual(at(0).slice(twoPixelsBack));
});

it('a lone organism on the largest field still shows in a thumbnail', () => {
  const opening = { size: 1024, compassSeed: 1, cells: [[512, 512] as const] };
  const pixels = painted(createWorld({ opening, edges: 'torus', rules: DEFAULT_RULES }), 1 / 8);
  expect(pixels.width).toBe(128);
  expect(pixels.data[4 * (64 * 128 + 64) + 1]).toBeGreaterThan(100);
});

it('the palette agrees with the page’s tokens', () => {
  const tokens = readFileSync('src/ui/widgets/styles/base.css', 'utf8');
  for (const name of ['lime', 'cyan', 'amber', 'cream', 'coral', 'gold', 'field'] as const) {
    expect(tokens).toContain(`--${name}: ${COLORS[name]};`);
  }
});
