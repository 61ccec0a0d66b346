/** The edits of one gesture, such as the drag of a slider or some turns in a row, are logged as a single edit. */
import { areaAfter, combined, type Edit, type Organism } from '../../systems/index.ts';

export function canMerge(edit: Edit): boolean {
  return 'rules' in edit || 'open' in edit || 'move' in edit || ('set' in edit && 'heading' in edit.set);
}

/** The edit to make in place of both; `null` if there is none. */
export function mergeEdits(first: Edit, second: Edit): Edit | null {
  if ('rules' in first && 'rules' in second) return { rules: { ...first.rules, ...second.rules } };
  if ('open' in first && 'open' in second) return second;
  if ('set' in first && 'set' in second && differInHeadingOnly(first.set, second.set)) return second;
  if ('move' in first && 'move' in second && areaAfter(first.move).join() === second.move.area.join())
    return { move: { area: first.move.area, to: second.move.to, ...combined(first.move, second.move) } };
  return null;
}

function differInHeadingOnly(...sets: Partial<Organism>[]): boolean {
  const [first, second] = sets.map((set) => JSON.stringify({ ...set, heading: 'heading' in set }));
  return first === second;
}
