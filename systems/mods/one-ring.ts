import { countAt, defineMod, exempt, living, neighborAt, random } from '../calls.ts';

export default defineMod({
  name: 'one-ring',
  description: 'A fever spreads one ring a Step, and each contact catches it by chance.',
  uniform: true,
  rules: {
    chance: {
      initial: 100,
      min: 0,
      max: 100,
      label: 'Chance of catching',
      unit: '%',
      meaning: 'percent of contacts that pass a fever on',
    },
  },
  systems: [
    {
      name: 'one-ring',
      before: 'infect',
      rule: 'Everyone is exempt but the ill, the crowded, and those who catch the fever from an ill neighbor.',
      reads: ['Position', 'Infection', 'Clocks', 'neighbors', 'rules'],
      writes: ['exempt'],
      run(world) {
        const { Position, Infection, Clocks } = world.components;
        const { x: xs, y: ys } = Position;
        const { threshold, chance } = world.rules;
        const everyone = living(world);
        const isAnyoneIll = everyone.some((entity) => Infection.left[entity] > 0);

        for (const entity of everyone) {
          if (Infection.left[entity] > 0 || Clocks.break[entity] > 0) continue;
          const x = xs[entity];
          const y = ys[entity];
          if (threshold !== null && countAt(world, x, y) >= threshold) continue;

          let isExposed = false;
          let catches = false;
          for (let direction = 0; isAnyoneIll && direction < 8 && !catches; direction++) {
            const neighbor = neighborAt(world, x, y, direction);
            if (neighbor === null || Infection.left[neighbor] === 0) continue;
            isExposed = true;
            catches = random(world, x, y, direction) * 100 < chance;
          }
          if (!catches) exempt(world, entity, isExposed ? 'it escapes by chance' : 'no neighbor is ill yet');
        }
      },
    },
  ],
});
