import type { Scenario } from '../../../formats/scenario.ts';
import { scenarioUpTo } from '../../../history/log-mirror.ts';
import { varied } from '../../../history/variation.ts';
import { mapAround, overview, soupUnder } from '../../../lab/sweep/atlas.ts';
import { READY_MADE } from '../../../lab/sweep/ready-made.ts';
import { planRequest, writtenRequest, type Request } from '../../../lab/sweep/request.ts';
import { rulesOf } from '../../../lab/sweep/sweep.ts';
import type { Prediction } from '../../../session/predict.ts';

/** What a map or a curve begins from. */
export interface Source {
  /** A ready-made curve has these two. */
  readonly id?: string;
  readonly answer?: string;
  readonly label: string;
  readonly hint: string;
  readonly request: (sandbox: Prediction) => Request;
}

const CURVE_SEEDS = 10;

export const SOURCES: readonly Source[] = [
  {
    label: 'Overview',
    hint: 'Birth against survival counts, from a soup',
    request: () => ({ sweep: overview() }),
  },
  {
    label: 'Around my rules',
    hint: "The sandbox's rules and their neighbors, from a soup",
    request: (sandbox) => around(soupUnder(sandbox)),
  },
  {
    label: 'Around my field',
    hint: "The sandbox's rules and their neighbors, from its own generation 0",
    request: (sandbox) => around(fieldOf(sandbox)),
  },
  ...READY_MADE.map((curve) => ({ ...curve, hint: curve.question })),
];

/** Whoever has turned on a mod most likely asks what its rule does. */
function around(base: Scenario): Request {
  const rule = rulesOf(base).find(({ mod }) => mod !== null);
  const sweep = rule ? { ...mapAround(base, [rule.name]), seeds: CURVE_SEEDS } : mapAround(base);
  return planRequest(writtenRequest({ sweep, isCurve: rule !== undefined }));
}

function fieldOf({ log, rules, mods, off, edges }: Prediction): Scenario {
  const {
    name: _name,
    description: _description,
    ...scenario
  } = varied(scenarioUpTo(log, 0), { rules, mods, off, edges });
  return scenario;
}
