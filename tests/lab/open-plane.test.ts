import { expect, test } from 'vitest';
import { listOrganisms, step } from '../../systems/index.ts';
import { OpenPlane } from '../../src/lab/identify/open-plane.ts';
import { takeSpecimen } from '../../src/lab/identify/specimen.ts';
import { played, shape } from './support.ts';

const R_PENTOMINO = '.oo/oo./.o.';
const bySite = (a: { x: number; y: number }, b: { x: number; y: number }) => a.y - b.y || a.x - b.x;
// Shared, to show that a plane keeps nothing of the specimen before.
const plane = new OpenPlane();

test.each([1, 3, 4])(
  'a moving, growing window plays births and fever as a large field does: seed %i',
  (compassSeed) => {
    const cells = shape(R_PENTOMINO, 150, 150).map(({ x, y }) => [x, y]);
    const rules = { duration: 3 + compassSeed, break: compassSeed };
    const world = played({ size: 300, edges: 'bounded', rules, compassSeed, cells, script: [{ step: 6 }] });
    plane.begin(takeSpecimen(world));
    while (plane.generation < 140) {
      plane.step();
      step(world);
    }
    expect(plane.pose.width).toBeGreaterThan(30);
    expect(plane.organisms()).toEqual(listOrganisms(world));
  },
);

test('a window that leaves sites and comes back finds their streams where it left them', () => {
  // The blinker draws all the time, while the orbiter drags the window to and fro.
  const organisms = [...shape('oo/oo', 200, 200), ...shape('ooo', 180, 200)];
  const world = played({ size: 400, rules: { interval: 40 }, organisms });
  plane.begin(takeSpecimen(world));
  while (plane.generation < 700) {
    plane.step();
    step(world);
  }
  expect(plane.organisms()).toEqual(listOrganisms(world));
});

test('a pattern across the seam draws from the streams that it has on the torus', () => {
  const world = played({
    size: 200,
    organisms: shape(R_PENTOMINO, 199, 199, {}, 200),
    script: [{ step: 1 }],
  });
  plane.begin(takeSpecimen(world));
  while (plane.generation < 70) {
    plane.step();
    step(world);
  }
  const wrapped = plane
    .organisms()
    .map((one) => ({ ...one, x: (one.x + 200) % 200, y: (one.y + 200) % 200 }));
  expect(wrapped.length).toBeGreaterThan(50);
  expect(wrapped.sort(bySite)).toEqual(listOrganisms(world));
});
