import type { Listed } from './label.ts';

export const MOST_WATCHED = 20;

/** The runs that can go without anybody's work going with them, given all of them, latest first. */
export function surplusRuns(runs: readonly Listed[], inUse: ReadonlySet<string>): string[] {
  const seen = new Set<string>();
  let watched = 0;
  return runs
    .filter((run) => {
      if (run.kind !== 'edited' && run.kind !== 'watched') return false;
      const content = `${run.fingerprint} ${run.end}`;
      if (seen.has(content)) return true;
      seen.add(content);
      return run.kind === 'watched' && ++watched > MOST_WATCHED;
    })
    .map(({ id }) => id)
    .filter((id) => !inUse.has(id));
}
