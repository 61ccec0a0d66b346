import { countBits } from '../grid/planes.ts';
import { mix } from '../openings/draw.ts';
import { MOVES } from './outcomes.ts';
import type { Plan } from './plan.ts';

/** The organisms of one generation, counted. */
export interface Census {
  readonly population: number;
  /** `infected` and `recovering` count the organisms whose fever clock, or break clock, is running. */
  readonly infected: number;
  readonly recovering: number;
  /** In a body during the Step that follows: the infected, and those who catch the fever in it. */
  readonly members: number;
  /** Those of the members that move in that Step. */
  readonly moving: number;
  /** A hash of which sites are alive, for noticing repeats. */
  readonly shape: number;
}

/** Counts the generation that a Step begins from, from the plan that `decide` has made or a Step has just left. */
export function takeCensus({ journal: { field, start, marks }, active }: Plan): Census {
  const movers = marks.outcomes[MOVES];
  // A system that ran before `freeze` may have emptied words, which are then not among the active.
  const { count, words } = start === marks ? active : { count: field.words, words: null };
  let [population, infected, recovering, members, moving, shape] = [0, 0, 0, 0, 0, 0];
  for (let at = 0; at < count; at++) {
    const word = words ? words[at] : at;
    members += countBits(marks.members[word]);
    moving += countBits(movers[word]);
    if (start.alive[word] === 0) continue;
    population += countBits(start.alive[word]);
    infected += countBits(start.infected[word]);
    recovering += countBits(start.recovering[word]);
    shape = (shape + mix(start.alive[word] ^ mix(word))) | 0;
  }
  return { population, infected, recovering, members, moving, shape };
}
