import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  createWorld,
  DEFAULT_RULES,
  countSites,
  has,
  DX,
  DY,
  listOrganisms,
  step,
  type Point,
  type Setup,
  type World,
} from '../../systems/index.ts';
import { parseScenario, setupOfScenario } from '../../src/formats/scenario.ts';
import { DEFAULT_VIEW } from '../../src/formats/view.ts';
import { drawField } from '../../src/render/field.ts';
import { COLORS, HEADING_COLORS } from '../../src/render/palette.ts';
import { Raster } from '../../src/render/raster.ts';
import { paintPicture, type Pixels } from '../../src/render/still.ts';
import { paintThumbnail } from '../../src/render/thumbnail.ts';
import { Zoom } from '../../src/render/zoom.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { siteIn } from '../../src/session/picture.ts';
import { board } from '../support/board.ts';

const LETTERS = {
  [COLORS.field]: '.',
  [COLORS.lime]: 'l',
  [COLORS.cyan]: 'c',
  [COLORS.amber]: 'a',
  [COLORS.cream]: 'n',
  [COLORS.pink]: 'k',
  [COLORS.pale]: '+',
  [COLORS.coral]: 'x',
} as Record<string, string>;

function colorAt({ data, width }: Pixels, x: number, y: number) {
  const at = 4 * (y * width + x);
  return `#${Buffer.from(data.subarray(at, at + 3)).toString('hex')}`;
}

function letterAt(pixels: Pixels, x: number, y: number) {
  const at = 4 * (y * pixels.width + x);
  return LETTERS[colorAt(pixels, x, y)] ?? (Math.max(...pixels.data.subarray(at, at + 3)) < 100 ? '.' : '?');
}

/** One letter a pixel. The faint light of a glow counts as the field, and `?` is any other blend. */
function spelled(pixels: Pixels) {
  const along = Array.from({ length: pixels.width }, (_, at) => at);
  return along.map((y) => along.map((x) => letterAt(pixels, x, y)).join(''));
}

function stepped(world: World) {
  step(world);
  return world;
}

/** Without arrowheads, which would cover much of so small a board. */
function painted(world: World, scale = 3, view = {}, selected: Point | null = null) {
  const picture = takePicture(world, selected);
  picture.proposing.fill(0);
  return paintPicture(picture, { ...DEFAULT_VIEW, ...view }, scale);
}

const spritesOf = (world: World, scale: number, selected: Point | null = null) =>
  drawField(takePicture(world, selected), {
    ...DEFAULT_VIEW,
    zoom: Zoom.of(scale),
    area: [0, 0, world.field.size, world.field.size],
    live: true,
  });

function jam(size: number) {
  const opening = { size, compassSeed: 1, soup: { worldSeed: 1, density: 0.3 } };
  const world = createWorld({ opening, edges: 'torus', rules: DEFAULT_RULES });
  while (world.generation < 60) step(world);
  return world;
}

it('does not cross the way of a selected body with an obstacle that has since died', () => {
  const world = stepped(board('E*3 o~ .', { life: 'B/S' }));
  const middleOfTarget = (selected) => colorAt(painted(world, 20, {}, selected), 30, 10);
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

  it('are one at a time: cyan round the selected body in place of the pale, with its targets dashed', () => {
    const world = stepped(board('. . . . .\n. . . . .\nE* . . . .'));
    const above = (selected: Point | null) =>
      spelled(painted(world, 20, {}, selected))
        .slice(30, 40)
        .map((row) => row[30])
        .join('');
    expect(above(null)).toBe('........++');
    expect(above([1, 2])).toBe('.....ccc..');
    const alongTarget = spelled(painted(world, 20, {}, [1, 2]))[39].slice(47, 60);
    expect(alongTarget).toMatch(/^\.{5,}\?{4,}$/);
  });
});

describe('an arrowhead', () => {
  const middleOf = (pixels: Pixels, letter: string) => {
    const found = spelled(pixels).flatMap((row, y) =>
      row.split('').flatMap((one, x) => (one === letter ? [[x, y]] : [])),
    );
    return found.length === 0
      ? null
      : [0, 1].map((axis) => found.reduce((sum, at) => sum + at[axis] + 0.5, 0) / found.length);
  };
  const blank = '. . . . . . . . . . . .\n'.repeat(5);
  const block = (token: string) => `${blank}. . . . . ${token} ${token}\n. . . . . ${token} ${token}`;

  it.each([3, 10, 40])('stands ahead of its body at %i pixels a site, whichever way that goes', (scale) => {
    const ways = ['NW', 'N', 'NE', 'E', 'SE', 'S', 'SW', 'W'].map((name) =>
      middleOf(paintPicture(takePicture(board(block(`${name}*`))), DEFAULT_VIEW, scale), '+')!.map((at) =>
        Math.abs(at / scale - 6) < 0.5 ? 0 : Math.sign(at / scale - 6),
      ),
    );
    expect(ways).toEqual(DX.map((dx, heading) => [dx, DY[heading]]));
  });

  it('is coral before a body that will be blocked, and missing from one that rests', () => {
    const colors = (text: string) =>
      ['+', 'x'].map(
        (letter) => middleOf(paintPicture(takePicture(board(text)), DEFAULT_VIEW, 20), letter) !== null,
      );
    expect(colors('. . . .\n. E* o~ .')).toEqual([false, true]);
    expect(colors('. . . .\n. E* W* .')).toEqual([false, false]);
  });
});

describe('in a jam', () => {
  it('a selection dims all but its own body', () => {
    const world = jam(48);
    const { x, y } = listOrganisms(world).find(({ infection }) => infection > 1)!;
    const brightCyan = (selected: Point | null) => {
      const pixels = painted(world, 6, {}, selected);
      return listOrganisms(world).filter(
        (one) => colorAt(pixels, 6 * one.x + 3, 6 * one.y + 3) === COLORS.cyan,
      );
    };
    const { selectedBody, ...picture } = takePicture(world, [x, y]);
    const ill = selectedBody!.members.map((bits, word) => bits & picture.looks.infected[word]);
    const isIll = (one: { x: number; y: number }) =>
      has(ill, siteIn({ ...picture, selectedBody }, one.x, one.y));
    expect(brightCyan([x, y]).filter(isIll)).toHaveLength(countSites(ill));
    expect(brightCyan(null).length).toBeGreaterThan(1.5 * brightCyan([x, y]).length);
  });

  it('those who stand still are one small texture, however large the screen', () => {
    const sprites = spritesOf(jam(160), 11);
    expect(sprites.length).toBeLessThan(400);
    expect(sprites[0].stretch).toEqual([160 * 11, 160 * 11]);
    expect(sprites[0].motif.raster!.width).toBe(160 * 4);
  });
});

describe('fills', () => {
  it('keep a cyan core when a fever has just ended, and are hollow after that', () => {
    const world = stepped(board('. . . .\n. E*1 W*1 .', { break: 2 }));
    expect(spelled(painted(world))[4]).toBe('...acaaca...');
    expect(spelled(painted(stepped(world)))[4]).toBe('...a.aa.a...');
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

it('a moving body is one motif, which it keeps from Step to Step', () => {
  const world = stepped(board('. . . . . . . .\n. SE*9 SE*9\n. SE*9'));
  const bodyOf = () => spritesOf(world, 9.4).filter(({ motif }) => motif.sprites);
  const [before, ...others] = bodyOf();
  step(world);
  expect(others).toEqual([]);
  expect(before.move).toEqual({ outcome: 'arrived', direction: 4 });
  expect(bodyOf()[0].motif).toBe(before.motif);
});

it('a newborn that joins a body has a pink rim, and one that does not has none', () => {
  const rimAndCore = (text: string) => {
    const row = spelled(painted(stepped(board(text, { life: 'B3/S23', threshold: null })), 11))[5];
    return row[12] + row[16];
  };
  expect(rimAndCore('. . . .\nE*9 E*9 E*9 .')).toBe('kn');
  expect(rimAndCore('. . . .\no o o .')).toBe('nn');
});

it('a compass has its dot on the side that it turns to, on a phone’s puzzle board', () => {
  const sides = (sense: number) => {
    const opening = {
      size: 3,
      compassSeed: 1,
      organisms: [{ x: 0, y: 0, heading: 1, sense, turn: 0, infection: 0, break: 0 }],
    };
    const world = createWorld({ opening, edges: 'bounded', rules: DEFAULT_RULES } as Setup);
    const row = spelled(paintPicture(takePicture(world), DEFAULT_VIEW, 14 * 3, 3))[26];
    return [row.slice(8, 14), row.slice(28, 34)];
  };
  expect(sides(1)).toEqual(['llllll', '......']);
  expect(sides(-1)).toEqual(['......', 'llllll']);
});

it('a lone organism on the largest field still shows in a thumbnail', () => {
  const opening = { size: 1024, compassSeed: 1, cells: [[512, 512] as const] };
  const pixels = painted(createWorld({ opening, edges: 'torus', rules: DEFAULT_RULES }), 1 / 8);
  expect(pixels.width).toBe(128);
  expect(pixels.data[4 * (64 * 128 + 64) + 1]).toBeGreaterThan(100);
  const enlarged = paintThumbnail(
    takePicture(createWorld({ opening, edges: 'torus', rules: DEFAULT_RULES })),
    128,
  );
  expect(spelled(enlarged).join('').replaceAll('.', '')).toBe('llll');
});

it('the palette agrees with the page’s tokens', () => {
  const tokens = readFileSync('src/ui/widgets/styles/base.css', 'utf8');
  for (const name of ['lime', 'cyan', 'amber', 'cream', 'coral', 'gold', 'field'] as const) {
    expect(tokens).toContain(`--${name}: ${COLORS[name]};`);
  }
});

describe('on the stage', () => {
  const sailing = (sites: Point[]) => {
    const organisms = sites.map(([x, y]) => ({ x, y, heading: 3, infection: 99 }));
    const rules = { life: 'B/S012345678', interval: 0 };
    return createWorld(setupOfScenario(parseScenario({ size: 40, rules, organisms })));
  };

  it('a large body is a few pieces, with the same pixels as in a motif', () => {
    const world = stepped(sailing(Array.from({ length: 30 }, (_, at) => [4 + at, 4 + at])));
    const sprites = spritesOf(world, 23);
    const { data } = new Raster([0, 0, 920, 920], COLORS.field).drawSprites(sprites);
    const whole = paintPicture(takePicture(world), DEFAULT_VIEW, 23).data;
    expect(sprites.filter(({ move }) => move).length).toBeLessThan(30);
    expect(data.some((value, at) => Math.abs(value - whole[at]) > 2)).toBe(false);
  });

  it('a crowd with few who stand has no ground on a large screen, and loses none of them', () => {
    const sites = Array.from({ length: 1200 }, (_, at) => ({ x: at % 40, y: Math.floor(at / 40) }));
    const organisms = [
      ...sites.map((site) => ({ ...site, heading: 3, infection: 99 })),
      { x: 70, y: 70, heading: 1 },
    ];
    const rules = { life: 'B/S012345678', interval: 0 };
    const world = stepped(createWorld(setupOfScenario(parseScenario({ size: 80, rules, organisms }))));
    const sprites = spritesOf(world, 20);
    expect(sprites.some(({ motif }) => motif.raster?.ground)).toBe(false);
    expect(colorAt(new Raster([1403, 1403, 1, 1], COLORS.field).drawSprites(sprites), 0, 0)).toBe(
      COLORS.lime,
    );
  });

  it('a body keeps its motif as it crosses the seam', () => {
    const world = sailing(Array.from({ length: 8 }, (_, at) => [28 + at, 9]));
    const motifs = Array.from({ length: 12 }, () => spritesOf(stepped(world), 10))
      .flat()
      .filter(({ motif }) => motif.sprites)
      .map(({ motif }) => motif);
    expect(motifs.length).toBeGreaterThan(12);
    expect(new Set(motifs).size).toBe(1);
  });
});
