/** The goals, the reach of the tools, the edits and a win's path, as highlights on the board. */
import { covers, DX, DY, type Point, type Rectangle } from '../../../../systems/index.ts';
import { coversField, isKeepOut } from '../../../puzzles/areas.ts';
import { followedBy } from '../../../puzzles/judgment.ts';
import type { Goal } from '../../../puzzles/schema.ts';
import { moveAt } from '../../../render/organisms.ts';
import { COLORS } from '../../../render/palette.ts';
import { keyOf } from '../../../session/brush.ts';
import { isAliveAt, siteIn, type Picture } from '../../../session/picture.ts';
import type { Highlight, OverlayLayer, Painter } from '../../stage/highlights.ts';
import type { AttemptState } from './attempt.ts';
import type { Win } from './awards.ts';

export function highlightsOf(state: AttemptState): OverlayLayer {
  const { puzzle } = state.level;
  const goals = puzzle.goals.flatMap((goal, at) => goalHighlights(state, goal, at));
  if (state.win) return [pathOf(state.win, state.generation), ...goals];
  if (state.generation > 0) return goals;
  const edited = (puzzle.challenge ? [] : state.edits).flatMap((edit) => ('site' in edit ? [edit.site] : []));
  return [
    ...(puzzle.budget.areas ?? []).map((rectangle): Highlight => ({ rectangle, look: 'dashed' })),
    ...goals,
    { sites: edited },
  ];
}

/** Gilds each site that the run has left so far, the latest most brightly. */
function pathOf({ path }: Win, generation: number): Painter {
  return (picture, zoom) => {
    // The overlay would tint a body that is still gliding off these sites.
    const leaving = new Set(path.flatMap(({ site }) => originOfMove(picture, site)));
    return path.flatMap(({ site, since }) => {
      if (since > generation || isAliveAt(picture, site) || leaving.has(keyOf(site))) return [];
      const [left, top, width, height] = zoom.box([...site, 1, 1]);
      const gap = Math.round(width / 12);
      const alpha = 0.1 + (0.22 * since) / Math.max(1, generation);
      return zoom.fill(COLORS.gold, left + gap, top + gap, width - 2 * gap, height - 2 * gap, alpha);
    });
  };
}

function originOfMove(picture: Picture, [x, y]: Point): number[] {
  const move = moveAt(picture, siteIn(picture, x, y));
  return move?.outcome === 'arrived' ? [keyOf([x - DX[move.direction], y - DY[move.direction]])] : [];
}

/** Whether an area's label would hide an organism of the opening above it, and none below. */
function isClearerBelow(
  { level: { puzzle }, edits }: AttemptState,
  [x, y, width, height]: Rectangle,
): boolean {
  const placed = edits.flatMap((edit) => (edit.tool === 'place' ? [edit.site] : []));
  const sites = [...puzzle.board.map((organism): Point => [organism.x, organism.y]), ...placed];
  const isTaken = (row: number): boolean => sites.some((site) => covers([x - 1, row, width + 2, 1], site));
  return y + height < puzzle.scenario.size && isTaken(y - 1) && !isTaken(y + height);
}

function goalHighlights(state: AttemptState, goal: Goal, at: number): Highlight[] {
  const [{ puzzle }, { judgment }] = [state.level, state];
  const tone = isKeepOut(goal) || judgment.goals[at] === 'lost' ? 'bad' : 'good';
  const label = goal.label ?? (puzzle.goals.length > 1 ? String(at + 1) : undefined);
  const highlights: Highlight[] = [];
  if ('area' in goal && !coversField(goal.area, puzzle.scenario.size))
    highlights.push({ rectangle: goal.area, tone, label, labelBelow: isClearerBelow(state, goal.area) });

  const sites = followedBy(puzzle, goal, judgment.tracked);
  // A goal that is about everyone needs nobody pointed out.
  const aboutEveryone = followedBy(puzzle, goal, puzzle.tracked).length === puzzle.board.length;
  if (sites.length === 0 || aboutEveryone) return highlights;
  const name = 'area' in goal && goal.label ? undefined : label;
  return [...highlights, { sites, tone, label: name, look: sites.length === 1 ? 'ring' : 'zone' }];
}
