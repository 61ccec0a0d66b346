import { defineMod, exempt, living } from '../calls.ts';

const MOST_FEVERS = 255;

export default defineMod({
  name: 'immunity',
  description: 'An organism that has come through enough fevers never catches another.',
  uniform: true,
  components: { Fevers: { count: { type: Uint8Array, trait: 'fevers' } } },
  rules: {
    immunity: {
      initial: 1,
      min: 1,
      max: MOST_FEVERS,
      usualMax: 12,
      label: 'Immune after',
      unit: 'fevers',
      meaning: 'fevers that make an organism immune',
    },
  },
  measures: {
    immune: {
      isShare: true,
      read(world) {
        const { count } = world.components.Fevers;
        const all = living(world);
        return all.filter((entity) => count[entity] >= world.rules.immunity).length / all.length;
      },
    },
  },
  systems: [
    {
      name: 'immunize',
      before: 'infect',
      rule: 'Whoever is not ill, and has had enough fevers, is exempt from this one.',
      reads: ['Infection', 'Fevers', 'rules'],
      writes: ['exempt'],
      run(world) {
        const { Infection, Fevers } = world.components;
        const { immunity } = world.rules;
        for (const entity of living(world))
          if (Fevers.count[entity] >= immunity && Infection.left[entity] === 0)
            exempt(world, entity, 'immune');
      },
    },
    {
      name: 'count-fevers',
      after: 'commit',
      rule: 'A fever is counted in its last Step.',
      reads: ['Infection'],
      writes: ['Fevers'],
      run(world) {
        const { Infection, Fevers } = world.components;
        for (const entity of living(world))
          if (Infection.left[entity] === 1 && Fevers.count[entity] < MOST_FEVERS) Fevers.count[entity]++;
      },
    },
  ],
});
