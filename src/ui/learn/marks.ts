/** The goals, the reach of the tools and the edits, as marks on the board. */
import { coversField } from '../../puzzles/areas.ts';
import { followedBy } from '../../puzzles/judge.ts';
import type { Goal } from '../../puzzles/schema.ts';
import type { Mark } from '../stage/marks.ts';
import type { AttemptState } from './attempt.ts';

export function marksOf(state: AttemptState): Mark[] {
  const { puzzle } = state.level;
  const goals = puzzle.goals.flatMap((goal, at) => goalMarks(state, goal, at));
  if (state.generation > 0) return goals;
  const edited = state.edits.flatMap((edit) => ('site' in edit ? [edit.site] : []));
  return [
    ...(puzzle.budget.areas ?? []).map((rectangle): Mark => ({ rectangle, look: 'dashed' })),
    ...goals,
    { sites: edited },
  ];
}

function goalMarks({ level: { puzzle }, judgment }: AttemptState, goal: Goal, at: number): Mark[] {
  const keepOut = goal.kind === 'count' && goal.max === 0;
  const tone = keepOut || judgment.goals[at] === 'lost' ? 'bad' : 'good';
  const label = goal.label ?? (puzzle.goals.length > 1 ? String(at + 1) : undefined);
  const marks: Mark[] = [];
  if ('area' in goal && !coversField(goal.area, puzzle.scenario.size))
    marks.push({ rectangle: goal.area, tone, label });

  const sites = followedBy(puzzle, goal, judgment.crew);
  // A goal that is about everyone needs nobody pointed out.
  const aboutEveryone = followedBy(puzzle, goal, puzzle.crew).length === puzzle.board.length;
  if (sites.length === 0 || aboutEveryone) return marks;
  const name = 'area' in goal && goal.label ? undefined : label;
  return [...marks, { sites, tone, label: name, look: sites.length === 1 ? 'ring' : 'zone' }];
}
