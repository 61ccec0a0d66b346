import type { Rules } from '../../../../systems/index.ts';
import { setupAt } from '../../../formats/scenario.ts';
import { mapAround, overview, soupUnder } from '../../../lab/sweep/atlas.ts';
import { planSweep, type Sweep } from '../../../lab/sweep/sweep.ts';
import { scenarioUpTo } from '../../../history/log-mirror.ts';
import { varied } from '../../../history/variation.ts';
import type { Simulation } from '../../simulation.ts';

/** What a map is drawn around. */
export interface Source {
  readonly label: string;
  readonly hint: string;
  readonly sweep: (simulation: Simulation) => Sweep;
}

export const SOURCES: readonly Source[] = [
  { label: 'Overview', hint: 'Birth against survival counts, from a soup', sweep: overview },
  {
    label: 'Around my rules',
    hint: "The sandbox's rules and their neighbors, from a soup",
    sweep: (simulation) => mapAround(soupUnder(sandboxRules(simulation))),
  },
  {
    label: 'Around my field',
    hint: "The sandbox's rules and their neighbors, from its own generation 0",
    sweep: aroundField,
  },
];

export function sandboxRules(simulation: Simulation): Rules {
  return simulation.frame?.rules ?? setupAt(simulation.recording().scenario, 0).rules;
}

function aroundField(simulation: Simulation): Sweep {
  const rules = { rules: sandboxRules(simulation), edges: simulation.frame?.edges };
  const {
    name: _name,
    description: _description,
    ...scenario
  } = varied(scenarioUpTo(simulation.log, 0), rules);
  const { axes, seeds, steps } = mapAround(scenario);
  return planSweep({ scenario }, { axes, seeds, steps });
}
