import { decide, takeCensus, type Census, type World } from '../../systems/index.ts';

/** The present generation. The plan that this decides is kept for the next Step. */
export function measureGeneration(world: World): Census {
  const { marks, active } = decide(world);
  return takeCensus(marks, active);
}

/** The generation that the last Step began from. Call it straight after `step`, before the plan is reused. */
export function measureStep({ evidence, plan }: World): Census {
  return takeCensus(evidence, plan.active);
}
