import { describe, expect, it } from 'vitest';
import {
  applyEdit,
  bodyAt,
  createWorld,
  decide,
  DEFAULT_RULES,
  evidenceAt,
  forEachSite,
  has,
  listOrganisms,
  numberAt,
  step,
  type Plane,
} from '../../systems/index.ts';
import { blockersOf } from '../../src/session/bodies.ts';
import { buffersOf, LOOKS, pointIn, siteIn } from '../../src/session/picture.ts';
import { takePicture } from '../../src/session/take-picture.ts';
import { nearestOrganism, nextCluster } from '../../src/session/search-picture.ts';
import { board, expectPlane } from '../support/board.ts';

function sitesOf(plane: Plane) {
  const sites: number[] = [];
  forEachSite(plane, (site) => sites.push(site));
  return sites;
}

describe.each(['torus', 'bounded'] as const)('the picture of a %s soup', (edges) => {
  const soup = () =>
    createWorld({
      opening: { size: 37, compassSeed: 2, soup: { worldSeed: 5, density: 0.12 } },
      edges,
      rules: { ...DEFAULT_RULES, duration: 3 },
    });

  it('shows every organism as its clocks and the evidence have it', () => {
    const world = soup();
    for (let steps = 0; steps < 15; steps++) {
      step(world);
      const picture = takePicture(world);
      for (const { x, y, heading, sense, infection, break: rest } of listOrganisms(world)) {
        const site = siteIn(picture, x, y);
        const { event, direction, outcome } = evidenceAt(world, site)!;
        const healthy = event === 'born' ? 'newborn' : 'ordinary';
        const look = infection ? 'infected' : rest ? (outcome ? 'justIll' : 'recovering') : healthy;
        expect([
          LOOKS.filter((name) => has(picture.looks[name], site)),
          has(picture.arrived, site),
          has(picture.blocked, site),
          numberAt(picture.lastDirections, site),
          picture.compasses![site],
        ]).toEqual([
          [look],
          event === 'arrived',
          event === 'blocked',
          direction ?? 0,
          heading + (sense < 0 ? 16 : 8),
        ]);
      }
    }
  });

  it('marks the obstacles that the inspector names, before the Step and after it', () => {
    const world = soup();
    let seen = 0;
    for (let steps = 0; steps < 15; steps++) {
      const plan = decide(world);
      const named = Array.from({ length: plan.bodies.count }, (_, body) => blockersOf(world, body));
      const member = sitesOf(plan.marks.members).find((site) => named[bodyAt(plan, site)].length > 0);
      if (member) {
        const { selectedBody } = takePicture(world, pointIn(takePicture(world), member));
        expect(new Set(sitesOf(selectedBody!.obstacles))).toEqual(new Set(named[bodyAt(plan, member)]));
        seen++;
      }
      step(world);
      expect(new Set(sitesOf(takePicture(world).obstacles))).toEqual(new Set(named.flat()));
    }
    expect(seen).toBeGreaterThan(5);
  });
});

describe('a picture', () => {
  const pair = () =>
    board(
      `
      . .    .    . . .
      . E*9  E*9  . . .
      . .    .    . . .
      . .    .    . . o
      . .    .    . o o`,
      { edges: 'torus' },
    );

  it('loses the last Step’s marks to an edit', () => {
    const world = pair();
    step(world);
    expectPlane(world, takePicture(world).arrived, '. . . .\n. . # #');
    applyEdit(world, { erase: [5, 3] });
    expectPlane(world, takePicture(world).arrived, '.');
  });

  it('gives a body the same shade wherever it moves', () => {
    const world = pair();
    const before = takePicture(world);
    step(world);
    const after = takePicture(world);
    expect(after.bodyShades![siteIn(after, 3, 1)]).toBe(before.bodyShades![siteIn(before, 1, 1)]);
  });

  it('can be handed over without taking anything from the world', () => {
    const [world, untouched] = [pair(), pair()];
    const picture = takePicture(world, [1, 1]);
    structuredClone(picture, { transfer: buffersOf(picture) as ArrayBuffer[] });
    expect(picture.selectedBody!.members).toHaveLength(0);
    step(world);
    step(untouched);
    expect(takePicture(world)).toEqual(takePicture(untouched));
  });

  it('finds the nearest organism within reach, and none beyond it', () => {
    const picture = takePicture(pair());
    expect(nearestOrganism(picture, [2.9, 0.2], 2)).toEqual([2, 1]);
    expect(nearestOrganism(picture, [0.5, 4.5], 2)).toBeNull();
  });

  it('goes from cluster to cluster and round again', () => {
    const picture = takePicture(pair());
    expect(nextCluster(picture, null)).toEqual([1, 1]);
    expect(nextCluster(picture, [1, 1])).toEqual([5, 3]);
    expect(nextCluster(picture, [5, 3])).toEqual([1, 1]);
    expect(nextCluster(takePicture(board('.')), null)).toBeNull();
    // A body with three peaks is one stop, from any of its members.
    const crown = takePicture(board('o . o . o . .\no o o o o . o'));
    for (const from of [
      [0, 0],
      [4, 0],
      [3, 1],
    ] as const)
      expect(nextCluster(crown, from)).toEqual([6, 1]);
    expect(nextCluster(crown, [6, 1])).toEqual([0, 0]);
  });
});
