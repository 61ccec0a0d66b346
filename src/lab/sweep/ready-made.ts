/** Curves whose answer is known, all drawn from the closed town. */
import CURVES from '../../../assets/curves.json';
import TOWN from '../../../assets/presets/mods/town.json';
import { parseScenario } from '../../formats/scenario.ts';
import { planRequest, type Request } from './request.ts';

export interface ReadyMade {
  /** `#atlas/ID` opens it. */
  readonly id: string;
  readonly label: string;
  readonly question: string;
  readonly answer: string;
  readonly request: () => Request;
}

const { name: _name, description: _description, ...town } = TOWN;

export const READY_MADE: readonly ReadyMade[] = CURVES.map((curve) => ({
  ...curve,
  request: () =>
    planRequest({
      scenario: parseScenario({
        ...town,
        mods: [...town.mods, ...curve.mods],
        rules: { ...town.rules, ...curve.rules },
      }),
      axes: Object.entries<string | undefined>(curve.vary) as [string, string][],
      seeds: curve.seeds,
      steps: curve.steps,
      measure: 'attack',
      isCurve: true,
    }),
}));
