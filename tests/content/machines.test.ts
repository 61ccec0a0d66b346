import { expect, test } from 'vitest';
import { Game } from '../../src/library/game.ts';
import { folderOf, presetCalled, PRESETS } from '../../src/ui/panels/collection/presets.ts';

const gameOf = (name, changes = {}) => new Game({ ...presetCalled(`machines/${name}`).scenario, ...changes });

/** The bodies and every organism's track at a generation. */
function at(game, generation) {
  for (const now of game.replay(generation))
    if (now.generation === generation) return { tracks: now.tracks(), bodies: now.bodies() };
}

/** How far each organism that lived through these generations went in them, once for each distance. */
function travel(game, from, to) {
  const before = new Map(at(game, from).tracks.map((track) => [track.id, track]));
  const moves = at(game, to).tracks.map(({ id, dx, dy }) => [dx - before.get(id).dx, dy - before.get(id).dy]);
  return [...new Set(moves.map(String))];
}

const CLAIMS = {
  docking() {
    const game = gameOf('docking');
    expect(
      at(game, 0)
        .bodies.map(({ direction }) => direction)
        .sort(),
    ).toEqual([3, 5]);
    // After 26 rounds of fever and break it is the same ten, as they were, 13 times round the torus.
    expect(at(game, 13).bodies).toMatchObject([{ sites: { length: 10 }, direction: 4 }]);
    expect(travel(game, 13, 13 + 26 * 13)).toEqual(['312,312']);
    expect(at(game, 13 + 26 * 13).bodies).toEqual(at(game, 13).bodies);
  },
  courier() {
    for (const compassSeed of [1, 2, 3, 4]) {
      const game = gameOf('courier', { compassSeed });
      const hive = at(game, 0).tracks.slice(-6);
      expect(at(game, 22).bodies).toMatchObject([{ sites: { length: 12 }, direction: 5, outcome: 'moves' }]);
      const { tracks, bodies } = at(game, 700);
      expect(tracks.filter(({ id }) => hive.some((cell) => cell.id === id))).toMatchObject(
        hive.map(({ id, x, y }) => ({ id, x: x - 2, y: y + 12 })),
      );
      expect(bodies).toMatchObject([{ sites: { length: 5 }, direction: 4 }]);
    }
  },
  deflector() {
    const game = gameOf('deflector');
    expect(travel(game, 0, 10)).toEqual(['0,0', '8,0']);
    expect(at(game, 48).tracks).toHaveLength(4);
    expect(travel(game, 48, 128)).toEqual(['0,64']);
  },
  'roman-candle'() {
    const game = gameOf('roman-candle');
    const fired = [0, 0, 0];
    for (const now of game.replay(2999)) {
      fired[Math.floor(now.generation / 1000)] += now.dying().filter(({ dx }) => dx >= 9).length;
      expect(now.statistics().population).toBeLessThan(14);
    }
    expect(Math.min(...fired)).toBeGreaterThan(10);
    expect(at(game, 3000).tracks.filter(({ born }) => born === 0)).toEqual(at(game, 0).tracks);
  },
};

test.each(PRESETS.filter((preset) => folderOf(preset) === 'machines'))(
  '$name does what its line says',
  ({ id }) => CLAIMS[id.replace('machines/', '')](),
);
