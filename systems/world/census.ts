import { countBits, type WordList } from '../grid/planes.ts';
import { mix } from '../openings/draw.ts';
import type { Marks } from './marks.ts';
import { MOVES } from './outcomes.ts';

/** The organisms of one generation, counted. */
export interface Census {
  readonly population: number;
  /** These two go by whose clock is running. */
  readonly infected: number;
  readonly recovering: number;
  /** In a body during the Step that follows: the infected, and those who catch the fever in it. */
  readonly members: number;
  /** Those of the members that move in that Step. */
  readonly moving: number;
  /** A hash of which sites are alive, for noticing repeats. */
  readonly shape: number;
}

/** Counts the generation that a Step begins from, given that Step's marks and active words. */
export function takeCensus(marks: Marks, active: WordList): Census {
  const movers = marks.outcomes[MOVES];
  let [population, infected, recovering, members, moving, shape] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < active.count; at++) {
    const word = active.words[at];
    if (marks.alive[word] === 0) continue;
    population += countBits(marks.alive[word]);
    infected += countBits(marks.infected[word]);
    recovering += countBits(marks.recovering[word]);
    members += countBits(marks.members[word]);
    moving += countBits(movers[word]);
    shape = (shape + mix(marks.alive[word] ^ mix(word))) | 0;
  }
  return { population, infected, recovering, members, moving, shape };
}
