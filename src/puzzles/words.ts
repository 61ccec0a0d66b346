import {
  birthCounts,
  survivalCounts,
  listCounts,
  MAX_NEIGHBORS,
  type Rules,
} from '../../systems/world/rules.ts';
import type { Edges } from '../../systems/world/field.ts';
import { counted, HEADING_NAMES, neighborCounts, siteName } from '../run/words/names.ts';
import type { PuzzleEdit } from './puzzle.ts';
import type { RuleName } from './schema.ts';

export const RULE_LABELS: Record<RuleName, string> = {
  threshold: 'Threshold',
  duration: 'Duration',
  break: 'Break',
  interval: 'Turn interval',
};

export function editWords(edit: PuzzleEdit): string {
  if (edit.tool === 'rule') return `${RULE_LABELS[edit.rule]} ${edit.value}`;
  const site = siteName(edit.site);
  if (edit.tool === 'turn') return `Turn ${site} ${HEADING_NAMES[edit.heading]}`;
  return {
    place: `Place at ${site}`,
    remove: `Remove ${site}`,
    flip: `Flip the sense of ${site}`,
    break: `Send ${site} on its break`,
  }[edit.tool];
}

/** Boards differ in their rules, and a fair puzzle states them. */
export function rulesWords(rules: Rules, edges: Edges): string {
  const { threshold, duration, interval } = rules;
  const births = neighborCounts(birthCounts(rules));
  const survivals = neighborCounts(survivalCounts(rules));
  const allSurvive = listCounts(survivalCounts(rules)).length > MAX_NEIGHBORS;
  return [
    births ? `Birth at ${births}.` : 'No births.',
    allSurvive ? 'No deaths.' : survivals ? `Survival with ${survivals}.` : 'No survival.',
    onsetWords(threshold),
    `and lasts ${counted(duration, 'Step')}, then a break of ${rules.break}.`,
    interval === 0
      ? 'Compasses hold still.'
      : `Compasses turn every ${interval === 1 ? 'Step' : `${interval} Steps`}.`,
    edges === 'torus' ? 'The edges wrap around.' : 'The edges are walls.',
  ].join(' ');
}

function onsetWords(threshold: number | null): string {
  if (threshold === null) return 'Fever spreads only by contact';
  return threshold === 0 ? 'Fever starts in everyone' : `Fever starts at ${counted(threshold, 'neighbor')}`;
}
