import { defineMod, kill, living, neighborsOf } from 'shared-fever/engine';

export default defineMod({
  name: 'my-mod',
  description: 'An organism that is crowded for too long dies of stress.',

  // Data that every organism carries. A trait shows in the inspector.
  components: { Stress: { level: { type: Uint8Array, trait: 'stress' } } },

  // Each rule gets a slider.
  rules: {
    crowd: { initial: 3, min: 1, max: 8, label: 'A crowd is', unit: 'neighbors' },
    patience: { initial: 10, min: 1, max: 60, label: 'Patience', unit: 'Steps' },
  },

  // A system runs in every Step, before or after one of
  // freeze, infect, vote, arbitrate, life, commit and tick.
  systems: [
    {
      name: 'stress',
      after: 'tick',
      run(world) {
        const { Position, Stress } = world.components;
        for (const entity of living(world)) {
          const neighbors = neighborsOf(world, Position.x[entity], Position.y[entity]);
          if (neighbors.length >= world.rules.crowd) Stress.level[entity]++;
          else if (Stress.level[entity] > 0) Stress.level[entity]--;

          if (Stress.level[entity] >= world.rules.patience) kill(world, entity, 'stress');
        }
      },
    },
  ],
});
