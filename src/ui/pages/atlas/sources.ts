import { mapAround, overview, soupUnder } from '../../../lab/sweep/atlas.ts';
import { planSweep, type Sweep } from '../../../lab/sweep/sweep.ts';
import { scenarioUpTo } from '../../../history/log-mirror.ts';
import { varied } from '../../../history/variation.ts';
import type { Prediction } from '../../../session/predict.ts';

/** What a map is drawn around. */
export interface Source {
  readonly label: string;
  readonly hint: string;
  readonly sweep: (sandbox: Prediction) => Sweep;
  /** Set where another seed would be another field than the one named. */
  readonly oneSeed?: true;
}

export const SOURCES: readonly Source[] = [
  { label: 'Overview', hint: 'Birth against survival counts, from a soup', sweep: overview },
  {
    label: 'Around my rules',
    hint: "The sandbox's rules and their neighbors, from a soup",
    sweep: (sandbox) => mapAround(soupUnder(sandbox)),
  },
  {
    label: 'Around my field',
    hint: "The sandbox's rules and their neighbors, from its own generation 0",
    sweep: aroundField,
    oneSeed: true,
  },
];

function aroundField({ log, rules, mods, off, edges }: Prediction): Sweep {
  const {
    name: _name,
    description: _description,
    ...scenario
  } = varied(scenarioUpTo(log, 0), { rules, mods, off, edges });
  const { axes, steps } = mapAround(scenario);
  return planSweep({ scenario }, { axes, seeds: 1, steps });
}
