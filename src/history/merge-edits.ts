/** The edits of one gesture, such as a slider's drag or some turns in a row, are logged as the one they amount to. */
import { areaAfter, combined, type Edit } from '../../systems/index.ts';

export function canMerge(edit: Edit): boolean {
  return 'rules' in edit || 'open' in edit || 'move' in edit;
}

/** The edit to make in place of both; `null` if there is none. */
export function mergeEdits(first: Edit, second: Edit): Edit | null {
  if ('rules' in first && 'rules' in second) return { rules: { ...first.rules, ...second.rules } };
  if ('open' in first && 'open' in second) return second;
  if ('move' in first && 'move' in second && areaAfter(first.move).join() === second.move.area.join())
    return { move: { area: first.move.area, to: second.move.to, ...combined(first.move, second.move) } };
  return null;
}
