import { isRestart, type Edit } from '../../systems/index.ts';
import { isSameData } from './long-lists.ts';

export type ScriptEntry = Edit | { readonly step: number };

export function restarts(entry: ScriptEntry): boolean {
  return !('step' in entry) && isRestart(entry);
}

/** An edit, with the generation at which it was made. */
export interface LoggedEdit {
  readonly generation: number;
  readonly edit: Edit;
  /** The player's gesture that made it, whose next edit may take its place. It is not stored. */
  readonly gesture?: number;
}

/** The script that makes these edits, in order, and steps on to generation `end`. Later edits are left out. */
export function writeScript(log: readonly LoggedEdit[], end: number): ScriptEntry[] {
  const script: ScriptEntry[] = [];
  let reached = 0;
  for (const { generation, edit } of log) {
    if (generation > end) break;
    if (generation > reached) script.push({ step: generation - reached });
    script.push(edit);
    reached = generation;
  }
  if (end > reached) script.push({ step: end - reached });
  return script;
}

/** The edits without their gestures and links, so that they can be compared and sent. */
export function bareEdits(log: readonly LoggedEdit[]): LoggedEdit[] {
  return log.map(({ generation, edit }) => ({ generation, edit }));
}

/** How many entries two scripts or bare logs have in common before they part. */
export function sharedLength<Item>(one: readonly Item[], other: readonly Item[]): number {
  const partsAt = one.findIndex((item, at) => !isSameData(item, other[at]));
  return partsAt === -1 ? one.length : partsAt;
}
