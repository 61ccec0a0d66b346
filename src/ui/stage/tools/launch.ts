import type { Edit } from '../../../../systems/index.ts';
import type { Store } from '../../store.ts';

/**
 * Puts a whole shape down, so unlike a drawing in the making it needs no pause. It also takes up the play that
 * an Undo has just stopped. A pause of the player's own is kept, for a picture of several strokes.
 */
export function launch(store: Store, edit: readonly Edit[], label: string): void {
  const resumes = store.frame?.labels.redo != null;
  store.send({ type: 'edit', edit, label }, ...(resumes ? [{ type: 'play' } as const] : []));
}
