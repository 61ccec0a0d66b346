/** Seeded finger strokes, and whether a run keeps them sailing. */
import { lineBetween, ontoField } from '../../src/session/brush.ts';
import { averageShares, STATUS_STEPS } from '../../src/session/status.ts';
import { compassOfPath } from '../../src/session/throw.ts';
import { applyEdit, createWorld, draw, step, takeCensus } from '../../systems/index.ts';

const TURN = 2 * Math.PI;
const along = (count, place) => Array.from({ length: count + 1 }, (_, at) => place(at / count, at));

/** The corners of each kind of stroke, about its middle, and at most 1 from it. */
const KINDS = {
  ring: (chance, squash = 0.6 + 0.4 * chance()) =>
    along(24, (share) => [Math.cos(share * TURN), squash * Math.sin(share * TURN)]),
  line: () => along(1, (share) => [2 * share - 1, 0]),
  zigzag: (chance) =>
    along(3 + Math.floor(4 * chance()), (share, at) => [2 * share - 1, at % 2 ? 0.35 : -0.35]),
  blot: (chance) => along(16, () => [0.7 * chance() - 0.35, 0.7 * chance() - 0.35]),
  scribble: (chance) => along(7, () => [1.6 * chance() - 0.8, 1.6 * chance() - 0.8]),
};

/** One to three strokes, each the path of a finger. */
export function doodle(seed, size) {
  let draws = 0;
  const chance = () => draw(seed, 0x444f4f44, 0, 0, draws++) / 2 ** 32;
  return Array.from({ length: 1 + Math.floor(3 * chance()) }, () => {
    const kind = Object.values(KINDS)[Math.floor(5 * chance())];
    const [reach, angle, flip] = [size * (0.1 + 0.15 * chance()), TURN * chance(), chance() < 0.5 ? 1 : -1];
    const [x, y] = [chance(), chance()].map((share) => size * (0.2 + 0.6 * share));
    const corners = kind(chance).map(([u, v]) => [
      Math.round(x + reach * (u * Math.cos(angle) - flip * v * Math.sin(angle))),
      Math.round(y + reach * (u * Math.sin(angle) + flip * v * Math.cos(angle))),
    ]);
    return corners.flatMap((corner, at) =>
      at === 0 ? [corner] : lineBetween(corners[at - 1], corner).slice(1),
    );
  });
}

/**
 * Draws the strokes and plays on. `isThrown` strokes are made as the Sail tool makes them, a second or so apart and
 * with their own compasses; the others all at once, with compasses by chance.
 */
export function playDoodle(setup, strokes, { isThrown, steps = 1000, look }) {
  const world = createWorld(setup);
  const field = { size: world.field.size, edges: world.edges };
  const [waiting, recent] = [[...strokes], []];
  let drawn = 0;
  while (world.generation < steps) {
    while (waiting.length > 0 && (!isThrown || world.generation % 13 === 0)) {
      const [path, before] = [waiting.shift(), world.index.population];
      const traits = isThrown ? compassOfPath(path) : undefined;
      applyEdit(world, { brush: { tool: 'paint', sites: ontoField(path, field), traits } });
      drawn += world.index.population - before;
      if (isThrown) break;
    }
    step(world);
    if (world.generation > steps - STATUS_STEPS) recent.push(takeCensus(world.plan));
    if (look?.(world, drawn) === false) break;
  }
  const [growth, { moving }] = [world.index.population / drawn, averageShares(recent, field.size)];
  return { world, growth, moving, holds: growth >= 0.25 && growth <= 4 && moving >= 0.3 };
}
