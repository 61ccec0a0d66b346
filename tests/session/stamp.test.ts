import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createWorld,
  DEFAULT_RULES,
  DEFAULT_TRAITS,
  FLIP_ACROSS,
  FLIP_DOWN,
  QUARTER_TURN,
  listOrganisms,
  step,
} from '../../systems/index.ts';
import { parseScenario } from '../../src/formats/scenario.ts';
import {
  cornerUnder,
  editsToPlace,
  orientedStamp,
  stampOfArea,
  stampOfCells,
  type Stamp,
} from '../../src/session/stamp.ts';

const rotated = (stamp: Stamp) => orientedStamp(stamp, QUARTER_TURN);
const flippedAcross = (stamp: Stamp) => orientedStamp(stamp, FLIP_ACROSS);
const flippedDown = (stamp: Stamp) => orientedStamp(stamp, FLIP_DOWN);
const organism = (x: number, y: number, traits = {}) => ({ ...DEFAULT_TRAITS, x, y, ...traits });
const northEast = stampOfArea([10, 20, 3, 2], [organism(10, 20, { heading: 2, infection: 4 })]);

describe('a stamp', () => {
  it('of cells is trimmed to their bounding box', () => {
    expect(
      stampOfCells([
        [5, 7],
        [7, 8],
      ]),
    ).toEqual({
      width: 3,
      height: 2,
      cells: [
        [0, 0],
        [2, 1],
      ],
      organisms: [],
    });
  });

  it('turns its compasses with it, and keeps senses and clocks', () => {
    expect(rotated(northEast)).toMatchObject({
      width: 2,
      height: 3,
      organisms: [{ x: 1, y: 0, heading: 4, sense: 1, infection: 4 }],
    });
  });

  it('mirrors headings and reverses senses when flipped', () => {
    expect(flippedAcross(northEast).organisms).toMatchObject([{ x: 2, y: 0, heading: 0, sense: -1 }]);
    expect(flippedDown(northEast).organisms).toMatchObject([{ x: 0, y: 1, heading: 4, sense: -1 }]);
  });

  it.each([rotated, flippedAcross, flippedDown])(
    'plays out as the same run, turned to match, after %o',
    (change) => {
      const size = 8;
      // Without births, whose compasses belong to the sites and so do not turn.
      const rules = { life: 'B/S123', threshold: 1, duration: 3, break: 1, interval: 2 };
      const played = ({ organisms }: Stamp) => {
        const world = createWorld({ opening: { size, compassSeed: 1, organisms }, edges: 'torus', rules });
        for (let steps = 0; steps < 12; steps++) step(world);
        return stampOfArea([0, 0, size, size], listOrganisms(world));
      };
      const sorted = ({ organisms }: Stamp) => organisms.toSorted((a, b) => a.y - b.y || a.x - b.x);
      const upToSeven = fc.nat(7);
      const anyOrganism = fc
        .record({ x: upToSeven, y: upToSeven, heading: upToSeven, sense: fc.constantFrom(1, -1) })
        .map((traits) => organism(0, 0, traits));
      const fields = fc.uniqueArray(anyOrganism, { selector: ({ x, y }) => y * size + x, minLength: 12 });
      fc.assert(
        fc.property(fields, (organisms) => {
          const stamp = stampOfArea([0, 0, size, size], organisms);
          expect(sorted(played(change(stamp)))).toEqual(sorted(change(played(stamp))));
        }),
        { seed: 1, numRuns: 40 },
      );
    },
  );
});

describe('putting a stamp down', () => {
  const row = stampOfCells([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
  const torus = { size: 5, edges: 'torus', rules: DEFAULT_RULES } as const;

  it('wraps it round a torus', () => {
    expect(editsToPlace(row, cornerUnder(row, [0, 2]), torus)).toEqual([
      {
        brush: {
          tool: 'paint',
          sites: [
            [4, 2],
            [0, 2],
            [1, 2],
          ],
        },
      },
    ]);
  });

  it('leaves out what hangs over a bounded edge', () => {
    expect(editsToPlace(row, [4, 2], { ...torus, edges: 'bounded' })).toEqual([
      { brush: { tool: 'paint', sites: [[4, 2]] } },
    ]);
  });

  it('gives edits that a save accepts, though it is too wide and was copied under a longer interval', () => {
    const wide = stampOfCells(
      [],
      Array.from({ length: 7 }, (_, x) => organism(x, 0, { turn: 6 })),
    );
    const rules = { ...DEFAULT_RULES, interval: 3 };
    const script = editsToPlace(wide, [3, 0], { ...torus, rules });
    expect(parseScenario({ size: 5, rules, script }).script).toEqual([
      { place: [3, 4, 0, 1, 2].map((x) => organism(x, 0)) },
    ]);
  });
});
