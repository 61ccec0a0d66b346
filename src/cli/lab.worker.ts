/** The jobs that `sweep` and `find` hand to their pool. */
import { ModError } from '../../systems/index.ts';
import { carriesSource, type Scenario } from '../formats/scenario.ts';
import { loadInterpreter } from '../interpreter/load.ts';
import type { Find } from '../lab/find/find.ts';
import { searchBatch } from '../lab/find/search.ts';
import type { Batch, Search } from '../lab/find/search-plan.ts';
import { OpenPlane } from '../lab/identify/open-plane.ts';
import type { Measures } from '../lab/sweep/measures.ts';
import { playRun } from '../lab/sweep/play.ts';
import type { Sweep } from '../lab/sweep/sweep.ts';

const plane = new OpenPlane();

/** A mod's failure is handed back in words, since an error would lose its kind between threads. */
export type Outcome<Result> = { readonly result: Result } | { readonly failure: string };

export function sweep([plan, run]: [Sweep, number]): Promise<Outcome<Measures>> {
  return outcomeOf(plan.base, () => playRun(plan, run).measures);
}

export function find([plan, batch]: [Search, Batch]): Promise<Outcome<Find[]>> {
  return outcomeOf({ mods: plan.mods }, () => searchBatch(plan, batch, plane));
}

async function outcomeOf<Result>(played: Partial<Scenario>, work: () => Result): Promise<Outcome<Result>> {
  if (carriesSource(played)) await loadInterpreter();
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof ModError) return { failure: error.message };
    throw error;
  }
}
