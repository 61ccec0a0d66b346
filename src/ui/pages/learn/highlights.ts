/** The goals, the reach of the tools and the edits, as highlights on the board. */
import { coversField } from '../../../puzzles/areas.ts';
import { followedBy } from '../../../puzzles/judgment.ts';
import type { Goal } from '../../../puzzles/schema.ts';
import type { Highlight } from '../../stage/highlights.ts';
import type { AttemptState } from './attempt.ts';

export function highlightsOf(state: AttemptState): Highlight[] {
  const { puzzle } = state.level;
  const goals = puzzle.goals.flatMap((goal, at) => goalHighlights(state, goal, at));
  if (state.generation > 0) return goals;
  const edited = state.edits.flatMap((edit) => ('site' in edit ? [edit.site] : []));
  return [
    ...(puzzle.budget.areas ?? []).map((rectangle): Highlight => ({ rectangle, look: 'dashed' })),
    ...goals,
    { sites: edited },
  ];
}

function goalHighlights({ level: { puzzle }, judgment }: AttemptState, goal: Goal, at: number): Highlight[] {
  const keepOut = goal.kind === 'count' && goal.max === 0;
  const tone = keepOut || judgment.goals[at] === 'lost' ? 'bad' : 'good';
  const label = goal.label ?? (puzzle.goals.length > 1 ? String(at + 1) : undefined);
  const highlights: Highlight[] = [];
  if ('area' in goal && !coversField(goal.area, puzzle.scenario.size))
    highlights.push({ rectangle: goal.area, tone, label });

  const sites = followedBy(puzzle, goal, judgment.tracked);
  // A goal that is about everyone needs nobody pointed out.
  const aboutEveryone = followedBy(puzzle, goal, puzzle.tracked).length === puzzle.board.length;
  if (sites.length === 0 || aboutEveryone) return highlights;
  const name = 'area' in goal && goal.label ? undefined : label;
  return [...highlights, { sites, tone, label: name, look: sites.length === 1 ? 'ring' : 'zone' }];
}
