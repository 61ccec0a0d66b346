import { countAt, defineMod, living, spare } from '../calls.ts';

export default defineMod({
  name: 'hermits',
  description: 'An organism on its break with no neighbors is spared.',
  uniform: true,
  systems: [
    {
      name: 'spare-hermits',
      after: 'life',
      reads: ['Position', 'Clocks', 'neighbors'],
      writes: ['deaths'],
      run(world) {
        const { Position, Clocks } = world.components;
        const { x, y } = Position;
        for (const entity of living(world)) {
          if (Clocks.break[entity] > 0 && countAt(world, x[entity], y[entity]) === 0)
            spare(world, entity, 'a hermit, alone on its break');
        }
      },
    },
  ],
});
