import { defineMod, kill, living } from '../calls.ts';

export default defineMod({
  name: 'old-age',
  description: 'Every organism dies when it reaches the lifespan, even in a body.',
  uniform: true,
  components: { Age: { steps: { type: Uint16Array, trait: 'age' } } },
  rules: {
    lifespan: {
      initial: 100,
      min: 1,
      max: 10_000,
      usualMax: 200,
      label: 'Lifespan',
      unit: 'Steps',
      meaning: 'Steps that an organism lives',
    },
  },
  systems: [
    {
      name: 'age',
      after: 'tick',
      rule: 'Everyone grows a Step older, newborns too, and dies on reaching the lifespan.',
      reads: ['rules'],
      writes: ['Age'],
      run(world) {
        const { Age } = world.components;
        const { lifespan } = world.rules;
        for (const entity of living(world))
          if (++Age.steps[entity] >= lifespan) kill(world, entity, 'old age');
      },
    },
  ],
});
