import {
  birthCounts,
  listCounts,
  MAX_NEIGHBORS,
  survivalCounts,
  type Edges,
  type Outcome,
  type Rules,
} from '../../systems/index.ts';
import { capitalized, counted, HEADING_NAMES, neighborCounts, siteName } from '../text/names.ts';
import type { PuzzleEdit } from './puzzle.ts';

export const OUTCOME_PHRASES: Record<Outcome, string> = {
  moves: 'move',
  zero: 'rest on canceled votes',
  tie: 'rest on a tie',
  edge: 'stop at the edge',
  occupied: 'stop at an organism on break',
  contested: 'stop for a rival claim',
};

export function editText(edit: PuzzleEdit): string {
  if (edit.tool === 'rule') return `${capitalized(edit.rule)} ${edit.value}`;
  const site = siteName(edit.site);
  if (edit.tool === 'turn') return `Turn ${site} ${HEADING_NAMES[edit.heading]}`;
  if (edit.compass) return `Place at ${site}, heading ${HEADING_NAMES[edit.compass.heading]}`;
  return {
    place: `Place at ${site}`,
    remove: `Remove ${site}`,
    flip: `Flip the sense of ${site}`,
    break: `Send ${site} on its break`,
  }[edit.tool];
}

/** Boards differ in their rules, and a fair puzzle states them. */
export function boardRulesText(rules: Rules, edges: Edges): string {
  const { threshold, duration, interval } = rules;
  const births = neighborCounts(birthCounts(rules));
  const survivals = neighborCounts(survivalCounts(rules));
  const allSurvive = listCounts(survivalCounts(rules)).length > MAX_NEIGHBORS;
  return [
    births ? `Birth at ${births}.` : 'No births.',
    allSurvive ? 'No deaths.' : survivals ? `Survival with ${survivals}.` : 'No survival.',
    onsetText(threshold),
    `and lasts ${counted(duration, 'Step')}, then a break of ${rules.break}.`,
    interval === 0
      ? 'Compasses hold still.'
      : `Compasses turn every ${interval === 1 ? 'Step' : `${interval} Steps`}.`,
    edges === 'torus' ? 'The edges wrap around.' : 'The edges are walls.',
  ].join(' ');
}

function onsetText(threshold: number | null): string {
  if (threshold === null) return 'Fever spreads only by contact';
  return threshold === 0 ? 'Fever starts in everyone' : `Fever starts at ${counted(threshold, 'neighbor')}`;
}
