/** The jobs that `sweep` and `find` hand to their pool. */
import type { Find } from '../lab/find/find.ts';
import { searchBatch } from '../lab/find/search.ts';
import type { Batch, Search } from '../lab/find/search-plan.ts';
import { OpenPlane } from '../lab/identify/open-plane.ts';
import { playRun, type Measures } from '../lab/sweep/measure.ts';
import type { Sweep } from '../lab/sweep/sweep.ts';

const plane = new OpenPlane();

export function sweep([plan, run]: [Sweep, number]): Measures {
  return playRun(plan, run).measures;
}

export function find([plan, batch]: [Search, Batch]): Find[] {
  return searchBatch(plan, batch, plane);
}
