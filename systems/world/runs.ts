import type { Field } from './field.ts';
import { countBits, firstRun, runStarts, type Plane } from './planes.ts';

/**
 * A plane cut into runs: unbroken stretches of sites within one word, by y, then x. Organisms in a run touch,
 * so they always share a group, and grouping has half as much to do.
 */
export interface Runs {
  count: number;
  readonly word: Int32Array;
  readonly bits: Int32Array;
  /** The group that each run belongs to. */
  readonly group: Int32Array;
  /** The first run of each word that has any. */
  readonly firstOfWord: Int32Array;
}

/** The words that a Step has to look at. */
export interface WordList {
  count: number;
  readonly words: Int32Array;
}

export function createRuns(field: Field): Runs {
  const capacity = field.slots / 2;
  return {
    count: 0,
    word: new Int32Array(capacity),
    bits: new Int32Array(capacity),
    group: new Int32Array(capacity),
    firstOfWord: new Int32Array(field.words),
  };
}

/** Cuts a plane into runs, each a group of its own. */
export function cutRuns(runs: Runs, plane: Plane, active: WordList): void {
  const { word: runWord, bits: runBits, group, firstOfWord } = runs;
  let count = 0;
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    firstOfWord[word] = count;
    for (let rest = plane[word]; rest !== 0; count++) {
      const bits = firstRun(rest);
      runWord[count] = word;
      runBits[count] = bits;
      group[count] = count;
      rest ^= bits;
    }
  }
  runs.count = count;
}

/** The run that holds a site of the plane that `runs` was cut from. */
export function runAt(runs: Runs, plane: Plane, site: number): number {
  const word = site >> 5;
  const startsUpToSite = runStarts(plane[word]) << (31 - (site & 31));
  return runs.firstOfWord[word] + countBits(startsUpToSite) - 1;
}
