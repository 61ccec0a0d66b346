import { bodyOf, comingBirths, defineMod, neighborsOf, preventBirth } from '../calls.ts';

export default defineMod({
  name: 'quarantine',
  description: 'Nobody is born on a site that touches a body.',
  uniform: true,
  systems: [
    {
      name: 'quarantine',
      after: 'life',
      reads: ['Position', 'bodies'],
      writes: ['births'],
      run(world) {
        for (const [x, y] of comingBirths(world)) {
          if (neighborsOf(world, x, y).some((neighbor) => bodyOf(world, neighbor) !== null))
            preventBirth(world, x, y, 'it touches a body');
        }
      },
    },
  ],
});
