/** A mod that makes every call there is, at every time that it may, and names its organisms so that a test can tell them apart. */
import {
  bodyOf,
  comingBirths,
  defineMod,
  entityAt,
  exempt,
  isAlive,
  kill,
  living,
  move,
  preventBirth,
  random,
  spare,
  spawn,
  steer,
  type World,
} from '../../src/library/engine.ts';

function meddle(world: World, salt: number, when: string): void {
  const { Position, Infection, Clocks } = world.components;
  const { size } = world.field;
  for (const entity of living(world)) {
    if (!isAlive(world, entity)) continue;
    const [x, y] = [Position.x[entity], Position.y[entity]];
    const roll = (n: number, sides: number) => Math.floor(random(world, x, y, salt + n) * sides);
    const [toX, toY] = [(x + roll(1, 3)) % size, (y + roll(2, 2)) % size];
    const other = entityAt(world, toX, toY);
    const choice = roll(0, 24);
    if (choice === 0) kill(world, other ?? entity, `struck ${when}`);
    if (choice === 1 && other === null) spawn(world, toX, toY, `sown ${when}`);
    if (choice === 2 && other === null) move(world, entity, toX, toY, `blown ${when}`);
    if (choice === 3) [Infection.left[entity], Clocks.break[entity]] = [3, 0];
  }
}

const chosen = (world: World, salt: number) => {
  const { x, y } = world.components.Position;
  return living(world).filter((entity) => random(world, x[entity], y[entity], salt) < 0.2);
};

export const unruly = defineMod({
  name: 'unruly',
  components: {
    Name: { value: { type: Float64Array, trait: 'name' } },
    Charge: { amount: { type: Float32Array, initial: 0.1 } },
  },
  systems: [
    { name: 'early', before: 'freeze', run: (world) => meddle(world, 10, 'early') },
    {
      name: 'shield',
      after: 'freeze',
      run(world) {
        for (const entity of chosen(world, 20)) exempt(world, entity, 'shielded');
      },
    },
    {
      name: 'pilot',
      after: 'vote',
      run(world) {
        const { Charge, Heading } = world.components;
        for (const entity of chosen(world, 30)) {
          // A write in the deciding half of a Step, which foretelling must not leave behind.
          Charge.amount[entity] *= 1.5;
          const size = bodyOf(world, entity)?.size ?? 0;
          steer(world, entity, size % 3 === 0 ? null : Heading.value[entity], 'piloted');
        }
      },
    },
    {
      name: 'judge',
      before: 'commit',
      run(world) {
        for (const entity of chosen(world, 40)) spare(world, entity, 'pardoned');
        for (const [x, y] of comingBirths(world))
          if (random(world, x, y, 41) < 0.3) preventBirth(world, x, y);
      },
    },
    { name: 'late', after: 'commit', run: (world) => meddle(world, 50, 'late') },
    {
      name: 'swap',
      after: 'tick',
      run(world) {
        const [a, b] = chosen(world, 60);
        const { x, y } = world.components.Position;
        if (b) [x[a], y[a], x[b], y[b]] = [x[b], y[b], x[a], y[a]];
      },
    },
    {
      name: 'christen',
      after: 'tick',
      run(world) {
        const { Name } = world.components;
        living(world).forEach((entity, at) => (Name.value[entity] ||= world.generation * 10_000 + at + 0.5));
      },
    },
  ],
});
