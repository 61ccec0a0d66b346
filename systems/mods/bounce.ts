import { bodyOf, defineMod, living, turned } from '../calls.ts';

export default defineMod({
  name: 'bounce',
  description: 'A body that is blocked turns about.',
  uniform: true,
  systems: [
    {
      name: 'bounce',
      after: 'tick',
      rule: 'The members of a blocked body turn their compasses by four places.',
      reads: ['bodies.outcome'],
      writes: ['Heading'],
      run(world) {
        const { Heading } = world.components;
        for (const entity of living(world)) {
          const outcome = bodyOf(world, entity)?.outcome;
          if (outcome === 'edge' || outcome === 'occupied' || outcome === 'contested')
            Heading.value[entity] = turned(Heading.value[entity], 4);
        }
      },
    },
  ],
});
